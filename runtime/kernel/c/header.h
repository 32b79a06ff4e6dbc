// What every object starts with, and what that tells of it.
#pragma once

#include "instance.h"

// The back end numbers the structs from NTS_KIND_STRUCT on, in preorder of their hierarchy.
enum nts_kind {
    NTS_KIND_BYTES = 1,
    NTS_KIND_UINT16S,
    NTS_KIND_INT32S,
    NTS_KIND_FLOAT64S,
    NTS_KIND_WORDS,
    NTS_KIND_SLOTS,
    NTS_KIND_WEAK_SLOTS,
    NTS_KIND_EPHEMERONS,
    NTS_KIND_STRUCT,
};

struct nts_header {
    _Alignas(8) uint16_t kind;
#if NTS_COUNTING
    uint16_t references;
#else
    uint8_t state;
    uint8_t flags;
#endif
    // A buffer's length, or a struct's id.
    uint32_t detail;
};

// Both collectors take these bits for an object that they must never free.
#if NTS_COUNTING
#define NTS_STATIC_HEADER(kind, detail) {kind, 0x0107, detail}
#else
#define NTS_STATIC_HEADER(kind, detail) {kind, 0x07, 0x01, detail}
#endif

// A struct's numbers. Those that extend it have the kinds up to kind + descendants.
typedef uint64_t nts_type;

#define NTS_TYPE(kind, descendants, id)                                                            \
    ((nts_type)(id) << 32 | (nts_type)(descendants) << 16 | (NTS_KIND_STRUCT + (kind)))

NTS_INLINE uint16_t nts_type_kind(nts_type type) { return (uint16_t)type; }
NTS_INLINE uint16_t nts_type_descendants(nts_type type) { return (uint16_t)(type >> 16); }
NTS_INLINE uint32_t nts_type_id(nts_type type) { return (uint32_t)(type >> 32); }

// The program defines these. Bit n of the mask at a struct's id says that word n of the struct is a
// value; the top bit says that the next mask goes on with the next 63 words. Before the first mask
// stands the struct's size in words.
extern const uint64_t nts_value_masks[];
// The globals that are values, then a null pointer.
extern nts_value *const nts_global_roots[];

enum {
    // Up to this many words, each size has a class of its own, whose number is the size.
    NTS_EXACT_WORDS = 32,
    NTS_LARGEST_CELL_WORDS = 1024,
    // Past the exact sizes, four classes for each of the five doublings up to the largest cell.
    NTS_CLASS_COUNT = NTS_EXACT_WORDS + 1 + 4 * 5,
    // So many bytes past the end of any object may be read. Static data is followed by the kernel's
    // own variables, and each part of the heap has a margin.
    NTS_READABLE_MARGIN = 16,
};

NTS_INLINE struct nts_header *nts_header_of(nts_value object) {
    return (struct nts_header *)object;
}

NTS_INLINE bool nts_has_kind(nts_value value, unsigned first, unsigned more) {
    return nts_is_reference(value) && nts_header_of(value)->kind - first <= more;
}

NTS_INLINE bool nts_is_instance(nts_value value, nts_type type) {
    return nts_has_kind(value, nts_type_kind(type), nts_type_descendants(type));
}

NTS_INLINE int32_t nts_struct_id(nts_value object) {
    return (int32_t)nts_header_of(object)->detail;
}

// For a struct that shares its kind with others.
NTS_INLINE bool nts_is_exactly(nts_value value, nts_type type) {
    return nts_has_kind(value, nts_type_kind(type), 0) &&
           nts_header_of(value)->detail == nts_type_id(type);
}

NTS_INLINE void *nts_elements(nts_value buffer) { return nts_header_of(buffer) + 1; }
NTS_INLINE int32_t nts_length(nts_value buffer) { return (int32_t)nts_header_of(buffer)->detail; }
