#include <stdio.h>
int p[200001];
int main(void) {
  int t, n;
  for (scanf("%d", &t); t--;) {
    int swaps = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", p + i);
    for (int i = 1; i <= n; i++)
      for (int j; (j = p[i]) != i; swaps++) p[i] = p[j], p[j] = j;
    printf("%d\n", swaps);
  }
}
