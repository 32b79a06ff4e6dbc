#include "buffers.h"

#include <string.h>

#include "large.h"

struct nts_header nts_no_slots = NTS_STATIC_HEADER(NTS_KIND_SLOTS, 0);

nts_value kernel_resizeSlots(nts_value slots, int32_t length) {
    nts_value copy = nts_new_buffer(nts_header_of(slots)->kind, length, sizeof(nts_value));
    int32_t kept = length < nts_length(slots) ? length : nts_length(slots);
    if (kept > 0) nts_copy(copy, 0, slots, 0, kept, sizeof(nts_value));
    return copy;
}

nts_value kernel_dropFirstSlot(nts_value slots) {
    struct nts_header *header = nts_header_of(slots);
    if (header->flags & NTS_LARGE) return (nts_value)large_drop_first(header);
    header->detail--;
    nts_copy(slots, 0, slots, 1, nts_length(slots), sizeof(nts_value));
    return slots;
}

nts_value kernel_tryNewBytes(int32_t length) {
    size_t words = (sizeof(struct nts_header) + (uint32_t)length + 7) / 8;
    if (words <= NTS_LARGEST_CELL_WORDS) return kernel_newBytes(length);
    struct nts_header *bytes = nts_try_allocate(words);
    if (!bytes) return NTS_NULL;
    *bytes = (struct nts_header){.kind = NTS_KIND_BYTES, .flags = NTS_LARGE, .detail = length};
    return (nts_value)bytes;
}

nts_value nts_bytes_from(const char *text) {
    nts_value bytes = kernel_newBytes((int32_t)strlen(text));
    memcpy(nts_elements(bytes), text, strlen(text));
    return bytes;
}

int32_t nts_fill_bytes(nts_value bytes, const void *from, size_t size) {
    if (size <= (size_t)nts_length(bytes)) memcpy(nts_elements(bytes), from, size);
    return (int32_t)size;
}
