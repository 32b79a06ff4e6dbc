// The values that an object holds.
#pragma once

#include "header.h"

#define NTS_ALWAYS_INLINE static inline __attribute__((always_inline, unused))

NTS_INLINE bool nts_holds_values(const struct nts_header *object) {
    return object->kind >= NTS_KIND_SLOTS;
}

// Calls the function with the address of each, the weak ones too.
NTS_ALWAYS_INLINE void nts_visit_contents(struct nts_header *object, void *context,
                                          void visit(nts_value *place, void *context)) {
    nts_value *words = (nts_value *)object;
    if (object->kind < NTS_KIND_STRUCT) {
        if (!nts_holds_values(object)) return;
        for (size_t i = object->detail; i > 0; i--) visit(words + i, context);
        return;
    }
    for (const uint64_t *mask = nts_value_masks + object->detail;; mask++, words += 63) {
        for (uint64_t bits = *mask & INT64_MAX; bits != 0; bits &= bits - 1) {
            visit(words + __builtin_ctzll(bits), context);
        }
        if (NTS_LIKELY(*mask >> 63 == 0)) return;
    }
}
