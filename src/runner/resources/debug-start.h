/*
 * Comes before a solution in C++, whose globals may read input. Only within one source is the order of initializers
 * the same everywhere: macOS has no priorities for them, and MinGW runs those of the last source first.
 */
extern "C" int redirect_input_(void);
static const int is_redirected_ = redirect_input_();
