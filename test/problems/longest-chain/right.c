#include <stdio.h>
int first[100001], next[200001], to[200001], memo[100001];
int vertices(int u) {
  if (memo[u]) return memo[u];
  int best = 0;
  for (int e = first[u]; e; e = next[e])
    if (vertices(to[e]) > best) best = memo[to[e]];
  return memo[u] = best + 1;
}
int main(void) {
  int n, m, u, best = 0;
  scanf("%d %d", &n, &m);
  for (int e = 1; e <= m; e++) scanf("%d %d", &u, to + e), next[e] = first[u], first[u] = e;
  for (u = 1; u <= n; u++)
    if (vertices(u) > best) best = memo[u];
  printf("%d\n", best - 1);
}
