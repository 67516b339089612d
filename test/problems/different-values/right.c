#include <stdio.h>
int main(void) {
  for (int n, x, last = 0; scanf("%d", &n) == 1;) {
    int count = 0;
    for (int i = 0; i < n; i++, last = x) count += scanf("%d", &x) && (i == 0 || x != last);
    printf("%d\n", count);
  }
}
