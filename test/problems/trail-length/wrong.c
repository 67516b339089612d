// Prints too few places.
#include <math.h>
#include <stdio.h>
int main(void) {
  int n;
  double x, y, lastX, lastY, length = 0;
  scanf("%d %lf %lf", &n, &lastX, &lastY);
  for (; --n && scanf("%lf %lf", &x, &y); lastX = x, lastY = y) length += hypot(x - lastX, y - lastY);
  printf("%.2f\n", length);
}
