#include "counting/cells.h"

#include <string.h>

enum { BLOCK_WORDS = BLOCK_SIZE / 8, FIRST_BLOCK = 1 };

NTS_STATE struct nts_header *nts_free_cells[NTS_CLASS_COUNT];

NTS_STATE static struct {
    LIST(struct chunk *) chunks;
    LIST(struct nts_header *) free_blocks;
    size_t blocks_in_use;
} state;
#define OWN NTS_OWN(state)

static struct nts_header *block_at(struct chunk *chunk, size_t index) {
    return (struct nts_header *)chunk + index * BLOCK_WORDS;
}

static struct nts_header *end_of(struct nts_header *block, size_t words) {
    return block + BLOCK_WORDS / words * words;
}

static void list_free_blocks(struct chunk *chunk) {
    for (size_t i = BLOCKS_IN_CHUNK; i-- > FIRST_BLOCK;) {
        if (chunk->classes[i] == 0) PUSH(OWN.free_blocks, block_at(chunk, i));
    }
}

static bool add_chunk(void) {
    struct chunk *chunk = nts_take_chunk(OWN.chunks.count);
    if (!chunk) return false;
    PUSH(OWN.chunks, chunk);
    list_free_blocks(chunk);
    return true;
}

static bool add_block(size_t class, size_t words) {
    if (OWN.free_blocks.count == 0 && !add_chunk()) return false;
    struct nts_header *block = OWN.free_blocks.items[--OWN.free_blocks.count];
    chunk_of(block)->classes[block_index_of(block)] = (uint8_t)class;
    chunk_of(block)->cell_words[block_index_of(block)] = (uint16_t)words;
    OWN.blocks_in_use++;
    struct nts_header *first = NULL;
    for (struct nts_header *end = end_of(block, words); end != block; end -= words) {
        cells_link(&first, end - words);
    }
    NTS_OWN(nts_free_cells)[class] = first;
    return true;
}

struct nts_header *nts_cells_allocate(size_t words) {
    struct nts_header **first = NTS_OWN(nts_free_cells) + class_of(words);
    if (!*first && !add_block(class_of(words), cell_size_of(words))) return NULL;
    struct nts_header *cell = *first;
    *first = nts_next_free(cell);
    return memset(cell, 0, words * 8);
}

void nts_cells_poison(struct nts_header *cell) {
    memset(cell, NTS_POISON, chunk_of(cell)->cell_words[block_index_of(cell)] * (size_t)8);
}

size_t nts_cells_size(void) { return OWN.blocks_in_use * BLOCK_SIZE; }

void nts_cells_visit(cells_visitor *visit) {
    for (size_t i = 0; i < OWN.chunks.count; i++) {
        struct chunk *chunk = OWN.chunks.items[i];
        for (size_t j = FIRST_BLOCK; j < BLOCKS_IN_CHUNK; j++) {
            if (chunk->classes[j] == 0) continue;
            size_t words = chunk->cell_words[j];
            visit(block_at(chunk, j), end_of(block_at(chunk, j), words), words);
        }
    }
}

// Gives the words that are alive.
static size_t sweep_block(struct chunk *chunk, size_t index) {
    struct nts_header *block = block_at(chunk, index);
    struct nts_header **list = NTS_OWN(nts_free_cells) + chunk->classes[index];
    struct nts_header *first = *list;
    size_t words = chunk->cell_words[index];
    size_t live = 0;
    for (struct nts_header *cell = end_of(block, words); cell != block;) {
        cell -= words;
        if (cell->kind != 0 && cell->references & NTS_MARKED) {
            cell->references &= ~NTS_MARKED;
            live += words;
            continue;
        }
        if (NTS_STRESS && cell->kind != 0) nts_cells_poison(cell);
        cells_link(&first, cell);
    }
    if (live > 0) {
        *list = first;
    } else {
        chunk->classes[index] = 0;
        OWN.blocks_in_use--;
    }
    return live;
}

size_t nts_cells_sweep(void) {
    memset(NTS_OWN(nts_free_cells), 0, sizeof nts_free_cells);
    size_t live = 0;
    for (size_t i = OWN.chunks.count; i-- > 0;) {
        struct chunk *chunk = OWN.chunks.items[i];
        for (size_t j = BLOCKS_IN_CHUNK; j-- > FIRST_BLOCK;) {
            if (chunk->classes[j] != 0) live += sweep_block(chunk, j);
        }
    }
    return live * 8;
}

static bool is_empty(const struct chunk *chunk) {
    for (size_t i = FIRST_BLOCK; i < BLOCKS_IN_CHUNK; i++) {
        if (chunk->classes[i] != 0) return false;
    }
    return true;
}

void nts_cells_trim(size_t wanted) {
    size_t whole = (BLOCKS_IN_CHUNK - FIRST_BLOCK) * BLOCK_SIZE;
    size_t spare = OWN.chunks.count * whole - nts_cells_size();
    size_t kept = 0;
    for (size_t i = 0; i < OWN.chunks.count; i++) {
        struct chunk *chunk = OWN.chunks.items[i];
        if (spare >= wanted + whole && is_empty(chunk)) {
            nts_return_chunk(chunk);
            spare -= whole;
        } else {
            OWN.chunks.items[kept++] = chunk;
        }
    }
    OWN.chunks.count = kept;
    OWN.free_blocks.count = 0;
    while (kept > 0) list_free_blocks(OWN.chunks.items[--kept]);
}

void nts_cells_free_all(void) {
    for (size_t i = 0; i < OWN.chunks.count; i++) nts_return_chunk(OWN.chunks.items[i]);
    FREE_LIST(OWN.chunks);
    FREE_LIST(OWN.free_blocks);
}
