#include "pages.h"

#include <stdlib.h>

#include "library/ending.h"
#include "platform.h"

// Most programs stay under this, and so never pay for finding the real limit.
enum { ALWAYS_ALLOWED = 32 * MEGABYTE };

// By all the instances of a library together.
static _Atomic size_t claimed;

void nts_out_of_memory(void) {
    if (NTS_LIBRARY) nts_end_instance(NTS_OUT_OF_MEMORY, "the program has run out of memory");
    char digits[24] = {0};
    char *start = nts_prepend_digits(digits + sizeof digits - 1, claimed / MEGABYTE);
    nts_die(EXIT_FAILURE, (const char *[]){"fatal error: out of memory, with ", start,
                                           " MB of heap in use", NULL});
}

// Linux grants more memory than it has and later kills the process without a word, so a runaway
// program has to be stopped before the system refuses.
static size_t heap_limit(void) {
    static _Atomic size_t limit;
    if (limit == 0) limit = nts_memory_limit();
    return limit;
}

bool nts_claim(size_t size) {
    uint64_t total = (uint64_t)claimed + size;
    if (total > ALWAYS_ALLOWED && total > heap_limit()) return false;
    claimed += size;
    return true;
}

void nts_unclaim(size_t size) { claimed -= size; }

void *nts_take_chunk(size_t held) {
    if (!nts_claim(CHUNK_SIZE)) return NULL;
    void *chunk = nts_map_chunk(held);
    if (!chunk) nts_unclaim(CHUNK_SIZE);
    return chunk;
}

void nts_return_chunk(void *chunk) {
    nts_unmap_chunk(chunk);
    nts_unclaim(CHUNK_SIZE);
}

void *nts_resize(void *items, size_t size) {
    void *resized = realloc(items, size);
    if (!resized) nts_out_of_memory();
    return resized;
}
