// Memory from the operating system, for the heap and the collector's own lists.
#pragma once

#include "value.h"

enum { KILOBYTE = 1024, MEGABYTE = 1024 * KILOBYTE, CHUNK_SIZE = 4 * MEGABYTE };

__attribute__((cold, noreturn)) void nts_out_of_memory(void);

// Zeroed pages, or null.
void *nts_map(size_t size);

// Asks for huge pages, which cost far fewer faults and TLB misses.
void nts_prefer_huge_pages(void *start, size_t size);

// Zeroed memory for a heap that has so many chunks already, or null. It is aligned to its size,
// counts towards the limit, and has a readable margin.
void *nts_take_chunk(size_t held);
void nts_return_chunk(void *chunk);

// Counts bytes towards the heap's limit. False, with nothing counted, if they would pass it.
bool nts_claim(size_t size);
void nts_unclaim(size_t size);

// A growing array outside the heap.
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

#define PUSH(list, ...)                                                                            \
    do {                                                                                           \
        if (NTS_UNLIKELY((list).count == (list).capacity)) {                                       \
            (list).capacity = (list).capacity * 2 + 64;                                            \
            (list).items = nts_resize((list).items, (list).capacity * sizeof *(list).items);       \
        }                                                                                          \
        (list).items[(list).count++] = (__VA_ARGS__);                                              \
    } while (0)

#define FREE_LIST(list) __builtin_free((list).items)

__attribute__((cold)) void *nts_resize(void *items, size_t size);

NTS_INLINE size_t smaller(size_t a, size_t b) { return a < b ? a : b; }
NTS_INLINE size_t larger(size_t a, size_t b) { return a > b ? a : b; }
