#include "counting/release.h"

#include <string.h>

#include "contents.h"
#include "counting/extents.h"
#include "counting/spills.h"
#include "pauses.h"

NTS_STATE static struct {
    // Dead, with contents still to be released. A chain of any length needs no recursion.
    LIST(struct nts_header *) dying;
    int64_t allowance;
} state = {.allowance = 1 << 20};
#define OWN NTS_OWN(state)

void nts_release_set_allowance(int64_t objects) { OWN.allowance = objects; }
bool nts_release_is_past_allowance(void) { return OWN.allowance < 0; }

static inline void free_memory(struct nts_header *object) {
    if (NTS_UNLIKELY(object->references & NTS_LARGE)) nts_extents_free(object);
    else cells_free(object);
}

// Most objects that die take at most one other with them, which then stays in a register.
static inline void release_content(nts_value *place, void *context) {
    if (!nts_is_reference(*place)) return;
    struct nts_header *object = nts_header_of(*place);
    struct nts_header **next = context;
    if (object->references >= 2 * NTS_ONE) object->references -= NTS_ONE;
    else if (NTS_UNLIKELY(object->references & NTS_SPILLED)) nts_spills_borrow(object);
    else if (!*next) *next = object;
    else PUSH(OWN.dying, object);
}

static inline void free_with_contents(struct nts_header *object) {
    // Reading the clock takes longer than freeing a few objects.
    enum { UNTIMED = 100 };
    double start = 0;
    int64_t count = 0;
    while (object) {
        if (NTS_STRESS && object->kind == 0) nts_fault("an object was freed twice");
        struct nts_header *next = NULL;
        nts_visit_contents(object, &next, release_content);
        free_memory(object);
        object = next || OWN.dying.count == 0 ? next : OWN.dying.items[--OWN.dying.count];
        if (++count == UNTIMED) start = pause_start();
    }
    if (count >= UNTIMED) pause_end(start);
    OWN.allowance -= count;
}

void nts_release_last(nts_value value) {
    struct nts_header *object = nts_header_of(value);
    if (NTS_UNLIKELY(object->references & NTS_SPILLED)) {
        nts_spills_borrow(object);
        return;
    }
    free_with_contents(object);
    // The collection makes the lists again.
    if (NTS_UNLIKELY(OWN.allowance < 0)) memset(NTS_OWN(nts_free_cells), 0, sizeof nts_free_cells);
}

void nts_release_seldom(nts_value value) { nts_release(value); }

void nts_release_free_all(void) {
    FREE_LIST(OWN.dying);
    memset(&OWN.dying, 0, sizeof OWN.dying);
}
