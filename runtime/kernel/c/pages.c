#include "pages.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "system.h"

// Most programs stay under this, and so never pay for finding the real limit.
enum { ALWAYS_ALLOWED = 32 * MEGABYTE };
enum { CHUNKS_OF_SMALL_PAGES = 24 };

// By all the instances of a library together.
static _Atomic size_t claimed;

void nts_out_of_memory(void) {
    kernel_flushOutput();
    fprintf(stderr, "fatal error: out of memory, with %zu MB of heap in use\n", claimed / MEGABYTE);
    _exit(EXIT_FAILURE);
}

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

static size_t container_limit(void) {
    size_t limit = SIZE_MAX;
    FILE *file = fopen("/sys/fs/cgroup/memory.max", "r");
    if (!file) return limit;
    if (fscanf(file, "%zu", &limit) != 1) limit = SIZE_MAX;
    fclose(file);
    return limit;
}

// Linux grants more memory than it has and later kills the process without a word, so a runaway
// program has to be stopped before the system refuses.
static size_t heap_limit(void) {
    static _Atomic size_t limit;
    if (limit == 0) {
        size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)getpagesize();
        limit = smaller(physical / 2, container_limit() / 4 * 3);
    }
    return limit;
}

bool nts_claim(size_t size) {
    if (claimed + size > ALWAYS_ALLOWED && claimed + size > heap_limit()) return false;
    claimed += size;
    return true;
}

void nts_unclaim(size_t size) { claimed -= size; }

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

void *nts_take_chunk(size_t held) {
    if (!nts_claim(CHUNK_SIZE)) return NULL;
    void *chunk = map_chunk();
    // A program that gets past its first chunk will use all of the next. Huge pages come only with
    // a large heap, since in a virtual machine a fresh one can cost many times its small pages.
    if (!chunk) nts_unclaim(CHUNK_SIZE);
    else if (held >= CHUNKS_OF_SMALL_PAGES) nts_prefer_huge_pages(chunk, CHUNK_SIZE);
    else if (held > 0) populate(chunk, CHUNK_SIZE);
    return chunk;
}

void nts_return_chunk(void *chunk) {
    munmap(chunk, mapped_size());
    nts_unclaim(CHUNK_SIZE);
}

void *nts_resize(void *items, size_t size) {
    void *resized = realloc(items, size);
    if (!resized) nts_out_of_memory();
    return resized;
}
