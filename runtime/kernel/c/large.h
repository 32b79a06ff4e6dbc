// The space of objects that are too big for a cell. The C library's allocator holds them.
#pragma once

#include "heap.h"

// What comes before a large object.
struct large_prefix {
    // How many of its slots have been remembered one by one since the last collection.
    size_t remembered_slots;
};

NTS_INLINE struct large_prefix *large_prefix_of(struct nts_header *object) {
    return (struct large_prefix *)object - 1;
}

// A zeroed object, or null if there is no memory.
struct nts_header *large_allocate(size_t bytes);

// Starts a collection, which looks at the young objects or at all.
void large_begin(bool full);

// The object, among those being looked at, that holds the address; or null.
struct nts_header *large_find(uintptr_t address);

// Frees those being looked at that lack the mark, and gives the bytes of the others.
size_t large_finish(uint8_t mark);
