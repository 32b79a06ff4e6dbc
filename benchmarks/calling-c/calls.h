// The functions that are timed, and C's own loops over them.
#include <stdint.h>

int add_int(int a, int b);
double add_double(double a, double b);
int64_t add_int64(int64_t a, int64_t b);
// A rule makes its result a number.
static inline int64_t add_safe_int64(int64_t a, int64_t b) { return add_int64(a, b); }

// Each calls through a pointer, `count` times, passing each result to the next call.
int repeat_int(int (*add)(int, int), int count);
int plain_int(int count);
double plain_double(int count);
int64_t plain_int64(int count);
