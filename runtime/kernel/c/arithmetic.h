// Floating-point operations whose meaning in JavaScript is not that of a C operator.
#pragma once

#include "value.h"

__attribute__((const, cold)) int32_t nts_wrap_huge(double number);
__attribute__((const)) double kernel_pow(double base, double exponent);

// ToInt32.
NTS_INLINE int32_t nts_wrap_to_i32(double number) {
    int64_t integer = nts_truncate(number);
    // Only the most negative integer overflows here, and testing that needs no 64-bit constant.
    int64_t ignored;
    if (NTS_UNLIKELY(__builtin_sub_overflow(integer, 1, &ignored))) return nts_wrap_huge(number);
    return (int32_t)integer;
}

// Before 17, clang takes a quotient of two numbers that are not below zero to be so too, which 1 /
// -0 is not. So it must not see where the divisor came from.
NTS_INLINE double nts_divide(double dividend, double divisor) {
#if defined(__clang__) && __clang_major__ < 17 && defined(__x86_64__)
    __asm__("" : "+x"(divisor));
#elif defined(__clang__) && __clang_major__ < 17
    __asm__("" : "+g"(divisor));
#endif
    return dividend / divisor;
}

NTS_INLINE double nts_remainder(double dividend, double divisor) {
    int64_t a = nts_truncate(dividend);
    int64_t b = nts_truncate(divisor);
    if (NTS_LIKELY((double)a == dividend && (double)b == divisor && b > 0)) {
        return __builtin_copysign((double)(a % b), dividend);
    }
    return __builtin_fmod(dividend, divisor);
}

NTS_INLINE double kernel_floor(double x) { return __builtin_floor(x); }
NTS_INLINE double kernel_ceil(double x) { return __builtin_ceil(x); }
NTS_INLINE double kernel_trunc(double x) { return __builtin_trunc(x); }
NTS_INLINE double kernel_abs(double x) { return __builtin_fabs(x); }
NTS_INLINE double kernel_sqrt(double x) { return __builtin_sqrt(x); }
NTS_INLINE double kernel_fround(double x) { return (float)x; }

// floor(x + 0.5) would lose the sign of zero, and round 0.49999999999999994 up.
NTS_INLINE double kernel_round(double x) {
    double above = __builtin_ceil(x);
    return above - (double)(above - 0.5 > x);
}

NTS_INLINE double kernel_min(double a, double b) {
    if (NTS_LIKELY(__builtin_islessgreater(a, b))) return a < b ? a : b;
    // They are equal or one is NaN. Both -0 and NaN win an OR of the bits.
    return nts_double_of(nts_bits_of(a) | nts_bits_of(b));
}

NTS_INLINE double kernel_max(double a, double b) {
    if (NTS_LIKELY(__builtin_islessgreater(a, b))) return a > b ? a : b;
    return a == b ? nts_double_of(nts_bits_of(a) & nts_bits_of(b)) : a + b;
}

NTS_INLINE int32_t kernel_imul(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a * (uint32_t)b);
}

NTS_INLINE int32_t kernel_clz32(int32_t x) { return x == 0 ? 32 : __builtin_clz((uint32_t)x); }
