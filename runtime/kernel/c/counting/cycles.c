// Trial deletion over the whole heap, as CPython does it. Once the references between the heap's
// objects are taken from their counts, what has a count left is held by the stack, a global or
// static data. Marking from there puts back the references of all that is alive. So no root is ever
// listed, and a release has no candidate to note.
//
// A weak slot counts like any other, and only marking passes it by.
#include "counting/cycles.h"

#include "contents.h"
#include "counting/extents.h"
#include "counting/spills.h"
#include "system.h"

// An ephemeron whose key is not marked yet. The waiters of one key form a list that starts in the
// key's header, in place of its detail, so a chain of ephemerons takes linear time and no table.
struct waiter {
    nts_value *pair;
    uint32_t displaced_detail;
    bool is_first;
};

NTS_STATE static struct marking {
    // Marked, with contents still to be marked.
    LIST(struct nts_header *) pending;
    LIST(struct nts_header *) weak_buffers;
    LIST(struct waiter) waiters;
} state;
#define OWN NTS_OWN(state)

static inline void discount(nts_value *place, void *unused) {
    (void)unused;
    if (!nts_is_reference(*place)) return;
    struct nts_header *object = nts_header_of(*place);
    if (NTS_UNLIKELY(object->kind == 0 || object->references < NTS_ONE))
        nts_fault("an object has more references than its count");
    if (NTS_UNLIKELY(object->references < 2 * NTS_ONE && object->references & NTS_SPILLED))
        nts_spills_borrow(object);
    else object->references -= NTS_ONE;
}

static void discount_contents(struct nts_header *cell, struct nts_header *end, size_t words) {
    for (; cell != end; cell += words) nts_visit_contents(cell, NULL, discount);
}

static inline bool is_unmarked(nts_value value) {
    return nts_is_reference(value) && !(nts_header_of(value)->references & NTS_MARKED);
}

static inline void mark(struct nts_header *object) {
    object->references |= NTS_MARKED;
    if (nts_holds_values(object) || object->references & NTS_AWAITED) PUSH(OWN.pending, object);
}

static inline void restore(nts_value *place, void *unused) {
    (void)unused;
    nts_retain(*place);
    if (is_unmarked(*place)) mark(nts_header_of(*place));
}

static void restore_pair(nts_value *pair) {
    nts_retain(pair[0]);
    restore(pair + 1, NULL);
}

static void restore_ephemerons(nts_value *slots, size_t length) {
    for (nts_value *pair = slots; pair + 1 < slots + length; pair += 2) {
        if (!is_unmarked(pair[0])) {
            restore_pair(pair);
            continue;
        }
        struct nts_header *key = nts_header_of(pair[0]);
        PUSH(OWN.waiters, (struct waiter){pair, key->detail, !(key->references & NTS_AWAITED)});
        key->detail = (uint32_t)(OWN.waiters.count - 1);
        key->references |= NTS_AWAITED;
    }
}

static void wake_waiters(struct nts_header *key) {
    while (key->references & NTS_AWAITED) {
        struct waiter waiter = OWN.waiters.items[key->detail];
        key->detail = waiter.displaced_detail;
        if (waiter.is_first) key->references &= ~NTS_AWAITED;
        restore_pair(waiter.pair);
    }
}

static void restore_pending(void) {
    while (OWN.pending.count > 0) {
        struct nts_header *object = OWN.pending.items[--OWN.pending.count];
        if (NTS_UNLIKELY(object->references & NTS_AWAITED)) wake_waiters(object);
        if (object->kind == NTS_KIND_WEAK_SLOTS) PUSH(OWN.weak_buffers, object);
        else if (object->kind == NTS_KIND_EPHEMERONS)
            restore_ephemerons((nts_value *)(object + 1), object->detail);
        else nts_visit_contents(object, NULL, restore);
    }
}

static void mark_from_counted(struct nts_header *cell, struct nts_header *end, size_t words) {
    for (; cell != end; cell += words) {
        if (cell->kind == 0 || cell->references < NTS_ONE || cell->references & NTS_MARKED)
            continue;
        mark(cell);
        restore_pending();
    }
}

static inline void settle_weak_slot(nts_value *place, void *unused) {
    (void)unused;
    if (is_unmarked(*place)) *place = NTS_NULL;
    else nts_retain(*place);
}

static void settle_weak_references(void) {
    for (size_t i = 0; i < OWN.weak_buffers.count; i++) {
        nts_visit_contents(OWN.weak_buffers.items[i], NULL, settle_weak_slot);
    }
    for (size_t i = 0; i < OWN.waiters.count; i++) {
        nts_value *pair = OWN.waiters.items[i].pair;
        if (is_unmarked(pair[0])) pair[0] = pair[1] = NTS_NULL;
    }
}

static void visit_heap(cells_visitor *visit) {
    nts_cells_visit(visit);
    nts_extents_visit(visit);
}

void nts_cycles_mark_live(void) {
    visit_heap(discount_contents);
    visit_heap(mark_from_counted);
    settle_weak_references();
    FREE_LIST(OWN.pending);
    FREE_LIST(OWN.weak_buffers);
    FREE_LIST(OWN.waiters);
    OWN = (struct marking){0};
}
