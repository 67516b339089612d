/* Comes before a solution in C or C++. Its lines are numbered apart, or a breakpoint in the solution would stop in them too. */
#line 30000
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int row_[5000];

/* Gives the real standard output, and leads what the solution prints to standard error. */
static FILE *divert_(void) {
  FILE *answers = fdopen(dup(1), "w");
  dup2(2, 1);
  return answers;
}

/* Reads a line such as [1,2,1] into row_, and gives its length. That is 0 at the end of the input. */
static int read_row_(void) {
  int count = 0;
  char mark = ',';
  if (scanf(" %c", &mark) != 1) return 0;
  while (mark != ']' && scanf("%d%c", &row_[count], &mark) == 2) count++;
  return count;
}

static void answer_(FILE *answers, long score) {
  fprintf(answers, "%ld\n", score);
  fflush(answers);
}

#ifdef __cplusplus
/* This comes before any initializer of the solution's, which may print already. */
static FILE *answers_ = divert_();
#endif
