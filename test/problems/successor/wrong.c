// An int is not enough, and neither is the unsigned one that it was changed to.
#include <stdio.h>
int main(void) {
  unsigned long long n;
  scanf("%llu", &n);
  printf("%llu\n", n + 1);
}
