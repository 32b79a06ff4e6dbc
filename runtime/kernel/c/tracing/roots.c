#include "tracing/roots.h"

#include "buffers.h"
#include "control.h"
#include "tracing/blocks.h"
#include "tracing/large.h"
#include "tracing/mark.h"

// A large buffer is remembered slot by slot, so that one store does not have all of it scanned.
// Past one slot in this many, scanning it is cheaper than the barrier's slow path.
enum { SLOTS_PER_REMEMBERED = 4 };

// A large buffer's header may move, so these go by its anchor.
struct slot {
    struct large_anchor *anchor;
    const nts_value *address;
};

NTS_STATE static struct {
    LIST(struct nts_header *) remembered;
    LIST(struct large_anchor *) remembered_large;
    LIST(struct slot) remembered_slots;
    // Static data refers only to static data until it is written.
    LIST(struct nts_header *) written_statics;
    LIST(struct nts_header *) on_stack;
} state;
#define OWN NTS_OWN(state)

void nts_remember(nts_value value) {
    struct nts_header *object = nts_header_of(value);
    object->state &= ~NTS_WATCHED;
    if (object->flags & NTS_LARGE) PUSH(OWN.remembered_large, large_anchor_of(object));
    else PUSH(OWN.remembered, object);
    if ((object->flags & (NTS_STATIC | NTS_ROOTED)) == NTS_STATIC) {
        object->flags |= NTS_ROOTED;
        PUSH(OWN.written_statics, object);
    }
}

// Whether this many more of the buffer's slots should be remembered one by one.
static bool admits_slots(struct nts_header *buffer, size_t count) {
    if (!(buffer->flags & NTS_LARGE) || buffer->kind != NTS_KIND_SLOTS) return false;
    size_t total = large_anchor_of(buffer)->remembered_slots += count;
    if (total <= buffer->detail / SLOTS_PER_REMEMBERED) return true;
    large_anchor_of(buffer)->remembered_slots = 0;
    return false;
}

void nts_remember_slot(nts_value slots, int64_t index) {
    nts_remember_slots(slots, (int32_t)index, 1);
}

void nts_remember_slots(nts_value slots, int32_t start, int32_t count) {
    if (!admits_slots(nts_header_of(slots), (size_t)count)) {
        nts_remember(slots);
        return;
    }
    const nts_value *first = (const nts_value *)nts_elements(slots) + start;
    for (int32_t i = 0; i < count; i++) {
        PUSH(OWN.remembered_slots, (struct slot){large_anchor_of(nts_header_of(slots)), first + i});
    }
}

static struct nts_header *find_object(uintptr_t address) {
    struct nts_header *cell = nts_blocks_find(address);
    return cell ? cell : nts_large_find(address);
}

// The C compiler may keep only a pointer into an object, or to just past the end of a buffer.
static void consider(uintptr_t word) {
    if (!nts_is_reference(word) || word < CHUNK_SIZE) return;
    struct nts_header *object = find_object(word);
    if (object) PUSH(OWN.on_stack, object);
    if (object && (uintptr_t)object != word) return;
    struct nts_header *before = find_object(word - 1);
    if (before && before->kind < NTS_KIND_STRUCT) PUSH(OWN.on_stack, before);
}

__attribute__((noinline, no_sanitize_address)) static size_t search_callers(void) {
    typedef uintptr_t __attribute__((may_alias)) stack_word;
    const stack_word *bottom = __builtin_frame_address(0);
    for (const stack_word *at = bottom; (uintptr_t)at < NTS_OWN(nts_stack).top; at++) consider(*at);
    return NTS_OWN(nts_stack).top - (uintptr_t)bottom;
}

__attribute__((noinline)) static size_t search_stack(void) {
    // Saves the registers that callers may be using in this frame.
    __builtin_unwind_init();
    return search_callers();
}

static size_t mark_globals(void) {
    size_t count = 0;
    for (; nts_global_roots[count]; count++) nts_mark_value(NTS_OWN(*nts_global_roots[count]));
    return count * sizeof(nts_value);
}

static size_t mark_remembered(bool full) {
    size_t work = 0;
    while (OWN.remembered_large.count > 0)
        PUSH(OWN.remembered, OWN.remembered_large.items[--OWN.remembered_large.count]->object);
    for (size_t i = 0; i < OWN.remembered.count; i++) {
        OWN.remembered.items[i]->state |= NTS_WATCHED;
        if (!full) work += nts_mark_contents(OWN.remembered.items[i]);
    }
    for (size_t i = 0; i < OWN.remembered_slots.count; i++) {
        struct slot slot = OWN.remembered_slots.items[i];
        slot.anchor->remembered_slots = 0;
        bool was_dropped = (uintptr_t)slot.address <= (uintptr_t)slot.anchor->object;
        if (!full && !was_dropped) nts_mark_value(*slot.address);
    }
    OWN.remembered.count = OWN.remembered_slots.count = 0;
    return work;
}

size_t nts_roots_mark(bool full) {
    // Telling an object from a dead cell takes the old marks, so this comes before they are
    // cleared.
    size_t work = search_stack();
    if (full) nts_mark_afresh();
    while (OWN.on_stack.count > 0)
        nts_mark_value((nts_value)OWN.on_stack.items[--OWN.on_stack.count]);
    for (size_t i = 0; full && i < OWN.written_statics.count; i++) {
        nts_mark_contents(OWN.written_statics.items[i]);
    }
    return work + mark_globals() + mark_remembered(full);
}

void nts_roots_free_all(void) {
    FREE_LIST(OWN.remembered);
    FREE_LIST(OWN.remembered_large);
    FREE_LIST(OWN.remembered_slots);
    FREE_LIST(OWN.written_statics);
    FREE_LIST(OWN.on_stack);
}
