#include <stdio.h>
char g[302][303];
int main(void) {
  int h, w, count = 1;
  scanf("%d %d", &h, &w);
  for (int y = 1; y <= h; y++) scanf("%s", g[y] + 1);
  for (int before = 0; before < count;) {
    before = count;
    for (int y = 1; y <= h; y++)
      for (int x = 1; x <= w; x++)
        if (g[y][x] == '.' && (g[y - 1][x] == 'S' || g[y + 1][x] == 'S' || g[y][x - 1] == 'S' || g[y][x + 1] == 'S')) g[y][x] = 'S', count++;
  }
  printf("%d\n", count);
}
