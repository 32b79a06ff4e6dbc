#include "large.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "pages.h"
#include "variant.h"

// From this size on an object has pages of its own, which go back to the system when it dies.
enum { OWN_PAGES = 4 * MEGABYTE };

struct extent {
    struct nts_header *object;
    size_t size;
};

// The old objects, then the young ones.
static LIST(struct extent) extents;
static size_t first_young;

// By default glibc gives memory back so eagerly that each nursery's worth is faulted in afresh.
static void tune_allocator(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, OWN_PAGES);
    mallopt(M_TRIM_THRESHOLD, 32 * MEGABYTE);
#endif
}

struct nts_header *large_allocate(size_t bytes) {
    if (extents.capacity == 0) tune_allocator();
    if (!nts_claim(bytes)) return NULL;
    struct large_prefix *prefix = calloc(1, sizeof *prefix + bytes);
    if (!prefix) {
        nts_release(bytes);
        return NULL;
    }
    if (bytes >= OWN_PAGES) nts_prefer_huge_pages(prefix, bytes);
    struct nts_header *object = (struct nts_header *)(prefix + 1);
    PUSH(extents, (struct extent){object, bytes});
    return object;
}

static int by_address(const void *a, const void *b) {
    uintptr_t first = (uintptr_t)((const struct extent *)a)->object;
    uintptr_t second = (uintptr_t)((const struct extent *)b)->object;
    return (first > second) - (first < second);
}

void large_begin(bool full) {
    if (full) first_young = 0;
    size_t count = extents.count - first_young;
    if (count > 1) qsort(extents.items + first_young, count, sizeof(struct extent), by_address);
}

struct nts_header *large_find(uintptr_t address) {
    size_t low = first_young;
    size_t high = extents.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        struct extent extent = extents.items[middle];
        if (address < (uintptr_t)extent.object) high = middle;
        else if (address >= (uintptr_t)extent.object + extent.size) low = middle + 1;
        else return extent.object;
    }
    return NULL;
}

size_t large_finish(uint8_t mark) {
    size_t live = 0;
    size_t kept = first_young;
    for (size_t i = first_young; i < extents.count; i++) {
        struct extent extent = extents.items[i];
        if (extent.object->state & mark) {
            extents.items[kept++] = extent;
            live += extent.size;
            continue;
        }
        // The compiler would drop a plain memset of memory that is about to be freed.
        if (NTS_STRESS) explicit_bzero(extent.object, extent.size);
        free(large_prefix_of(extent.object));
        nts_release(extent.size);
    }
    first_young = extents.count = kept;
    return live;
}
