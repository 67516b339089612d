#include <stdio.h>
#include <string.h>
int main(void) {
  char s[501];
  int best = 0, n = scanf("%s", s) ? strlen(s) : 0;
  for (int center = 0; center < 2 * n; center++)
    for (int l = center / 2, r = l + center % 2; l >= 0 && r < n && s[l] == s[r]; l--, r++)
      if (r - l + 1 > best) best = r - l + 1;
  printf("%d\n", best);
}
