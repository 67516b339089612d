/* Makes a failed check of the C++ library say so on standard error. */
#if defined(__cplusplus) && !defined(ASSERTIONS_OF_JUDGE_)
#define ASSERTIONS_OF_JUDGE_
#include <stdio.h>
/* Up to GCC 11 it is printed on standard output, and lost in the buffer. */
#define __builtin_printf(...) fprintf(stderr, __VA_ARGS__)
/* libc++ traps without a word, except in its debug mode, where erasing from a set takes linear time. */
#ifdef _LIBCPP_HARDENING_MODE_FAST
#include <__assert>
/* Calls that clang has merged have no line. */
__attribute__((noinline, nomerge)) static void fail_check_(const char *why) { fputs(why, stderr); __builtin_abort(); }
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) ::fail_check_(message)
#endif
#endif
