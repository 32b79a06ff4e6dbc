#include "counting/extents.h"

#include <stdlib.h>

#include "contents.h"

// From this size on an object is worth huge pages.
enum { HUGE_SIZE = 4 * MEGABYTE };

struct extent {
    // Null once it has died, while some of its old headers live on.
    struct nts_header *object;
    size_t size;
    size_t index;
    size_t headers;
    // The detail of the word before any header says how far that header is from the first.
    struct nts_header before_first;
};

NTS_STATE static struct {
    // Their addresses are complemented, so that LeakSanitizer does not take them for references.
    LIST(uintptr_t) all;
    size_t size;
} state;
#define OWN NTS_OWN(state)

static struct extent *extent_at(size_t index) { return (struct extent *)~OWN.all.items[index]; }

static struct extent *extent_of(struct nts_header *object) {
    return (struct extent *)(object - object[-1].detail) - 1;
}

struct nts_header *nts_extents_allocate(size_t words) {
    if (words > SIZE_MAX / 16) return NULL;
    size_t size = sizeof(struct extent) + words * 8 + NTS_READABLE_MARGIN;
    if (!nts_claim(size)) return NULL;
    struct extent *extent = calloc(1, size);
    if (!extent) {
        nts_unclaim(size);
        return NULL;
    }
    if (size >= HUGE_SIZE) nts_prefer_huge_pages(extent, size);
    *extent = (struct extent){(struct nts_header *)(extent + 1), size, OWN.all.count, 1, {0}};
    PUSH(OWN.all, ~(uintptr_t)extent);
    OWN.size += size;
    return extent->object;
}

static void remove_extent(struct extent *extent) {
    OWN.all.items[extent->index] = OWN.all.items[--OWN.all.count];
    extent_at(extent->index)->index = extent->index;
    OWN.size -= extent->size;
    nts_unclaim(extent->size);
    free(extent);
}

void nts_extents_free(struct nts_header *object) {
    struct extent *extent = extent_of(object);
    if (extent->object == object) extent->object = NULL;
    if (--extent->headers == 0) remove_extent(extent);
}

struct nts_header *nts_extents_drop_first(struct nts_header *slots) {
    struct extent *extent = extent_of(slots);
    slots[1] = (struct nts_header){slots->kind, NTS_ONE | NTS_LARGE, slots->detail - 1};
    slots->kind = NTS_KIND_BYTES;
    slots->detail = slots[-1].detail + 1;
    extent->headers++;
    return extent->object = slots + 1;
}

size_t nts_extents_size(void) { return OWN.size; }

void nts_extents_visit(cells_visitor *visit) {
    for (size_t i = 0; i < OWN.all.count; i++) {
        struct nts_header *object = extent_at(i)->object;
        if (object) visit(object, object + 1, 1);
    }
}

size_t nts_extents_sweep(void) {
    size_t with_values = 0;
    // Backwards, since the last takes the place of one that is removed.
    for (size_t i = OWN.all.count; i-- > 0;) {
        struct nts_header *object = extent_at(i)->object;
        if (!object) continue;
        if (!(object->references & NTS_MARKED)) {
            nts_extents_free(object);
            continue;
        }
        object->references &= ~NTS_MARKED;
        if (nts_holds_values(object)) with_values += extent_at(i)->size;
    }
    return with_values;
}

void nts_extents_free_all(void) {
    while (OWN.all.count > 0) remove_extent(extent_at(OWN.all.count - 1));
    FREE_LIST(OWN.all);
}
