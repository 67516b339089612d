/*
 * Stands in for the sanitizer's library where the compiler has the checks but not the library, as MinGW.
 * It reports in the library's words, and compiles as C and as C++.
 */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

struct Place { const char *file; unsigned line, column; };
struct Type { unsigned short kind, info; char name[1]; };
struct Check { struct Place place; struct Type *type; };

static void begin(struct Check *check) {
  fprintf(stderr, "%s:%u:%u: runtime error: ", check->place.file, check->place.line, check->place.column);
}

static void overflow(struct Check *check) {
  begin(check);
  fprintf(stderr, "signed integer overflow: a result cannot be represented in type %s\n", check->type->name);
  exit(1);
}

void __ubsan_handle_out_of_bounds(struct Check *check, size_t index) {
  begin(check);
  fprintf(stderr, "index %d out of bounds for type %s\n", (int)index, check->type->name);
  exit(1);
}

void __ubsan_handle_add_overflow(struct Check *check) { overflow(check); }
void __ubsan_handle_sub_overflow(struct Check *check) { overflow(check); }
void __ubsan_handle_mul_overflow(struct Check *check) { overflow(check); }
void __ubsan_handle_negate_overflow(struct Check *check) { overflow(check); }
void __ubsan_handle_divrem_overflow(struct Check *check) { overflow(check); }

#ifdef __cplusplus
}
#endif
