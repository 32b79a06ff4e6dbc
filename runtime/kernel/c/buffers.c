#include "buffers.h"

#include <string.h>

#include "collector.h"

NTS_OBJECT struct nts_header nts_no_slots = NTS_STATIC_HEADER(NTS_KIND_SLOTS, 0);

nts_value kernel_tryNewBytes(int32_t length) {
    size_t words = (sizeof(struct nts_header) + (uint32_t)length + 7) / 8;
    if (words <= NTS_LARGEST_CELL_WORDS) return kernel_newBytes(length);
    struct nts_header *bytes = nts_try_allocate(words);
    if (!bytes) return NTS_NULL;
    return nts_initialise(bytes, words, NTS_KIND_BYTES, (uint32_t)length);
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
