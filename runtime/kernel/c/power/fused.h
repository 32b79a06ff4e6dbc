// Fused multiplication and addition, whether or not the processor has it. Some C libraries' fma is
// wrong.
#pragma once

#include "value.h"

// The unrounded sum of the two.
struct pair {
    double head, tail;
};

static inline struct pair exact_sum(double a, double b) {
    double sum = a + b;
    double b_part = sum - a;
    return (struct pair){sum, (a - (sum - b_part)) + (b - b_part)};
}

static inline struct pair halves_of(double x) {
    double scaled = x * (0x1p27 + 1);
    double head = scaled - (scaled - x);
    return (struct pair){head, x - head};
}

static inline struct pair exact_product(double a, double b) {
    struct pair x = halves_of(a), y = halves_of(b);
    double product = a * b;
    return (struct pair){product, x.head * y.head - product + x.head * y.tail + x.tail * y.head +
                                      x.tail * y.tail};
}

// a * b + c with one rounding, by Boldo and Melquiond's rounding to odd. Nothing may overflow.
static inline double fused_in_software(double a, double b, double c) {
    struct pair product = exact_product(a, b);
    struct pair sum = exact_sum(c, product.head);
    struct pair rest = exact_sum(sum.tail, product.tail);
    uint64_t bits = nts_bits_of(rest.head);
    uint64_t is_inexact = rest.tail != 0;
    uint64_t was_rounded_up = is_inexact & (bits ^ nts_bits_of(rest.tail)) >> 63;
    return sum.head + nts_double_of((bits - was_rounded_up) | is_inexact);
}

#if defined(__aarch64__)
static inline double fused(double a, double b, double c) { return __builtin_fma(a, b, c); }
#elif defined(__x86_64__)
#include <cpuid.h>

static bool find_instruction(void) {
    enum { SSE_AND_AVX_STATE = 6, NEEDED = bit_FMA | bit_OSXSAVE };
    unsigned a, b, features, d;
    if (!__get_cpuid(1, &a, &b, &features, &d) || (features & NEEDED) != NEEDED) return false;
    // The system must save the registers too.
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & SSE_AND_AVX_STATE) == SSE_AND_AVX_STATE;
}

static _Atomic enum { UNKNOWN, ABSENT, PRESENT } instruction;

__attribute__((noinline)) static double fused_slowly(double a, double b, double c) {
    if (instruction == UNKNOWN) instruction = find_instruction() ? PRESENT : ABSENT;
    return fused_in_software(a, b, c);
}

static inline double fused(double a, double b, double c) {
    if (NTS_UNLIKELY(instruction != PRESENT)) return fused_slowly(a, b, c);
    __asm__ volatile("vfmadd231sd %1, %2, %0" : "+x"(c) : "x"(a), "x"(b));
    return c;
}
#else
static inline double fused(double a, double b, double c) { return fused_in_software(a, b, c); }
#endif
