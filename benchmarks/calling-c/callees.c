// Apart from the loops, so that the C compiler can inline nothing.
#include "calls.h"

int add_int(int a, int b) { return a + b; }
double add_double(double a, double b) { return a + b; }
int64_t add_int64(int64_t a, int64_t b) { return a + b; }
