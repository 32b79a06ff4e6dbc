// Values in one 64-bit word:
//
//   0                        the hole, so that zeroed memory holds holes
//   2, 3, 4, 5               null, undefined, false, true
//   0000 pppp pppp pppp      a reference, unchanged
//   0001 .... - fff1 ....    a double's bits plus 2^48 + 8
//   ffff ffff iiii iiii      an int32
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The LLVM back end defines this itself, to have every function compiled.
#ifndef NTS_INLINE
#define NTS_INLINE static inline __attribute__((unused))
#endif
#define NTS_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define NTS_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

// The slow half of an inline operation. Saving the caller's registers keeps the fast half free of
// spills; before clang 17 the result's register was wrongly restored too.
#if defined(__clang__) && __clang_major__ >= 17 && defined(__x86_64__)
#define NTS_SLOW_PATH __attribute__((noinline, preserve_most))
#else
#define NTS_SLOW_PATH __attribute__((noinline))
#endif

typedef uint64_t nts_value;

// A value or a code address in static data. A linker cannot widen an address, so where those are
// narrow the word is made of two halves.
#if UINTPTR_MAX == UINT64_MAX
typedef uint64_t nts_static_word;
#define NTS_STATIC_ADDRESS(symbol) ((uint64_t)&symbol)
#else
typedef union {
    uint64_t bits;
    uintptr_t halves[2];
} nts_static_word;
#define NTS_STATIC_ADDRESS(symbol) {.halves = {(uintptr_t)&symbol, 0}}
#endif

#define NTS_HOLE ((nts_value)0)
#define NTS_NULL ((nts_value)2)
#define NTS_UNDEFINED ((nts_value)3)
#define NTS_FALSE ((nts_value)4)
#define NTS_TRUE ((nts_value)5)
#define NTS_LOWEST_REFERENCE ((nts_value)8)
// With the 8, a shift tells a reference, and needs no wide constant to compare with.
#define NTS_DOUBLE_OFFSET (((nts_value)1 << 48) + NTS_LOWEST_REFERENCE)

// These are constant expressions, for static data.
#define NTS_INT32(integer) ((nts_value)0xffffffff00000000 | (uint32_t)(integer))
#define NTS_DOUBLE(bits) ((nts_value)(bits) + NTS_DOUBLE_OFFSET)

NTS_INLINE uint64_t nts_bits_of(double number) {
    uint64_t bits;
    __builtin_memcpy(&bits, &number, sizeof bits);
    return bits;
}

NTS_INLINE double nts_double_of(uint64_t bits) {
    double number;
    __builtin_memcpy(&number, &bits, sizeof number);
    return number;
}

// C's own conversion is undefined out of range. These give the most negative integer there.
#ifdef __x86_64__
typedef double nts_double_pair __attribute__((vector_size(16)));

NTS_INLINE int32_t nts_truncate32(double number) {
    return __builtin_ia32_cvttsd2si((nts_double_pair){number, number});
}

NTS_INLINE int64_t nts_truncate(double number) {
    return __builtin_ia32_cvttsd2si64((nts_double_pair){number, number});
}
#else
NTS_INLINE int32_t nts_truncate32(double number) {
    return __builtin_fabs(number) < 0x1p31 ? (int32_t)number : INT32_MIN;
}

NTS_INLINE int64_t nts_truncate(double number) {
    return __builtin_fabs(number) < 0x1p63 ? (int64_t)number : INT64_MIN;
}
#endif

NTS_INLINE bool nts_is_integer(double number) {
    int64_t integer = nts_truncate(number);
    bool is_safe = (uint64_t)integer + 0x1fffffffffffff < 0x3fffffffffffff;
    return nts_bits_of((double)integer) == nts_bits_of(number) && is_safe;
}

NTS_INLINE bool nts_is_int32(nts_value value) { return (uint32_t)(value >> 32) == UINT32_MAX; }
NTS_INLINE bool nts_is_number(nts_value value) { return value >> 48 != 0; }
NTS_INLINE bool nts_is_boolean(nts_value value) { return (value | 1) == NTS_TRUE; }
NTS_INLINE bool nts_is_nullish(nts_value value) { return (value | 1) == NTS_UNDEFINED; }
NTS_INLINE bool nts_is_reference(nts_value value) {
    return (value - NTS_LOWEST_REFERENCE) >> 48 == 0;
}

NTS_INLINE nts_value nts_box_bool(bool truth) { return NTS_FALSE | truth; }
NTS_INLINE nts_value nts_box_i32(int32_t integer) { return NTS_INT32(integer); }

NTS_INLINE nts_value nts_box_i64(int64_t integer) {
    if (NTS_LIKELY(integer == (int32_t)integer)) return NTS_INT32(integer);
    return NTS_DOUBLE(nts_bits_of((double)integer));
}

NTS_INLINE nts_value nts_box_f64(double number) {
    int32_t integer = nts_truncate32(number);
    if (nts_bits_of(integer) == nts_bits_of(number)) return NTS_INT32(integer);
    // A NaN read from a buffer may have any payload, and some would pass for references.
    if (NTS_UNLIKELY(number != number)) return NTS_DOUBLE(0x7ff8000000000000);
    return NTS_DOUBLE(nts_bits_of(number));
}

NTS_INLINE bool nts_unbox_bool(nts_value value) { return value & 1; }
NTS_INLINE int32_t nts_unbox_i32(nts_value value) { return (int32_t)value; }

NTS_INLINE int64_t nts_unbox_i64(nts_value value) {
    if (NTS_LIKELY(nts_is_int32(value))) return (int32_t)value;
    return nts_truncate(nts_double_of(value - NTS_DOUBLE_OFFSET));
}

NTS_INLINE double nts_unbox_f64(nts_value value) {
    return nts_is_int32(value) ? (int32_t)value : nts_double_of(value - NTS_DOUBLE_OFFSET);
}

NTS_INLINE bool kernel_isInt32(nts_value value) { return nts_is_int32(value); }
NTS_INLINE bool kernel_identical(nts_value a, nts_value b) { return a == b; }

// Objects never move, so an address is an identity.
NTS_INLINE int32_t kernel_identityHash(nts_value reference) {
    uint64_t mixed = reference * 0x9e3779b97f4a7c15;
    return (int32_t)(((mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93) >> 33);
}
