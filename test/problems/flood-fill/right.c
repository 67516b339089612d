#include <stdio.h>
char g[302][303];
int fill(int y, int x) {
  if (g[y][x] != '.' && g[y][x] != 'S') return 0;
  g[y][x] = '#';
  return 1 + fill(y + 1, x) + fill(y - 1, x) + fill(y, x + 1) + fill(y, x - 1);
}
int main(void) {
  int h, w;
  scanf("%d %d", &h, &w);
  for (int y = 1; y <= h; y++) scanf("%s", g[y] + 1);
  for (int y = 1; y <= h; y++)
    for (int x = 1; x <= w; x++)
      if (g[y][x] == 'S') printf("%d\n", fill(y, x));
}
