// What generated code does for reference counting: allocation, and the counts. See docs/memory.md.
#pragma once

#include "header.h"

// The bits of a header's `references`. The count has all that the flags leave.
enum nts_reference_bits {
    // Its count means nothing, so generated code leaves out the counts of those that it knows.
    NTS_STATIC = 1,
    // During a collection of cycles: alive. Static data always is.
    NTS_MARKED = 2,
    // There is more of its count elsewhere. Static data has an endless supply.
    NTS_SPILLED = 4,
    // It has an allocation of its own, and no cell.
    NTS_LARGE = 8,
    // During a collection: an ephemeron is waiting to learn whether this key is alive.
    NTS_AWAITED = 16,
    NTS_ONE = 32,
};

// AddressSanitizer sees only what comes from malloc.
enum { NTS_HAS_CELLS = !NTS_SANITIZE };

// A free cell starts with the address of the next, shifted so that its kind reads as zero.
typedef uint64_t __attribute__((may_alias)) nts_link;
enum { NTS_LINK_SHIFT = 16 };

extern struct nts_header *nts_free_cells[NTS_CLASS_COUNT];

// Zeroed memory for an object. Ends the program if there is none.
NTS_SLOW_PATH struct nts_header *nts_allocate_slowly(size_t words);
// For a count that has wrapped around to zero.
NTS_SLOW_PATH void nts_spill(nts_value object);
// For a count of one.
NTS_SLOW_PATH void nts_release_last(nts_value object);
// The same as nts_release, for code that seldom runs.
void nts_release_seldom(nts_value value);

NTS_INLINE struct nts_header *nts_next_free(const struct nts_header *cell) {
    return (struct nts_header *)(uintptr_t)(*(const nts_link *)cell >> NTS_LINK_SHIFT);
}

NTS_INLINE nts_value nts_initialise(struct nts_header *object, size_t words, uint16_t kind,
                                    uint32_t detail) {
    object->kind = kind;
    object->references =
        NTS_ONE | (NTS_HAS_CELLS && words <= NTS_LARGEST_CELL_WORDS ? 0 : NTS_LARGE);
    object->detail = detail;
    return (uintptr_t)object;
}

NTS_INLINE nts_value nts_allocate(uint64_t bytes, uint16_t kind, uint32_t detail) {
    size_t words = (size_t)((bytes + 7) / 8);
    struct nts_header *object;
    if (NTS_HAS_CELLS && !NTS_STRESS && NTS_LIKELY(words <= NTS_EXACT_WORDS)) {
        struct nts_header **first = NTS_OWN(nts_free_cells) + words;
        object = *first;
        if (NTS_LIKELY(object)) *first = nts_next_free(object);
        else object = nts_allocate_slowly(words);
        // On both paths, so that the C compiler can drop it for the fields that are then stored.
        __builtin_memset(object + 1, 0, (words - 1) * 8);
    } else {
        object = nts_allocate_slowly(words);
    }
    return nts_initialise(object, words, kind, detail);
}

NTS_INLINE void nts_retain(nts_value value) {
    if (!nts_is_reference(value)) return;
    struct nts_header *object = nts_header_of(value);
    uint16_t references;
    bool wrapped = __builtin_add_overflow(object->references, (uint16_t)NTS_ONE, &references);
    object->references = references;
    if (NTS_UNLIKELY(wrapped)) nts_spill(value);
}

NTS_INLINE void nts_release(nts_value value) {
    if (!nts_is_reference(value)) return;
    struct nts_header *object = nts_header_of(value);
    if (object->references >= 2 * NTS_ONE) object->references -= NTS_ONE;
    else nts_release_last(value);
}

NTS_INLINE void nts_after_store(nts_value object, nts_value previous, nts_value value) {
    (void)object;
    nts_retain(value);
    nts_release(previous);
}

void kernel_copySlots(nts_value to, int32_t at, nts_value from, int32_t start, int32_t count);
void kernel_clearSlots(nts_value slots, int32_t start, int32_t count);
nts_value kernel_resizeSlots(nts_value slots, int32_t length);
nts_value kernel_dropFirstSlot(nts_value slots);
// The same as resizeSlots, just before the result is stored over `replaced`.
nts_value kernel_replaceSlots(nts_value slots, int32_t length, nts_value replaced);
