// The space of small objects. A chunk is divided into blocks, and a block into cells of one size.
// A bitmap marks the cells that survived a collection; the gaps between them are the free runs.
#pragma once

#include "heap.h"
#include "pages.h"

enum {
    BLOCK_SIZE = 32 * KILOBYTE,
    BLOCKS_IN_CHUNK = CHUNK_SIZE / BLOCK_SIZE,
    BLOCK_WORDS = BLOCK_SIZE / 8,
};

// Sizes and offsets are in words.
struct block {
    struct block *next;
    // Zero while the block is free.
    uint32_t cell_size;
    // Below this, every cell that is not marked was given to a run since the last collection.
    uint32_t swept;
    uint32_t live;
};

// This takes up the first blocks of a chunk, which is aligned to its size.
struct chunk {
    // A bit for each word, set at the first word of a marked cell.
    uint64_t marks[CHUNK_SIZE / 8 / 64];
    struct block blocks[BLOCKS_IN_CHUNK];
};

NTS_INLINE struct chunk *chunk_of(const void *address) {
    return (struct chunk *)((uintptr_t)address & -(uintptr_t)CHUNK_SIZE);
}

NTS_INLINE void blocks_mark(const struct nts_header *cell) {
    size_t word = (uintptr_t)cell % CHUNK_SIZE / 8;
    chunk_of(cell)->marks[word / 64] |= (uint64_t)1 << word % 64;
}

// A zeroed cell, or null if there is no memory. Adds the bytes of any run that it opens to
// `opened`.
struct nts_header *nts_blocks_allocate(size_t words, size_t *opened);

// The object that holds the address, or null. A dead cell's fields may dangle, so it is no object.
struct nts_header *nts_blocks_find(uintptr_t address);

void nts_blocks_clear_marks(void);

// After marking, these sort the blocks by how full they are; the cells are swept as they are
// needed. The first gives the bytes that became old, and the second all that are alive.
size_t nts_blocks_finish_minor(void);
size_t nts_blocks_finish_full(void);

// After a full collection, returns empty chunks to the system, keeping this many bytes free.
void nts_blocks_trim(size_t wanted);

void nts_blocks_free_all(void);
