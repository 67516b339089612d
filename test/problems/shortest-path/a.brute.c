#include <stdio.h>
int u[20000], v[20000], w[20000];
long long d[101];
int main(void) {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int e = 0; e < m; e++) scanf("%d %d %d", u + e, v + e, w + e);
  for (int i = 2; i <= n; i++) d[i] = 1e15;
  for (int e = 0; e < m * n; e++) {
    int a = u[e % m], b = v[e % m], c = w[e % m];
    if (d[a] + c < d[b]) d[b] = d[a] + c;
    if (d[b] + c < d[a]) d[a] = d[b] + c;
  }
  printf("%lld\n", d[n]);
}
