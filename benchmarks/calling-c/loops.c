#include "calls.h"

// Reading the pointer as volatile, once, hides its target.
#define REPEAT(type, function, count)                                                              \
    type (*volatile hidden)(type, type) = function;                                                \
    type (*call)(type, type) = hidden;                                                             \
    type total = 0;                                                                                \
    for (int i = 0; i < count; i++) total = call(total, 1);                                        \
    return total

int repeat_int(int (*add)(int, int), int count) { REPEAT(int, add, count); }
int plain_int(int count) { REPEAT(int, add_int, count); }
double plain_double(int count) { REPEAT(double, add_double, count); }
int64_t plain_int64(int count) { REPEAT(int64_t, add_int64, count); }
