// The intrinsics that move slots in bulk, and so must keep their counts.
#include <string.h>

#include "buffers.h"
#include "counting/extents.h"

static nts_value *slot_at(nts_value slots, int32_t index) {
    return (nts_value *)nts_elements(slots) + index;
}

static void retain_all(const nts_value *first, size_t count) {
    for (size_t i = 0; i < count; i++) nts_retain(first[i]);
}

static void release_all(const nts_value *first, size_t count) {
    for (size_t i = 0; i < count; i++) nts_release(first[i]);
}

// Where the ranges overlap the values only change places, so just the ends are counted.
void kernel_copySlots(nts_value to, int32_t at, nts_value from, int32_t start, int32_t count) {
    nts_value *target = slot_at(to, at);
    const nts_value *source = slot_at(from, start);
    size_t distance = (size_t)(at > start ? at - start : start - at);
    size_t counted = to == from ? smaller(distance, (size_t)count) : (size_t)count;
    size_t shared = (size_t)count - counted;
    retain_all(source + (at > start ? 0 : shared), counted);
    release_all(target + (at > start ? shared : 0), counted);
    memmove(target, source, (size_t)count * sizeof *target);
}

void kernel_clearSlots(nts_value slots, int32_t start, int32_t count) {
    release_all(slot_at(slots, start), (size_t)count);
    memset(slot_at(slots, start), 0, (size_t)count * sizeof(nts_value));
}

static size_t kept_of(nts_value slots, int32_t length) {
    return smaller((size_t)length, (size_t)nts_length(slots));
}

static nts_value copy_uncounted(nts_value slots, int32_t length) {
    nts_value copy = nts_new_buffer(nts_header_of(slots)->kind, length, sizeof(nts_value));
    memcpy(nts_elements(copy), nts_elements(slots), kept_of(slots, length) * sizeof(nts_value));
    return copy;
}

nts_value kernel_resizeSlots(nts_value slots, int32_t length) {
    nts_value copy = copy_uncounted(slots, length);
    retain_all(nts_elements(copy), kept_of(slots, length));
    return copy;
}

// A buffer that is about to lose its only count can hand over those of its values.
nts_value kernel_replaceSlots(nts_value slots, int32_t length, nts_value replaced) {
    struct nts_header *old = nts_header_of(slots);
    if (slots != replaced || (old->references & ~NTS_LARGE) != NTS_ONE)
        return kernel_resizeSlots(slots, length);
    nts_value copy = copy_uncounted(slots, length);
    if (length >= nts_length(slots)) old->detail = 0;
    else memset(nts_elements(slots), 0, (size_t)length * sizeof(nts_value));
    return copy;
}

nts_value kernel_dropFirstSlot(nts_value slots) {
    struct nts_header *header = nts_header_of(slots);
    nts_release(*slot_at(slots, 0));
    if (header->references & NTS_LARGE) return (uintptr_t)nts_extents_drop_first(header);
    header->detail--;
    nts_copy(slots, 0, slots, 1, nts_length(slots), sizeof(nts_value));
    nts_retain(slots);
    return slots;
}
