#include "tracing/blocks.h"

#include <string.h>

#include "collector.h"

enum {
    FIRST_BLOCK = (sizeof(struct chunk) + BLOCK_SIZE - 1) / BLOCK_SIZE,
    MARK_WORDS = BLOCK_WORDS / 64,
    // Short enough to be still in the first-level cache when it is used, and that a size which is
    // seldom used spends little of the nursery's budget.
    LONGEST_RUN = NTS_STRESS ? 1 : 8 * KILOBYTE / 8,
};

struct size_class {
    struct block *current;
    struct block *with_room;
};

NTS_STATE struct nts_run nts_runs[NTS_CLASS_COUNT];
NTS_STATE static struct {
    struct size_class classes[NTS_CLASS_COUNT];
    // In order of address.
    LIST(struct chunk *) chunks;
    struct block *free_blocks;
    // Those that have been allocated from since the last collection.
    struct block *nursery;
} state;
#define OWN NTS_OWN(state)

static size_t index_of(const struct block *block) {
    return (size_t)(block - chunk_of(block)->blocks);
}

static uint64_t *words_of(const struct block *block) {
    return (uint64_t *)chunk_of(block) + index_of(block) * BLOCK_WORDS;
}

static uint64_t *marks_of(const struct block *block) {
    return chunk_of(block)->marks + index_of(block) * MARK_WORDS;
}

static bool is_marked(const uint64_t *marks, size_t offset) {
    return marks[offset / 64] >> offset % 64 & 1;
}

static void push(struct block **list, struct block *block) {
    block->next = *list;
    *list = block;
}

static struct block *pop(struct block **list) {
    struct block *block = *list;
    *list = block->next;
    return block;
}

__attribute__((cold)) static bool add_chunk(void) {
    struct chunk *chunk = nts_take_chunk(OWN.chunks.count);
    if (!chunk) return false;
    PUSH(OWN.chunks, chunk);
    size_t at = OWN.chunks.count - 1;
    for (; at > 0 && OWN.chunks.items[at - 1] > chunk; at--)
        OWN.chunks.items[at] = OWN.chunks.items[at - 1];
    OWN.chunks.items[at] = chunk;
    for (size_t i = BLOCKS_IN_CHUNK; i-- > FIRST_BLOCK;) push(&OWN.free_blocks, &chunk->blocks[i]);
    return true;
}

static bool take_block(struct size_class *class, size_t cell_size) {
    if (!class->with_room && !OWN.free_blocks && !add_chunk()) return false;
    class->current = pop(class->with_room ? &class->with_room : &OWN.free_blocks);
    class->current->cell_size = (uint32_t)cell_size;
    push(&OWN.nursery, class->current);
    return true;
}

// The first marked offset from `start` on, or `limit` if none comes before that.
static size_t next_mark(const uint64_t *marks, size_t start, size_t limit) {
    size_t index = start / 64;
    uint64_t bits = marks[index] & UINT64_MAX << start % 64;
    while (bits == 0) {
        if (++index * 64 >= limit) return limit;
        bits = marks[index];
    }
    return smaller(index * 64 + (size_t)__builtin_ctzll(bits), limit);
}

// Sweeps on to the block's next free cells, and zeroes them. Gives their size, or zero at the end.
static size_t open_run(struct block *block, struct nts_run *run) {
    const uint64_t *marks = marks_of(block);
    uint32_t cell = block->cell_size;
    uint32_t start = block->swept;
    if (block->live != 0) {
        while (start + cell <= BLOCK_WORDS && is_marked(marks, start)) start += cell;
    }
    if (start + cell > BLOCK_WORDS) return 0;
    uint32_t limit = (uint32_t)smaller(start + larger(LONGEST_RUN, cell), BLOCK_WORDS);
    uint32_t end = block->live != 0 ? (uint32_t)next_mark(marks, start, limit) : limit;
    if (end == limit) end -= (end - start) % cell;
    block->swept = end;
    uint64_t *words = words_of(block);
    *run = (struct nts_run){(uintptr_t)(words + start), (uintptr_t)(words + end)};
    memset(words + start, 0, (end - start) * 8);
    return (end - start) * 8;
}

struct nts_header *nts_blocks_allocate(size_t words, size_t *opened) {
    struct nts_run *run = &NTS_OWN(nts_runs)[class_of(words)];
    struct size_class *class = &OWN.classes[class_of(words)];
    size_t cell_size = cell_size_of(words);
    while (run->next == run->end) {
        size_t size = class->current ? open_run(class->current, run) : 0;
        if (size == 0 && !take_block(class, cell_size)) return NULL;
        *opened += size;
    }
    struct nts_header *cell = (struct nts_header *)run->next;
    run->next += cell_size * 8;
    return cell;
}

static bool is_chunk(const struct chunk *candidate) {
    size_t low = 0;
    size_t high = OWN.chunks.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (OWN.chunks.items[middle] == candidate) return true;
        if (OWN.chunks.items[middle] < candidate) low = middle + 1;
        else high = middle;
    }
    return false;
}

struct nts_header *nts_blocks_find(uintptr_t address) {
    struct chunk *chunk = chunk_of((void *)address);
    if (!is_chunk(chunk)) return NULL;
    struct block *block = &chunk->blocks[address % CHUNK_SIZE / BLOCK_SIZE];
    if (block->cell_size == 0) return NULL;
    uint32_t offset = address % BLOCK_SIZE / 8;
    offset -= offset % block->cell_size;
    struct nts_header *cell = (struct nts_header *)(words_of(block) + offset);
    // What is left of a run is still zero.
    bool is_new = offset < block->swept && cell->kind != 0;
    return is_new || is_marked(marks_of(block), offset) ? cell : NULL;
}

void nts_blocks_clear_marks(void) {
    for (size_t i = 0; i < OWN.chunks.count; i++) {
        memset(OWN.chunks.items[i]->marks, 0, sizeof OWN.chunks.items[i]->marks);
    }
}

static size_t count_marks(const uint64_t *marks) {
    size_t count = 0;
    for (size_t i = 0; i < MARK_WORDS; i++) count += (size_t)__builtin_popcountll(marks[i]);
    return count;
}

// Whether the free cells come in runs so short that opening them costs more than using them.
static bool is_fragmented(const struct block *block) {
    if (block->cell_size > NTS_EXACT_WORDS) return false;
    const uint64_t *marks = marks_of(block);
    size_t runs = 0;
    for (size_t i = 0; i + 1 < MARK_WORDS; i++) {
        uint64_t following = marks[i] >> block->cell_size | marks[i + 1] << (64 - block->cell_size);
        runs += (size_t)__builtin_popcountll(marks[i] & ~following);
    }
    return BLOCK_WORDS - block->live < 8 * runs * block->cell_size;
}

static void poison_dead_cells(const struct block *block, size_t end) {
    for (size_t at = 0; at + block->cell_size <= end; at += block->cell_size) {
        if (is_marked(marks_of(block), at)) continue;
        memset(words_of(block) + at, NTS_POISON, block->cell_size * 8);
    }
}

// Puts the block on the list where it now belongs; with little room, on none until the next full
// collection. Short runs are worth filling with objects that last, but not again and again with
// garbage, so a fragmented block is also set aside once it gains no survivor.
static size_t file_block(struct block *block) {
    uint32_t before = block->live;
    block->live = (uint32_t)count_marks(marks_of(block)) * block->cell_size;
    block->swept = 0;
    if (block->live == 0) {
        block->cell_size = 0;
        push(&OWN.free_blocks, block);
    } else if (block->live <= BLOCK_WORDS / 8 * 5 &&
               (block->live > before || !is_fragmented(block))) {
        push(&OWN.classes[class_of(block->cell_size)].with_room, block);
    }
    return (size_t)(block->live - before) * 8;
}

size_t nts_blocks_finish_minor(void) {
    memset(NTS_OWN(nts_runs), 0, sizeof nts_runs);
    for (size_t i = 0; i < NTS_CLASS_COUNT; i++) OWN.classes[i].current = NULL;
    size_t survived = 0;
    while (OWN.nursery) {
        if (NTS_STRESS) poison_dead_cells(OWN.nursery, OWN.nursery->swept);
        survived += file_block(pop(&OWN.nursery));
    }
    return survived;
}

size_t nts_blocks_finish_full(void) {
    memset(NTS_OWN(nts_runs), 0, sizeof nts_runs);
    memset(OWN.classes, 0, sizeof OWN.classes);
    OWN.nursery = OWN.free_blocks = NULL;
    size_t live = 0;
    for (size_t i = 0; i < OWN.chunks.count; i++) {
        for (size_t j = BLOCKS_IN_CHUNK; j-- > FIRST_BLOCK;) {
            struct block *block = &OWN.chunks.items[i]->blocks[j];
            if (NTS_STRESS && block->cell_size != 0) poison_dead_cells(block, BLOCK_WORDS);
            block->live = 0;
            live += file_block(block);
        }
    }
    return live;
}

static size_t free_bytes_in(const struct chunk *chunk) {
    size_t bytes = 0;
    for (size_t i = FIRST_BLOCK; i < BLOCKS_IN_CHUNK; i++) {
        if (chunk->blocks[i].cell_size == 0) bytes += BLOCK_SIZE;
    }
    return bytes;
}

void nts_blocks_trim(size_t wanted) {
    size_t spare = 0;
    for (size_t i = 0; i < OWN.chunks.count; i++) spare += free_bytes_in(OWN.chunks.items[i]);
    size_t whole = (BLOCKS_IN_CHUNK - FIRST_BLOCK) * BLOCK_SIZE;
    size_t kept = 0;
    OWN.free_blocks = NULL;
    for (size_t i = 0; i < OWN.chunks.count; i++) {
        struct chunk *chunk = OWN.chunks.items[i];
        if (spare >= wanted + whole && free_bytes_in(chunk) == whole) {
            nts_return_chunk(chunk);
            spare -= whole;
            continue;
        }
        OWN.chunks.items[kept++] = chunk;
        for (size_t j = BLOCKS_IN_CHUNK; j-- > FIRST_BLOCK;) {
            if (chunk->blocks[j].cell_size == 0) push(&OWN.free_blocks, &chunk->blocks[j]);
        }
    }
    OWN.chunks.count = kept;
}

void nts_blocks_free_all(void) {
    for (size_t i = 0; i < OWN.chunks.count; i++) nts_return_chunk(OWN.chunks.items[i]);
    FREE_LIST(OWN.chunks);
}
