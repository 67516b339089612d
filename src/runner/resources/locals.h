/* Fills each local that has no initializer with the byte that fills_.bin holds for it, or else with 0. */
#ifndef LOCALS_OF_JUDGE_
#define LOCALS_OF_JUDGE_
#ifdef __cplusplus
#define IS_PLAIN_(element) __is_trivial(__typeof__(element))
#else
#define IS_PLAIN_(element) 1
/* C gives no address to a register variable. */
#define register
#endif

/* Under names of our own, since including stdio.h here would come before the source's own macros. */
#define QUOTED_(word) #word
#define SYMBOL_(prefix, name) __asm__(QUOTED_(prefix) name)
void *fopen_(const char *, const char *) SYMBOL_(__USER_LABEL_PREFIX__, "fopen");
__SIZE_TYPE__ fread_(void *, __SIZE_TYPE__, __SIZE_TYPE__, void *) SYMBOL_(__USER_LABEL_PREFIX__, "fread");

static unsigned char fills_[1024];

__attribute__((constructor)) static void read_fills_(void) {
  void *file = fopen_("fills_.bin", "rb");
  if (file) fread_(fills_, 1, sizeof fills_, file);
}

/*
 * A statement expression does not compile outside a function, so a global is never filled by mistake.
 * Small inputs reach only the start of a large array, and filling all of it at each call would be slow.
 */
#define FILL_(local, element, index) \
  ({ if (IS_PLAIN_(element)) __builtin_memset((void *)&local, fills_[index], sizeof local < 65536 ? sizeof local : 65536); })
#endif
