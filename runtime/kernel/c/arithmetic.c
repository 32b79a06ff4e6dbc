#include "arithmetic.h"

#include <math.h>

// For NaN, and magnitudes of 2^63 or more.
int32_t nts_wrap_huge(double number) {
    uint64_t bits = nts_bits_of(number);
    int shift = (int)(bits >> 52 & 0x7ff) - 1075;
    uint32_t magnitude = shift < 32 ? (uint32_t)(bits << shift) : 0;
    return (int32_t)(bits >> 63 ? -magnitude : magnitude);
}

// In power/, for where the C library's pow is not Node's. It is given none of the special cases
// below.
double nts_power(double base, double exponent);

// V8 calls the C library's pow too, after the same special cases.
double kernel_pow(double base, double exponent) {
    if (exponent == 2) return base * base;
    if (exponent == 0.5) return isinf(base) ? INFINITY : sqrt(base + 0.0);
    if (isnan(exponent) || (isinf(exponent) && fabs(base) == 1)) return NAN;
#ifdef __GLIBC__
    return pow(base, exponent);
#else
    return nts_power(base, exponent);
#endif
}
