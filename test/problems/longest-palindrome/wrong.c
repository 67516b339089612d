// Looks only for palindromes of odd length.
#include <stdio.h>
#include <string.h>
int main(void) {
  char s[501];
  int best = 0, n = scanf("%s", s) ? strlen(s) : 0;
  for (int center = 0; center < n; center++)
    for (int l = center, r = center; l >= 0 && r < n && s[l] == s[r]; l--, r++)
      if (r - l + 1 > best) best = r - l + 1;
  printf("%d\n", best);
}
