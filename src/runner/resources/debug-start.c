/* Linked into a debug build, as C or as C++. The input stands in the working folder. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
#include <iostream>
static const std::ios::fmtflags unbuffered_ = std::cout.setf(std::ios::unitbuf);
extern "C" {
#endif

/* In C++, debug-start.h calls it. */
int redirect_input_(void) {
  if (!freopen("input_", "r", stdin)) {
    perror("input_");
    exit(1);
  }
  /* What a line prints shows as soon as it is stepped over. */
  return setvbuf(stdout, NULL, _IONBF, 0);
}

#ifndef __cplusplus
__attribute__((constructor)) static void before_main_(void) { redirect_input_(); }
#endif

#ifdef __linux__
/* Elsewhere the linker sets the stack. Here its room is fixed when the debugger starts us, so main gets another. */
#include <sys/mman.h>
#include <ucontext.h>
int __real_main(int, char **);
static int count_;
static char **words_;
static void run_main_(void) { exit(__real_main(count_, words_)); }

int __wrap_main(int count, char **words) {
  count_ = count;
  words_ = words;
#ifdef __GLIBC__
  {
    const size_t guard = 16 << 20, size = 512 << 20;
    char *low = (char *)mmap(NULL, guard + size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    static ucontext_t context;
    if (low != MAP_FAILED && !mprotect(low + guard, size, PROT_READ | PROT_WRITE) && !getcontext(&context)) {
      context.uc_stack.ss_sp = low + guard;
      context.uc_stack.ss_size = size;
      makecontext(&context, run_main_, 0);
      setcontext(&context);
    }
    perror("stack");
  }
#endif
  run_main_();
  return 0;
}
#endif

#ifdef __cplusplus
}
#endif
