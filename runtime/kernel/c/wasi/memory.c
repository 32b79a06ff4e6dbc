// Memory, all from the C library, since WebAssembly has no pages to map or give back.
#include <stdlib.h>
#include <string.h>

#include "header.h"
#include "pages.h"
#include "platform.h"

void *nts_map(size_t size) { return calloc(1, size); }

void nts_prefer_huge_pages(void *start, size_t size) {
    (void)start;
    (void)size;
}

void *nts_map_chunk(size_t held) {
    (void)held;
    void *chunk;
    if (posix_memalign(&chunk, CHUNK_SIZE, CHUNK_SIZE + NTS_READABLE_MARGIN) != 0) return NULL;
    return memset(chunk, 0, CHUNK_SIZE);
}

void nts_unmap_chunk(void *chunk) { free(chunk); }

// Half of what can be addressed.
size_t nts_memory_limit(void) { return INT32_MAX; }
