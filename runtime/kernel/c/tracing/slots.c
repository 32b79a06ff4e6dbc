// The intrinsics that change the length of a buffer of slots.
#include "buffers.h"
#include "tracing/large.h"

nts_value kernel_resizeSlots(nts_value slots, int32_t length) {
    nts_value copy = nts_new_buffer(nts_header_of(slots)->kind, length, sizeof(nts_value));
    int32_t kept = length < nts_length(slots) ? length : nts_length(slots);
    if (kept > 0) nts_copy(copy, 0, slots, 0, kept, sizeof(nts_value));
    return copy;
}

nts_value kernel_dropFirstSlot(nts_value slots) {
    struct nts_header *header = nts_header_of(slots);
    if (header->flags & NTS_LARGE) return (nts_value)nts_large_drop_first(header);
    header->detail--;
    nts_copy(slots, 0, slots, 1, nts_length(slots), sizeof(nts_value));
    return slots;
}
