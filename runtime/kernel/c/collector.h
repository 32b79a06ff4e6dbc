// What the rest of the kernel asks of either collector, and what the two have in common.
#pragma once

#include "heap.h"
#include "pages.h"

// Zeroed memory for an object, or null.
struct nts_header *nts_try_allocate(size_t words);

// Gives back all the memory of the running instance's heap.
void nts_free_heap(void);

// The last thing that an executable does, if it was built with a probe.
void nts_report_heap(void);

NTS_INLINE size_t class_of(size_t words) {
    if (words <= NTS_EXACT_WORDS) return words;
    int doubling = 63 - __builtin_clzll(words - 1);
    return NTS_EXACT_WORDS + 1 + 4 * (size_t)(doubling - 5) + ((words - 1) >> (doubling - 2) & 3);
}

NTS_INLINE size_t cell_size_of(size_t words) {
    if (words <= NTS_EXACT_WORDS) return words;
    size_t step = (size_t)1 << (61 - __builtin_clzll(words - 1));
    return (words + step - 1) & -step;
}
