// The slow path of allocation, and the policy of when to collect. See docs/native.md.
#include "blocks.h"
#include "control.h"
#include "large.h"
#include "mark.h"
#include "roots.h"
#include "system.h"
#include "variant.h"

enum {
    // While little survives, the nursery stays in the second-level cache.
    SMALLEST_NURSERY = 1 * MEGABYTE,
    LARGEST_NURSERY = 16 * MEGABYTE,
    // Bytes of nursery for each byte that survives, and for each byte of roots.
    NURSERY_PER_SURVIVOR = 32,
    NURSERY_PER_ROOT = 4,
    SMALLEST_GROWTH = 8 * MEGABYTE,
    // A stress build collects at each of this many allocations, then ever less often.
    STRESSED_ALLOCATIONS = 20000,
};

// All in bytes. The first is since the last collection.
static size_t allocated;
static size_t nursery_budget = SMALLEST_NURSERY;
static size_t recent_survivors;
static size_t old_size;
static size_t old_budget = SMALLEST_GROWTH;

static size_t trace(bool full) {
    large_begin(full);
    size_t root_work = roots_mark(full);
    mark_finish();
    allocated = 0;
    return root_work;
}

static void collect_minor(void) {
    size_t root_work = trace(false);
    size_t survivors = blocks_finish_minor();
    old_size += survivors + large_finish(current_mark);
    // Rises at once and falls slowly, since too small a nursery costs more than too large a one.
    recent_survivors = larger(survivors, recent_survivors - recent_survivors / 8);
    size_t wanted = smaller(recent_survivors * NURSERY_PER_SURVIVOR, 2 * nursery_budget);
    nursery_budget = larger(smaller(wanted, LARGEST_NURSERY), SMALLEST_NURSERY);
    nursery_budget = larger(nursery_budget, root_work * NURSERY_PER_ROOT);
}

static void collect_full(void) {
    trace(true);
    old_size = blocks_finish_full() + large_finish(current_mark);
    size_t growth = larger(old_size, SMALLEST_GROWTH);
    old_budget = old_size + growth;
    blocks_trim(growth + nursery_budget);
}

static void stress(void) {
    static size_t allocations;
    static size_t next_collection;
    static size_t minors;
    if (++allocations < next_collection) return;
    // Searching a deep stack at every allocation would take minutes.
    size_t depth = nts_stack.top - (uintptr_t)__builtin_frame_address(0);
    next_collection = allocations + allocations / STRESSED_ALLOCATIONS + depth / (8 * KILOBYTE);
    // A full collection takes time in proportion to the heap, so a big heap gets fewer.
    if (++minors < 8 + old_size / (4 * KILOBYTE)) {
        collect_minor();
    } else {
        minors = 0;
        collect_full();
    }
}

static struct nts_header *allocate_now(size_t words) {
    if (words <= NTS_LARGEST_CELL_WORDS) return blocks_allocate(words, &allocated);
    struct nts_header *object = large_allocate(words * 8);
    if (object) allocated += words * 8;
    return object;
}

// Near the limit, each collection would win so little that the program would all but stop.
static bool collect_for_want_of_memory(void) {
    static size_t futile_collections;
    size_t before = old_size + allocated;
    collect_full();
    blocks_trim(0);
    futile_collections = old_size > before - before / 32 ? futile_collections + 1 : 0;
    return futile_collections <= 3;
}

struct nts_header *nts_try_allocate(size_t words) {
    if (NTS_NOGC) return allocate_now(words);
    if (NTS_STRESS) stress();
    if (NTS_UNLIKELY(allocated >= nursery_budget)) {
        if (old_size >= old_budget) collect_full();
        else collect_minor();
    }
    struct nts_header *object = allocate_now(words);
    return object || !collect_for_want_of_memory() ? object : allocate_now(words);
}

struct nts_header *nts_allocate_slowly(size_t words) {
    struct nts_header *object = nts_try_allocate(words);
    if (!object) nts_out_of_memory();
    return object;
}

double kernel_heapSize(void) { return (double)(old_size + allocated); }
