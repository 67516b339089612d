// Assumes that the edges come in the order of the paths.
#include <stdio.h>
int d[100001];
int main(void) {
  int n, m, u, v, best = 0;
  scanf("%d %d", &n, &m);
  while (m-- && scanf("%d %d", &u, &v))
    if (d[u] + 1 > d[v] && (d[v] = d[u] + 1) > best) best = d[v];
  printf("%d\n", best);
}
