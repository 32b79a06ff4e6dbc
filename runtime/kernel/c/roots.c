#include "roots.h"

#include "blocks.h"
#include "buffers.h"
#include "control.h"
#include "large.h"
#include "mark.h"

// A large buffer is remembered slot by slot, so that one store does not have all of it scanned.
// Past one slot in this many, scanning it is cheaper than the barrier's slow path.
enum { SLOTS_PER_REMEMBERED = 4 };

struct slot {
    struct nts_header *buffer;
    int64_t index;
};

static LIST(struct nts_header *) remembered;
static LIST(struct slot) remembered_slots;
// Static data refers only to static data until it is written.
static LIST(struct nts_header *) written_statics;
static LIST(struct nts_header *) on_stack;

void nts_remember(nts_value value) {
    struct nts_header *object = nts_header_of(value);
    object->state &= ~NTS_WATCHED;
    PUSH(remembered, object);
    if ((object->flags & (NTS_STATIC | NTS_ROOTED)) == NTS_STATIC) {
        object->flags |= NTS_ROOTED;
        PUSH(written_statics, object);
    }
}

// Whether this many more of the buffer's slots should be remembered one by one.
static bool admits_slots(struct nts_header *buffer, size_t count) {
    if (!(buffer->flags & NTS_LARGE) || buffer->kind != NTS_KIND_SLOTS) return false;
    size_t total = large_prefix_of(buffer)->remembered_slots += count;
    if (total <= buffer->detail / SLOTS_PER_REMEMBERED) return true;
    large_prefix_of(buffer)->remembered_slots = 0;
    return false;
}

void nts_remember_slot(nts_value slots, int64_t index) {
    if (admits_slots(nts_header_of(slots), 1)) {
        PUSH(remembered_slots, (struct slot){nts_header_of(slots), index});
    } else {
        nts_remember(slots);
    }
}

void nts_remember_slots(nts_value slots, int32_t start, int32_t count) {
    if (admits_slots(nts_header_of(slots), (size_t)count)) {
        for (int32_t i = 0; i < count; i++) {
            PUSH(remembered_slots, (struct slot){nts_header_of(slots), start + i});
        }
    } else {
        nts_remember(slots);
    }
}

static struct nts_header *find_object(uintptr_t address) {
    struct nts_header *cell = blocks_find(address);
    return cell ? cell : large_find(address);
}

// The C compiler may keep only a pointer into an object, or to just past the end of a buffer.
static void consider(uintptr_t word) {
    if (!nts_is_reference(word) || word < CHUNK_SIZE) return;
    struct nts_header *object = find_object(word);
    if (object) PUSH(on_stack, object);
    if (object && (uintptr_t)object != word) return;
    struct nts_header *before = find_object(word - 1);
    if (before && before->kind < NTS_KIND_STRUCT) PUSH(on_stack, before);
}

__attribute__((noinline)) static size_t search_callers(void) {
    typedef uintptr_t __attribute__((may_alias)) stack_word;
    const stack_word *bottom = __builtin_frame_address(0);
    for (const stack_word *at = bottom; (uintptr_t)at < nts_stack.top; at++) consider(*at);
    return nts_stack.top - (uintptr_t)bottom;
}

__attribute__((noinline)) static size_t search_stack(void) {
    // Saves the registers that callers may be using in this frame.
    __builtin_unwind_init();
    return search_callers();
}

static size_t mark_globals(void) {
    size_t count = 0;
    for (; nts_global_roots[count]; count++) mark_value(*nts_global_roots[count]);
    return count * sizeof(nts_value);
}

static size_t mark_remembered(bool full) {
    size_t work = 0;
    for (size_t i = 0; i < remembered.count; i++) {
        remembered.items[i]->state |= NTS_WATCHED;
        if (!full) work += mark_contents(remembered.items[i]);
    }
    for (size_t i = 0; i < remembered_slots.count; i++) {
        struct slot slot = remembered_slots.items[i];
        large_prefix_of(slot.buffer)->remembered_slots = 0;
        if (!full) mark_value(nts_load_Slots((nts_value)slot.buffer, slot.index));
    }
    remembered.count = remembered_slots.count = 0;
    return work;
}

size_t roots_mark(bool full) {
    // Telling an object from a dead cell takes the old marks, so this comes before they are
    // cleared.
    size_t work = search_stack();
    if (full) mark_afresh();
    while (on_stack.count > 0) mark_value((nts_value)on_stack.items[--on_stack.count]);
    for (size_t i = 0; full && i < written_statics.count; i++) {
        mark_contents(written_statics.items[i]);
    }
    return work + mark_globals() + mark_remembered(full);
}
