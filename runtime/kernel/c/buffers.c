#include "buffers.h"

#include <string.h>

struct nts_header nts_no_slots = NTS_STATIC_HEADER(NTS_KIND_SLOTS, 0);

nts_value kernel_resizeSlots(nts_value slots, int32_t length) {
    nts_value copy = nts_new_buffer(nts_header_of(slots)->kind, length, sizeof(nts_value));
    int32_t kept = length < nts_length(slots) ? length : nts_length(slots);
    nts_copy(copy, 0, slots, 0, kept, sizeof(nts_value));
    return copy;
}

nts_value nts_bytes_from(const void *memory, size_t count) {
    nts_value bytes = kernel_newBytes((int32_t)count);
    memcpy(nts_elements(bytes), memory, count);
    return bytes;
}
