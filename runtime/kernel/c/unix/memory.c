// Pages, by mmap.
#include <sys/mman.h>
#include <unistd.h>

#include "pages.h"
#include "platform.h"

enum { CHUNKS_OF_SMALL_PAGES = 24 };

void *nts_map(size_t size) {
    void *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? NULL : start;
}

void nts_prefer_huge_pages(void *start, size_t size) {
#ifdef MADV_HUGEPAGE
    size_t into_page = (uintptr_t)start % (size_t)getpagesize();
    madvise((char *)start - into_page, size + into_page, MADV_HUGEPAGE);
#endif
}

// Has the pages made now, which is cheaper than a fault for each.
static void populate(void *start, size_t size) {
#ifdef MADV_POPULATE_WRITE
    madvise(start, size, MADV_POPULATE_WRITE);
#endif
}

// A page after the chunk is never written, and is the readable margin of its last cell.
static size_t mapped_size(void) { return CHUNK_SIZE + (size_t)getpagesize(); }

static void *map_chunk(void) {
    char *mapped = nts_map(CHUNK_SIZE + mapped_size());
    if (!mapped) return NULL;
    char *start = (char *)((uintptr_t)(mapped + CHUNK_SIZE) & -(uintptr_t)CHUNK_SIZE);
    munmap(mapped, (size_t)(start - mapped));
    if (start != mapped + CHUNK_SIZE)
        munmap(start + mapped_size(), (size_t)(mapped + CHUNK_SIZE - start));
    return start;
}

void *nts_map_chunk(size_t held) {
    void *chunk = map_chunk();
    if (!chunk) return NULL;
    // A program that gets past its first chunk will use all of the next. Huge pages come only with
    // a large heap, since in a virtual machine a fresh one can cost many times its small pages.
    if (held >= CHUNKS_OF_SMALL_PAGES) nts_prefer_huge_pages(chunk, CHUNK_SIZE);
    else if (held > 0) populate(chunk, CHUNK_SIZE);
    return chunk;
}

void nts_unmap_chunk(void *chunk) { munmap(chunk, mapped_size()); }
