// Objects as generated code sees them: the header, allocation, and the write barrier.
#pragma once

#include "value.h"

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

// A new object has none of these.
enum nts_state {
    // The two marks take turns, so that a full collection unmarks everything by changing over.
    NTS_MARK_EVEN = 1,
    NTS_MARK_ODD = 2,
    // Old, and not yet in the remembered set: the barrier must report a store.
    NTS_WATCHED = 4,
};

enum nts_flag {
    NTS_STATIC = 1,
    // Static data that has been written, and so is a root.
    NTS_ROOTED = 2,
    NTS_LARGE = 4,
    // During marking: an ephemeron is waiting to learn whether this key is alive.
    NTS_AWAITED = 8,
};

struct nts_header {
    _Alignas(8) uint16_t kind;
    uint8_t state;
    uint8_t flags;
    // A buffer's length, or a struct's id.
    uint32_t detail;
};

#define NTS_STATIC_HEADER(kind, detail)                                                            \
    {kind, NTS_MARK_EVEN | NTS_MARK_ODD | NTS_WATCHED, NTS_STATIC, detail}

// A struct's numbers. Those that extend it have the kinds up to kind + descendants.
typedef uint64_t nts_type;

#define NTS_TYPE(kind, descendants, id)                                                            \
    ((nts_type)(id) << 32 | (nts_type)(descendants) << 16 | (NTS_KIND_STRUCT + (kind)))

NTS_INLINE uint16_t nts_type_kind(nts_type type) { return (uint16_t)type; }
NTS_INLINE uint16_t nts_type_descendants(nts_type type) { return (uint16_t)(type >> 16); }
NTS_INLINE uint32_t nts_type_id(nts_type type) { return (uint32_t)(type >> 32); }

// The program defines these. Bit n of the mask at a struct's id says that word n of the struct is a
// value; the top bit says that the next mask goes on with the next 63 words.
extern const uint64_t nts_value_masks[];
// The globals that are values, then a null pointer.
extern nts_value *const nts_global_roots[];

// Zeroed cells of one size, which are allocated by moving `next`.
struct nts_run {
    uintptr_t next;
    uintptr_t end;
};

enum {
    // Up to this many words, each size has a class of its own, whose number is the size.
    NTS_EXACT_WORDS = 32,
    NTS_LARGEST_CELL_WORDS = 1024,
    // So many bytes past the end of any object may be read. Static data is followed by the kernel's
    // own variables, and each part of the heap has a margin.
    NTS_READABLE_MARGIN = 16,
};

extern struct nts_run nts_runs[];

// Zeroed memory for an object, or null. `nts_allocate_slowly` ends the program instead.
struct nts_header *nts_try_allocate(size_t words);
NTS_SLOW_PATH struct nts_header *nts_allocate_slowly(size_t words);
NTS_SLOW_PATH void nts_remember(nts_value object);
NTS_SLOW_PATH void nts_remember_slot(nts_value slots, int64_t index);

NTS_INLINE struct nts_header *nts_header_of(nts_value object) {
    return (struct nts_header *)object;
}

NTS_INLINE nts_value nts_allocate(size_t bytes, uint16_t kind, uint32_t detail) {
    size_t words = (bytes + 7) / 8;
    struct nts_header *object;
    if (NTS_LIKELY(words <= NTS_EXACT_WORDS && nts_runs[words].next != nts_runs[words].end)) {
        object = (struct nts_header *)nts_runs[words].next;
        nts_runs[words].next += words * 8;
    } else {
        object = nts_allocate_slowly(words);
    }
    object->kind = kind;
    object->state = 0;
    object->flags = words > NTS_LARGEST_CELL_WORDS ? NTS_LARGE : 0;
    object->detail = detail;
    return (nts_value)object;
}

NTS_INLINE nts_value nts_new(nts_type type, size_t bytes) {
    return nts_allocate(bytes, nts_type_kind(type), nts_type_id(type));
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

NTS_INLINE void nts_barrier(nts_value object) {
    if (NTS_UNLIKELY(nts_header_of(object)->state & NTS_WATCHED)) nts_remember(object);
}

NTS_INLINE void nts_slot_barrier(nts_value slots, int64_t index) {
    if (NTS_UNLIKELY(nts_header_of(slots)->state & NTS_WATCHED)) nts_remember_slot(slots, index);
}

// A layout's slots follow JsObject's header, shape and side storage. Generated code reaches the
// same memory as fields, so these accesses must be allowed to alias them.
#define NTS_LAYOUT_SLOT(type, object, slot)                                                        \
    (*({                                                                                           \
        typedef type __attribute__((may_alias)) aliasing;                                          \
        (aliasing *)((uint64_t *)(object) + 3 + (slot));                                           \
    }))

NTS_INLINE nts_value kernel_loadValueSlot(nts_value object, int32_t slot) {
    return NTS_LAYOUT_SLOT(nts_value, object, slot);
}

NTS_INLINE double kernel_loadNumberSlot(nts_value object, int32_t slot) {
    return NTS_LAYOUT_SLOT(double, object, slot);
}

NTS_INLINE int32_t kernel_loadInt32Slot(nts_value object, int32_t slot) {
    return NTS_LAYOUT_SLOT(int32_t, object, slot);
}

NTS_INLINE void kernel_storeValueSlot(nts_value object, int32_t slot, nts_value value) {
    NTS_LAYOUT_SLOT(nts_value, object, slot) = value;
    nts_barrier(object);
}

NTS_INLINE void kernel_storeNumberSlot(nts_value object, int32_t slot, double value) {
    NTS_LAYOUT_SLOT(double, object, slot) = value;
}

NTS_INLINE void kernel_storeInt32Slot(nts_value object, int32_t slot, int32_t value) {
    NTS_LAYOUT_SLOT(int32_t, object, slot) = value;
}

// An object's shape follows its header. There a string, symbol or bigint has a buffer, a string or
// null, and never a shape or the hole, so their kinds need no test.
#define NTS_SHAPE(object) NTS_LAYOUT_SLOT(nts_value, object, -2)

NTS_INLINE bool kernel_hasShape(nts_value value, nts_value shape) {
    return NTS_LIKELY(nts_is_reference(value)) && NTS_SHAPE(value) == shape;
}

NTS_INLINE void kernel_storeSlotAndShape(nts_value object, int32_t slot, nts_value value,
                                         nts_value shape) {
    NTS_SHAPE(object) = shape;
    kernel_storeValueSlot(object, slot, value);
}
