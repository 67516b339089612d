#include <stdio.h>
int x[2000], y[2000];
int main(void) {
  int n, pairs = 0;
  scanf("%*d %d", &n);
  for (int i = 0; i < n; i++) {
    scanf("%d %d", x + i, y + i);
    for (int j = 0; j < i; j++) pairs += x[i] == x[j] || y[i] == y[j];
  }
  printf("%d\n", pairs);
}
