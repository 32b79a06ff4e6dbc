// Fills in the static objects that the compiler's PackedData has written as a script.
#pragma once

#include "header.h"

// A step is a number, seven bits to a byte, with one of these in its lowest three bits and an
// operand n above them. The earlier word is the one that lies a stride before the next.
enum nts_packing_step {
    // The stride is n from now on.
    NTS_STRIDE,
    // n words, each the same as its earlier one.
    NTS_REPEAT,
    // The earlier word plus n, or plus n words. The lowest bit of n is its sign.
    NTS_ADD,
    NTS_ADD_WORDS,
    // The address of word n.
    NTS_INNER,
    // The next in the table of addresses, where each is relative to its own place.
    NTS_OUTER,
    // The n bytes that follow, filled up to a word.
    NTS_COPY,
    // The header of a buffer, whose length is above the three bits of its kind.
    NTS_BUFFER,
};

static inline uint64_t nts_next_step(const uint8_t **script) {
    uint64_t step = 0;
    for (int shift = 0;; shift += 7) {
        uint8_t byte = *(*script)++;
        step |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return step;
    }
}

static inline uint64_t nts_buffer_header(uint64_t operand) {
    struct nts_header header = NTS_STATIC_HEADER(operand & 7, operand >> 3);
    uint64_t word;
    __builtin_memcpy(&word, &header, sizeof word);
    return word;
}

static inline void nts_unpack(uint64_t *words, size_t count, const int32_t *address,
                              const uint8_t *script) {
    ptrdiff_t stride = 0;
    for (uint64_t *next = words; next < words + count;) {
        uint64_t step = nts_next_step(&script);
        uint64_t operand = step >> 3;
        uint64_t change = operand >> 1 ^ -(operand & 1);
        switch ((enum nts_packing_step)(step & 7)) {
        case NTS_STRIDE:
            stride = (ptrdiff_t)operand;
            continue;
        case NTS_REPEAT:
            for (; operand > 0; operand--, next++) *next = next[-stride];
            continue;
        case NTS_COPY:
            __builtin_memcpy(next, script, operand);
            script += operand;
            next += (operand + 7) / 8;
            continue;
        case NTS_ADD:
            *next = next[-stride] + change;
            break;
        case NTS_ADD_WORDS:
            *next = next[-stride] + change * 8;
            break;
        case NTS_INNER:
            *next = (uintptr_t)(words + operand);
            break;
        case NTS_OUTER:
            *next = (uintptr_t)address + (uintptr_t)(intptr_t)*address;
            address++;
            break;
        case NTS_BUFFER:
            *next = nts_buffer_header(operand);
            break;
        }
        next++;
    }
}

// The unit that uses this defines the three labels.
#define NTS_UNPACK_AT_START(count)                                                                 \
    _Pragma("GCC visibility push(hidden)");                                                        \
    extern uint64_t nts_packed_words[];                                                            \
    extern const int32_t nts_packed_addresses[];                                                   \
    extern const uint8_t nts_packed_script[];                                                      \
    __attribute__((constructor)) static void unpack(void) {                                        \
        nts_unpack(nts_packed_words, count, nts_packed_addresses, nts_packed_script);              \
    }
