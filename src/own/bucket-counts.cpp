// Prints the numbers of buckets that this library's hash table goes through as it grows.
#include <cstdio>
#include <unordered_set>

int main() {
  std::unordered_set<int> table;
  for (int key = 0, buckets = 0; key < 300000; key++) {
    table.insert(key);
    if ((int)table.bucket_count() != buckets) std::printf("%d\n", buckets = (int)table.bucket_count());
  }
}
