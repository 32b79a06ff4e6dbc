#include "counting/spills.h"

#include <string.h>

#include "pages.h"

// Half of what a header holds, so that so many changes come between two visits here.
enum { PORTION = 0x8000 };

struct spill {
    const struct nts_header *object;
    size_t portions;
};

// In order of address. Each object here has thousands of references, so they are few.
NTS_STATE static LIST(struct spill) spills;
#define SPILLS NTS_OWN(spills)

static size_t position_of(const struct nts_header *object) {
    size_t low = 0;
    size_t high = SPILLS.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (SPILLS.items[middle].object < object) low = middle + 1;
        else high = middle;
    }
    return low;
}

static void insert(size_t at, struct spill spill) {
    PUSH(SPILLS, spill);
    memmove(SPILLS.items + at + 1, SPILLS.items + at, (SPILLS.count - 1 - at) * sizeof spill);
    SPILLS.items[at] = spill;
}

void nts_spill(nts_value value) {
    struct nts_header *object = nts_header_of(value);
    object->references += PORTION;
    if (object->references & NTS_STATIC) return;
    size_t at = position_of(object);
    if (object->references & NTS_SPILLED) SPILLS.items[at].portions++;
    else insert(at, (struct spill){object, 1});
    object->references |= NTS_SPILLED;
}

void nts_spills_borrow(struct nts_header *object) {
    object->references += PORTION - NTS_ONE;
    if (object->references & NTS_STATIC) return;
    size_t at = position_of(object);
    if (--SPILLS.items[at].portions > 0) return;
    object->references &= ~NTS_SPILLED;
    SPILLS.count--;
    memmove(SPILLS.items + at, SPILLS.items + at + 1, (SPILLS.count - at) * sizeof(struct spill));
}

void nts_spills_free_all(void) { FREE_LIST(SPILLS); }
