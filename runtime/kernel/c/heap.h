// Objects as generated code makes and changes them.
#pragma once

#include "header.h"

// Each of these defines nts_allocate and nts_after_store, and the intrinsics that move slots in
// bulk.
#if NTS_COUNTING
#include "counting/counts.h"
#else
#include "tracing/barriers.h"
#endif

NTS_INLINE nts_value nts_new(nts_type type, size_t bytes) {
    return nts_allocate(bytes, nts_type_kind(type), nts_type_id(type));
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
    nts_value previous = NTS_LAYOUT_SLOT(nts_value, object, slot);
    NTS_LAYOUT_SLOT(nts_value, object, slot) = value;
    nts_after_store(object, previous, value);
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
    nts_value previous = NTS_SHAPE(object);
    NTS_SHAPE(object) = shape;
    // When tracing, the next store's barrier serves both.
    if (NTS_COUNTING) nts_after_store(object, previous, shape);
    kernel_storeValueSlot(object, slot, value);
}
