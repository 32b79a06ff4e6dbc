// The space of small objects. A chunk is divided into blocks, and a block into cells of one size.
// The free cells of a size form one list, whatever their blocks.
#pragma once

#include "collector.h"

enum { BLOCK_SIZE = 32 * KILOBYTE, BLOCKS_IN_CHUNK = CHUNK_SIZE / BLOCK_SIZE };

// This takes up the first block of a chunk, which is aligned to its size.
struct chunk {
    // Zero for a free block.
    uint8_t classes[BLOCKS_IN_CHUNK];
    uint16_t cell_words[BLOCKS_IN_CHUNK];
};

NTS_INLINE struct chunk *chunk_of(const void *address) {
    return (struct chunk *)((uintptr_t)address & -(uintptr_t)CHUNK_SIZE);
}

NTS_INLINE size_t block_index_of(const void *address) {
    return (uintptr_t)address % CHUNK_SIZE / BLOCK_SIZE;
}

NTS_INLINE void cells_link(struct nts_header **first, struct nts_header *cell) {
    *(nts_link *)cell = (uint64_t)(uintptr_t)*first << NTS_LINK_SHIFT;
    *first = cell;
}

void nts_cells_poison(struct nts_header *cell);

NTS_INLINE void cells_free(struct nts_header *cell) {
    if (NTS_STRESS) nts_cells_poison(cell);
    cells_link(NTS_OWN(nts_free_cells) + chunk_of(cell)->classes[block_index_of(cell)], cell);
}

// A zeroed cell, or null if there is no memory.
struct nts_header *nts_cells_allocate(size_t words);

// The bytes of the blocks that are in use.
size_t nts_cells_size(void);

// Calls the function for each block in use, with its first cell, the end of its last, and their
// size. A header takes one word.
typedef void cells_visitor(struct nts_header *first, struct nts_header *end, size_t words);
void nts_cells_visit(cells_visitor *visit);

// Frees the cells that are not marked and unmarks the others, whose bytes it gives. The lists of
// free cells are made afresh, in order of address.
size_t nts_cells_sweep(void);

// Returns empty chunks to the system, keeping this many bytes free.
void nts_cells_trim(size_t wanted);

void nts_cells_free_all(void);
