#include "tracing/mark.h"

#include "buffers.h"
#include "system.h"
#include "tracing/blocks.h"

// An ephemeron whose key is not marked yet. The waiters of one key form a list that starts in the
// key's header, in place of its detail, so a chain of ephemerons takes linear time and no table.
struct waiter {
    nts_value *pair;
    uint32_t displaced_detail;
    uint8_t displaced_flags;
};

NTS_STATE uint8_t nts_current_mark = NTS_MARK_EVEN;

enum { QUEUE_LENGTH = 16 };

// References wait here while their objects are fetched, so that several cache misses overlap.
struct fetch_queue {
    nts_value items[QUEUE_LENGTH];
    size_t added;
    size_t removed;
};

NTS_STATE static struct {
    struct fetch_queue queue;
    // Marked, with contents still to be marked.
    LIST(struct nts_header *) pending;
    LIST(struct nts_header *) weak_buffers;
    LIST(struct waiter) waiters;
} state;
#define OWN NTS_OWN(state)

void nts_mark_afresh(void) {
    current_mark ^= NTS_MARK_EVEN | NTS_MARK_ODD;
    nts_blocks_clear_marks();
}

static inline bool is_unmarked(nts_value value) {
    if (!nts_is_reference(value)) return false;
    uint16_t kind = nts_header_of(value)->kind;
    if (NTS_STRESS && (kind == 0 || kind == NTS_POISON * 0x101))
        nts_fault("a live object was freed");
    return !(nts_header_of(value)->state & current_mark);
}

static inline void mark_oldest_queued(void) {
    nts_value value = OWN.queue.items[OWN.queue.removed++ % QUEUE_LENGTH];
    if (!is_unmarked(value)) return;
    nts_header_of(value)->state = current_mark | NTS_WATCHED;
    PUSH(OWN.pending, nts_header_of(value));
}

// Most shapes and strings are static, and they would only crowd the queue.
static inline bool is_static(nts_value reference) {
#if defined(__ELF__) && !NTS_LIBRARY
    // The linker defines these.
    extern char __executable_start[], _end[];
    return reference - (uintptr_t)__executable_start < (uintptr_t)(_end - __executable_start);
#else
    (void)reference;
    return false;
#endif
}

static inline void mark(nts_value value) {
    if (is_static(value) || !nts_is_reference(value)) return;
    __builtin_prefetch(nts_header_of(value));
    if (OWN.queue.added - OWN.queue.removed == QUEUE_LENGTH) mark_oldest_queued();
    OWN.queue.items[OWN.queue.added++ % QUEUE_LENGTH] = value;
}

void nts_mark_value(nts_value value) { mark(value); }

static inline void mark_fields(const struct nts_header *object) {
    const nts_value *words = (const nts_value *)object;
    for (const uint64_t *mask = nts_value_masks + object->detail;; mask++, words += 63) {
        for (uint64_t bits = *mask & INT64_MAX; bits != 0; bits &= bits - 1) {
            mark(words[__builtin_ctzll(bits)]);
        }
        if (NTS_LIKELY(*mask >> 63 == 0)) return;
    }
}

static void mark_ephemerons(nts_value *slots, size_t length) {
    for (nts_value *pair = slots; pair + 1 < slots + length; pair += 2) {
        if (!is_unmarked(pair[0])) {
            mark(pair[1]);
            continue;
        }
        struct nts_header *key = nts_header_of(pair[0]);
        PUSH(OWN.waiters, (struct waiter){pair, key->detail, key->flags});
        key->detail = (uint32_t)(OWN.waiters.count - 1);
        key->flags |= NTS_AWAITED;
    }
}

static void wake_waiters(struct nts_header *key) {
    while (key->flags & NTS_AWAITED) {
        struct waiter waiter = OWN.waiters.items[key->detail];
        key->detail = waiter.displaced_detail;
        key->flags = waiter.displaced_flags;
        mark(waiter.pair[1]);
    }
}

static inline void scan(struct nts_header *object) {
    nts_value *slots = nts_elements((nts_value)object);
    if (object->kind >= NTS_KIND_STRUCT) {
        mark_fields(object);
    } else if (object->kind == NTS_KIND_SLOTS) {
        for (size_t i = object->detail; i-- > 0;) mark(slots[i]);
    } else if (object->kind == NTS_KIND_WEAK_SLOTS) {
        PUSH(OWN.weak_buffers, object);
    } else if (object->kind == NTS_KIND_EPHEMERONS) {
        mark_ephemerons(slots, object->detail);
    }
}

size_t nts_mark_contents(struct nts_header *object) {
    scan(object);
    return object->kind >= NTS_KIND_STRUCT ? 4 * sizeof(nts_value)
                                           : object->detail * sizeof(nts_value);
}

static void clear_weak_references(void) {
    for (size_t i = 0; i < OWN.weak_buffers.count; i++) {
        nts_value *slots = nts_elements((nts_value)OWN.weak_buffers.items[i]);
        for (size_t j = 0; j < OWN.weak_buffers.items[i]->detail; j++) {
            if (is_unmarked(slots[j])) slots[j] = NTS_NULL;
        }
    }
    for (size_t i = 0; i < OWN.waiters.count; i++) {
        nts_value *pair = OWN.waiters.items[i].pair;
        if (is_unmarked(pair[0])) pair[0] = pair[1] = NTS_NULL;
    }
    OWN.weak_buffers.count = OWN.waiters.count = 0;
}

void nts_mark_finish(void) {
    while (OWN.pending.count > 0 || OWN.queue.added != OWN.queue.removed) {
        if (OWN.pending.count == 0) {
            mark_oldest_queued();
            continue;
        }
        struct nts_header *object = OWN.pending.items[--OWN.pending.count];
        // What a long buffer has pushed is no longer in the cache.
        if (OWN.pending.count > QUEUE_LENGTH)
            __builtin_prefetch(OWN.pending.items[OWN.pending.count - QUEUE_LENGTH]);
        if (NTS_UNLIKELY(object->flags & NTS_AWAITED)) wake_waiters(object);
        if (NTS_LIKELY(!(object->flags & NTS_LARGE))) blocks_mark(object);
        scan(object);
    }
    clear_weak_references();
}

void nts_mark_free_all(void) {
    FREE_LIST(OWN.pending);
    FREE_LIST(OWN.weak_buffers);
    FREE_LIST(OWN.waiters);
}
