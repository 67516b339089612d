#include <stdio.h>
int main(void) {
  for (int a, b; scanf("%d %d", &a, &b) == 2 && (a || b);) printf("%d\n", a + b);
}
