#include <stdio.h>
int inRow[1001], inColumn[1001];
int main(void) {
  int n, x, y, pairs = 0;
  scanf("%*d %d", &n);
  while (n-- && scanf("%d %d", &x, &y)) pairs += inRow[x]++ + inColumn[y]++;
  printf("%d\n", pairs);
}
