// What generated code does for the tracing collector: allocation, and the write barrier.
#pragma once

#include "header.h"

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

// Zeroed cells of one size, which are allocated by moving `next`.
struct nts_run {
    uintptr_t next;
    uintptr_t end;
};

extern struct nts_run nts_runs[NTS_CLASS_COUNT];

// Zeroed memory for an object. Ends the program if there is none.
NTS_SLOW_PATH struct nts_header *nts_allocate_slowly(size_t words);
NTS_SLOW_PATH void nts_remember(nts_value object);
NTS_SLOW_PATH void nts_remember_slot(nts_value slots, int64_t index);
void nts_remember_slots(nts_value slots, int32_t start, int32_t count);

NTS_INLINE nts_value nts_initialise(struct nts_header *object, size_t words, uint16_t kind,
                                    uint32_t detail) {
    object->kind = kind;
    object->state = 0;
    object->flags = words > NTS_LARGEST_CELL_WORDS ? NTS_LARGE : 0;
    object->detail = detail;
    return (nts_value)object;
}

NTS_INLINE nts_value nts_allocate(size_t bytes, uint16_t kind, uint32_t detail) {
    size_t words = (bytes + 7) / 8;
    struct nts_run *run = NTS_OWN(nts_runs) + words;
    struct nts_header *object;
    if (NTS_LIKELY(words <= NTS_EXACT_WORDS && run->next != run->end)) {
        object = (struct nts_header *)run->next;
        run->next += words * 8;
    } else {
        object = nts_allocate_slowly(words);
    }
    return nts_initialise(object, words, kind, detail);
}

NTS_INLINE void nts_barrier(nts_value object) {
    if (NTS_UNLIKELY(nts_header_of(object)->state & NTS_WATCHED)) nts_remember(object);
}

NTS_INLINE void nts_slot_barrier(nts_value slots, int64_t index) {
    if (NTS_UNLIKELY(nts_header_of(slots)->state & NTS_WATCHED)) nts_remember_slot(slots, index);
}

// For C that is written for both collectors.
NTS_INLINE void nts_retain(nts_value value) { (void)value; }
NTS_INLINE void nts_release(nts_value value) { (void)value; }

NTS_INLINE void nts_after_store(nts_value object, nts_value previous, nts_value value) {
    (void)previous;
    (void)value;
    nts_barrier(object);
}

NTS_INLINE void kernel_copySlots(nts_value to, int32_t at, nts_value from, int32_t start,
                                 int32_t count) {
    __builtin_memmove((nts_value *)nts_elements(to) + at, (nts_value *)nts_elements(from) + start,
                      (size_t)count * 8);
    if (nts_header_of(to)->state & NTS_WATCHED) nts_remember_slots(to, at, count);
}

NTS_INLINE void kernel_clearSlots(nts_value slots, int32_t start, int32_t count) {
    __builtin_memset((nts_value *)nts_elements(slots) + start, 0, (size_t)count * 8);
}

nts_value kernel_resizeSlots(nts_value slots, int32_t length);
nts_value kernel_dropFirstSlot(nts_value slots);
