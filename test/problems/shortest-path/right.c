#include <stdio.h>
#define EACH(i) for (int i = 1; i <= n; i++)
long long d[101][101], w;
int main(void) {
  int n, m, u, v;
  scanf("%d %d", &n, &m);
  EACH(i) EACH(j) d[i][j] = 1e15;
  while (m-- && scanf("%d %d %lld", &u, &v, &w))
    if (w < d[u][v]) d[u][v] = d[v][u] = w;
  EACH(k) EACH(i) EACH(j) if (d[i][k] + d[k][j] < d[i][j]) d[i][j] = d[i][k] + d[k][j];
  printf("%lld\n", d[1][n]);
}
