// Unsigned 64-bit arithmetic. Generated code holds a word as int64_t, which converts both ways.
#pragma once

#include "value.h"

NTS_INLINE uint64_t kernel_toWord(int64_t value) { return (uint64_t)value; }
NTS_INLINE int64_t kernel_wordToInteger(uint64_t value) { return (int64_t)value; }
NTS_INLINE double kernel_wordToNumber(uint64_t value) { return (double)value; }
NTS_INLINE int32_t kernel_wordLow(uint64_t value) { return (int32_t)value; }
NTS_INLINE uint64_t kernel_wordAdd(uint64_t a, uint64_t b) { return a + b; }
NTS_INLINE uint64_t kernel_wordSubtract(uint64_t a, uint64_t b) { return a - b; }
NTS_INLINE uint64_t kernel_wordMultiply(uint64_t a, uint64_t b) { return a * b; }
NTS_INLINE uint64_t kernel_wordDivide(uint64_t a, uint64_t b) { return a / b; }
NTS_INLINE uint64_t kernel_wordAnd(uint64_t a, uint64_t b) { return a & b; }
NTS_INLINE uint64_t kernel_wordOr(uint64_t a, uint64_t b) { return a | b; }
NTS_INLINE uint64_t kernel_wordXor(uint64_t a, uint64_t b) { return a ^ b; }
NTS_INLINE uint64_t kernel_wordShiftLeft(uint64_t value, int32_t count) { return value << count; }
NTS_INLINE uint64_t kernel_wordShiftRight(uint64_t value, int32_t count) { return value >> count; }
NTS_INLINE bool kernel_wordEquals(uint64_t a, uint64_t b) { return a == b; }
NTS_INLINE bool kernel_wordLess(uint64_t a, uint64_t b) { return a < b; }
NTS_INLINE uint64_t kernel_numberToBits(double value) { return nts_bits_of(value); }
NTS_INLINE double kernel_bitsToNumber(uint64_t bits) { return nts_double_of(bits); }

NTS_INLINE int32_t kernel_wordLeadingZeros(uint64_t value) {
    return value == 0 ? 64 : __builtin_clzll(value);
}

NTS_INLINE uint64_t kernel_wordMultiplyHigh(uint64_t a, uint64_t b) {
    return (uint64_t)((unsigned __int128)a * b >> 64);
}

NTS_INLINE uint64_t kernel_wordDivideWide(uint64_t high, uint64_t low, uint64_t divisor) {
#ifdef __x86_64__
    // Volatile, because it traps if it is moved ahead of the test that protects it.
    __asm__ volatile("divq %2" : "+a"(low), "+d"(high) : "r"(divisor) : "cc");
    return low;
#else
    return (uint64_t)(((unsigned __int128)high << 64 | low) / divisor);
#endif
}
