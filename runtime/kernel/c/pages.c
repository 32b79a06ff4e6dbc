#include "pages.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "system.h"

// Most programs stay under this, and so never pay for finding the real limit.
enum { ALWAYS_ALLOWED = 32 * MEGABYTE };

static size_t claimed;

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

void nts_populate(void *start, size_t size) {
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
    static size_t limit;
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

void nts_release(size_t size) { claimed -= size; }

void *nts_resize(void *items, size_t size) {
    void *resized = realloc(items, size);
    if (!resized) nts_out_of_memory();
    return resized;
}
