#include <stdio.h>
int weight[1001];
int main(void) {
  int n, q, u, v, w, best = -1e9;
  char word[5];
  scanf("%d %d", &n, &q);
  for (int i = 1; i < n; i++) scanf("%d %d %d", &u, &v, &w), weight[u] += w, weight[v] += w;
  for (u = 1; u <= n; u++) if (weight[u] > best) best = weight[u];
  while (q-- && scanf("%s", word)) {
    if (*word == 'b') printf("%d\n", best);
    else if (scanf("%d %d", &u, &w) && (weight[u] += w) > best) best = weight[u];
  }
}
