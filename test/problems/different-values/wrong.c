// The last value of one list is compared with the first of the next.
#include <stdio.h>
int main(void) {
  for (int n, x, last = 2e9; scanf("%d", &n) == 1;) {
    int count = 0;
    for (int i = 0; i < n; i++, last = x) count += scanf("%d", &x) && x != last;
    printf("%d\n", count);
  }
}
