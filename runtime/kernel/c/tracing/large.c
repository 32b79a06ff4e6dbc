#include "tracing/large.h"

#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "pages.h"

// From this size on an object has pages of its own, which go back to the system when it dies.
enum { OWN_PAGES = 4 * MEGABYTE };

struct extent {
    struct large_anchor *anchor;
    size_t size;
};

NTS_STATE static struct {
    // The old objects, then the young ones.
    LIST(struct extent) extents;
    size_t first_young;
} state;
#define OWN NTS_OWN(state)

// By default glibc gives memory back so eagerly that each nursery's worth is faulted in afresh.
static void tune_allocator(void) {
#if defined(__GLIBC__) && !NTS_LIBRARY
    mallopt(M_MMAP_THRESHOLD, OWN_PAGES);
    mallopt(M_TRIM_THRESHOLD, 32 * MEGABYTE);
#endif
}

static struct nts_header *place(struct large_anchor *anchor, void *address) {
    memcpy((char *)address - sizeof anchor, &anchor, sizeof anchor);
    return anchor->object = address;
}

struct nts_header *nts_large_allocate(size_t bytes) {
    if (OWN.extents.capacity == 0) tune_allocator();
    size_t before = sizeof(struct large_anchor) + sizeof(struct large_anchor *);
    size_t size = before + bytes + NTS_READABLE_MARGIN;
    if (!nts_claim(size)) return NULL;
    struct large_anchor *anchor = calloc(1, size);
    if (!anchor) {
        nts_unclaim(size);
        return NULL;
    }
    if (size >= OWN_PAGES) nts_prefer_huge_pages(anchor, size);
    PUSH(OWN.extents, (struct extent){anchor, size});
    return place(anchor, (char *)anchor + before);
}

struct nts_header *nts_large_drop_first(struct nts_header *slots) {
    struct large_anchor *anchor = large_anchor_of(slots);
    struct nts_header header = *slots;
    header.detail--;
    memcpy(slots + 1, &header, sizeof header);
    return place(anchor, slots + 1);
}

static int by_address(const void *a, const void *b) {
    uintptr_t first = (uintptr_t)((const struct extent *)a)->anchor;
    uintptr_t second = (uintptr_t)((const struct extent *)b)->anchor;
    return (first > second) - (first < second);
}

void nts_large_begin(bool full) {
    if (full) OWN.first_young = 0;
    size_t count = OWN.extents.count - OWN.first_young;
    if (count > 1)
        qsort(OWN.extents.items + OWN.first_young, count, sizeof(struct extent), by_address);
}

struct nts_header *nts_large_find(uintptr_t address) {
    size_t low = OWN.first_young;
    size_t high = OWN.extents.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        struct extent extent = OWN.extents.items[middle];
        if (address < (uintptr_t)extent.anchor) high = middle;
        else if (address >= (uintptr_t)extent.anchor + extent.size) low = middle + 1;
        else return extent.anchor->object;
    }
    return NULL;
}

static void wipe(struct extent extent) {
    memset(extent.anchor, 0, extent.size);
    // The compiler would drop a plain memset of memory that is about to be freed.
    __asm__ volatile("" : : "r"(extent.anchor) : "memory");
}

size_t nts_large_finish(uint8_t mark) {
    size_t live = 0;
    size_t kept = OWN.first_young;
    for (size_t i = OWN.first_young; i < OWN.extents.count; i++) {
        struct extent extent = OWN.extents.items[i];
        if (extent.anchor->object->state & mark) {
            OWN.extents.items[kept++] = extent;
            live += extent.size;
            continue;
        }
        if (NTS_STRESS) wipe(extent);
        free(extent.anchor);
        nts_unclaim(extent.size);
    }
    OWN.first_young = OWN.extents.count = kept;
    return live;
}

void nts_large_free_all(void) {
    OWN.first_young = 0;
    nts_large_finish(0);
    FREE_LIST(OWN.extents);
}
