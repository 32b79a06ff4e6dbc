// Buffers: a header whose detail is the length, then the elements.
#pragma once

#include "heap.h"

// An element is the one member of a struct of its own, which tells the C compiler that storing it
// changes no field and no other kind of buffer.
#define NTS_BUFFER_KIND(name, type)                                                                \
    struct nts_##name##_element {                                                                  \
        type value;                                                                                \
    };                                                                                             \
    NTS_INLINE type nts_load_##name(nts_value buffer, int64_t index) {                             \
        return ((struct nts_##name##_element *)nts_elements(buffer))[index].value;                 \
    }                                                                                              \
    NTS_INLINE void nts_store_##name(nts_value buffer, int64_t index, type value) {                \
        ((struct nts_##name##_element *)nts_elements(buffer))[index].value = value;                \
    }

// The type of a buffer in static data.
#define NTS_STATIC_BUFFER(type)                                                                    \
    {                                                                                              \
        struct nts_header header;                                                                  \
        type elements[];                                                                           \
    }

struct nts_static_Bytes NTS_STATIC_BUFFER(uint8_t);
struct nts_static_Uint16s NTS_STATIC_BUFFER(uint16_t);
struct nts_static_Int32s NTS_STATIC_BUFFER(int32_t);
struct nts_static_Float64s NTS_STATIC_BUFFER(double);
struct nts_static_Words NTS_STATIC_BUFFER(int64_t);
struct nts_static_Slots NTS_STATIC_BUFFER(nts_static_word);

NTS_INLINE uint8_t *nts_byte_at(nts_value bytes, int64_t offset) {
    return (uint8_t *)nts_elements(bytes) + offset;
}

NTS_BUFFER_KIND(Uint16s, uint16_t)
NTS_BUFFER_KIND(Int32s, int32_t)
NTS_BUFFER_KIND(Float64s, double)
NTS_BUFFER_KIND(Words, int64_t)
NTS_BUFFER_KIND(Slots, nts_value)

// Unaligned accesses of any width to Bytes, which must alias each other. If they aliased
// everything, a loop over a typed array would reload the array's fields after each store and never
// vectorise. Clang identifies a struct by its tag and its members' alias classes, so to it all
// these structs are one, distinct from any other.
#ifdef __clang__
#define NTS_RAW(type, bytes, offset)                                                               \
    ({                                                                                             \
        typedef type __attribute__((may_alias)) aliasing;                                          \
        struct __attribute__((packed)) nts_raw {                                                   \
            aliasing value;                                                                        \
        };                                                                                         \
        (struct nts_raw *)nts_byte_at(bytes, offset);                                              \
    })->value
#else
#define NTS_RAW(type, bytes, offset)                                                               \
    (*({                                                                                           \
        typedef type __attribute__((may_alias, aligned(1))) aliasing;                              \
        (aliasing *)nts_byte_at(bytes, offset);                                                    \
    }))
#endif

#define NTS_RAW_ACCESSORS(name, type, stored)                                                      \
    NTS_INLINE type kernel_load##name(nts_value bytes, int32_t offset) {                           \
        return NTS_RAW(stored, bytes, offset);                                                     \
    }                                                                                              \
    NTS_INLINE void kernel_store##name(nts_value bytes, int32_t offset, type value) {              \
        NTS_RAW(stored, bytes, offset) = (stored)value;                                            \
    }

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "raw accesses are little-endian");

NTS_RAW_ACCESSORS(Uint16, int32_t, uint16_t)
NTS_RAW_ACCESSORS(Int32, int32_t, int32_t)
NTS_RAW_ACCESSORS(Word, int64_t, int64_t)
NTS_RAW_ACCESSORS(Float32, double, float)
NTS_RAW_ACCESSORS(Float64, double, double)

NTS_INLINE uint8_t nts_load_Bytes(nts_value bytes, int64_t index) {
    return NTS_RAW(uint8_t, bytes, index);
}

NTS_INLINE void nts_store_Bytes(nts_value bytes, int64_t index, uint8_t value) {
    NTS_RAW(uint8_t, bytes, index) = value;
}

NTS_INLINE nts_value nts_new_buffer(enum nts_kind kind, int32_t length, size_t element_size) {
    uint64_t bytes = sizeof(struct nts_header) + (uint64_t)(uint32_t)length * element_size;
    // Where a size has 32 bits, too large a one must not wrap around to one that can be had.
    if (sizeof(size_t) < sizeof bytes && bytes > INT32_MAX) bytes = (uint64_t)INT32_MAX + 1;
    return nts_allocate((size_t)bytes, kind, (uint32_t)length);
}

NTS_INLINE nts_value kernel_newBytes(int32_t length) {
    return nts_new_buffer(NTS_KIND_BYTES, length, 1);
}

NTS_INLINE nts_value kernel_newUint16s(int32_t length) {
    return nts_new_buffer(NTS_KIND_UINT16S, length, 2);
}

NTS_INLINE nts_value kernel_newInt32s(int32_t length) {
    return nts_new_buffer(NTS_KIND_INT32S, length, 4);
}

NTS_INLINE nts_value kernel_newFloat64s(int32_t length) {
    return nts_new_buffer(NTS_KIND_FLOAT64S, length, 8);
}

NTS_INLINE nts_value kernel_newWords(int32_t length) {
    return nts_new_buffer(NTS_KIND_WORDS, length, 8);
}

extern struct nts_header nts_no_slots;

NTS_INLINE nts_value kernel_newSlots(int32_t length) {
    return length == 0 ? NTS_OWN_OBJECT((nts_value)&nts_no_slots)
                       : nts_new_buffer(NTS_KIND_SLOTS, length, 8);
}

NTS_INLINE nts_value kernel_newWeakSlots(int32_t length) {
    return nts_new_buffer(NTS_KIND_WEAK_SLOTS, length, 8);
}

NTS_INLINE nts_value kernel_newEphemerons(int32_t length) {
    return nts_new_buffer(NTS_KIND_EPHEMERONS, length, 8);
}

// The collector knows these buffers, so their slots hold plain values.
NTS_INLINE nts_value kernel_weaken(nts_value target) {
    nts_retain(target);
    return target;
}

NTS_INLINE nts_value kernel_strengthen(nts_value slot) { return slot; }
NTS_INLINE void kernel_untie(nts_value slot) { (void)slot; }

NTS_INLINE nts_value kernel_tie(nts_value value, nts_value key, nts_value previous) {
    (void)key;
    (void)previous;
    nts_retain(value);
    return value;
}

nts_value kernel_tryNewBytes(int32_t length);
nts_value nts_bytes_from(const char *text);
// Copies only if all of it fits. Gives the size either way.
int32_t nts_fill_bytes(nts_value bytes, const void *from, size_t size);

NTS_INLINE void nts_copy(nts_value to, int32_t at, nts_value from, int32_t start, int32_t count,
                         int64_t size) {
    __builtin_memmove(nts_byte_at(to, at * size), nts_byte_at(from, start * size),
                      (size_t)(count * size));
}

NTS_INLINE void kernel_copyBytes(nts_value to, int32_t at, nts_value from, int32_t start,
                                 int32_t count) {
    nts_copy(to, at, from, start, count, 1);
}

// Copying a fixed number takes neither a call nor a branch on the count, which is hard to predict.
NTS_INLINE void kernel_appendBytes(nts_value to, int32_t at, nts_value from, int32_t start,
                                   int32_t count) {
    if (NTS_LIKELY(count <= NTS_READABLE_MARGIN && nts_length(to) - at >= NTS_READABLE_MARGIN)) {
        nts_copy(to, at, from, start, NTS_READABLE_MARGIN, 1);
    } else {
        nts_copy(to, at, from, start, count, 1);
    }
}

NTS_INLINE int64_t kernel_loadPrefix(nts_value bytes, int32_t offset, int32_t count) {
    uint64_t mask = count < 8 ? ((uint64_t)1 << count * 8) - 1 : UINT64_MAX;
    return kernel_loadWord(bytes, offset) & (int64_t)mask;
}

NTS_INLINE void kernel_copyInt32s(nts_value to, int32_t at, nts_value from, int32_t start,
                                  int32_t count) {
    nts_copy(to, at, from, start, count, 4);
}

NTS_INLINE void kernel_copyWords(nts_value to, int32_t at, nts_value from, int32_t start,
                                 int32_t count) {
    nts_copy(to, at, from, start, count, 8);
}

NTS_INLINE void kernel_fillBytes(nts_value bytes, int32_t start, int32_t count, int32_t value) {
    __builtin_memset(nts_byte_at(bytes, start), value, (size_t)count);
}

NTS_INLINE int32_t kernel_compareBytes(nts_value a, int32_t a_start, nts_value b, int32_t b_start,
                                       int32_t count) {
    return __builtin_memcmp(nts_byte_at(a, a_start), nts_byte_at(b, b_start), (size_t)count);
}

NTS_INLINE int32_t kernel_findByte(nts_value bytes, int32_t start, int32_t end, int32_t value) {
    if (start >= end || (uint32_t)value > UINT8_MAX) return -1;
    uint8_t *found = __builtin_memchr(nts_byte_at(bytes, start), value, (size_t)(end - start));
    return found ? (int32_t)(found - nts_byte_at(bytes, 0)) : -1;
}

NTS_INLINE void kernel_setByteLength(nts_value bytes, int32_t length) {
    nts_header_of(bytes)->detail = (uint32_t)length;
}
