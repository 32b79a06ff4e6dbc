// The space of objects that are too big for a cell. The C library's allocator holds them.
#pragma once

#include "heap.h"

// The start of a large object's memory. A buffer that drops its first slots moves away from it.
struct large_anchor {
    struct nts_header *object;
    // How many of its slots have been remembered one by one since the last collection.
    size_t remembered_slots;
};

// An object comes after a pointer to its anchor.
NTS_INLINE struct large_anchor *large_anchor_of(const struct nts_header *object) {
    return ((struct large_anchor *const *)object)[-1];
}

// A zeroed object, or null if there is no memory.
struct nts_header *nts_large_allocate(size_t bytes);

// Moves the buffer's header over its first slot, and gives the shorter buffer.
struct nts_header *nts_large_drop_first(struct nts_header *slots);

// Starts a collection, which looks at the young objects or at all.
void nts_large_begin(bool full);

// The object, among those being looked at, that holds the address; or null.
struct nts_header *nts_large_find(uintptr_t address);

// Frees those being looked at that lack the mark, and gives the bytes of the others.
size_t nts_large_finish(uint8_t mark);

void nts_large_free_all(void);
