// Assumes that each swap puts two elements in place.
#include <stdio.h>
int main(void) {
  int t, n, x;
  for (scanf("%d", &t); t--;) {
    int misplaced = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) misplaced += scanf("%d", &x) && x != i;
    printf("%d\n", (misplaced + 1) / 2);
  }
}
