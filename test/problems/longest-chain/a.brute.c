#include <stdio.h>
int u[200000], v[200000], d[100001];
int main(void) {
  int n, m, best = 0;
  scanf("%d %d", &n, &m);
  for (int e = 0; e < m; e++) scanf("%d %d", u + e, v + e);
  while (n--)
    for (int e = 0; e < m; e++)
      if (d[u[e]] + 1 > d[v[e]] && (d[v[e]] = d[u[e]] + 1) > best) best = d[v[e]];
  printf("%d\n", best);
}
