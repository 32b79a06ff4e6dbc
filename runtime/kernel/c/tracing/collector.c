// The slow path of allocation, and the policy of when to collect. See docs/memory.md.
#include "collector.h"
#include "control.h"
#include "pauses.h"
#include "system.h"
#include "tracing/blocks.h"
#include "tracing/large.h"
#include "tracing/mark.h"
#include "tracing/roots.h"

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

NTS_STATE static struct {
    // All in bytes. The first is since the last collection.
    size_t allocated;
    size_t nursery_budget;
    size_t recent_survivors;
    size_t old_size;
    size_t old_budget;
    size_t futile_collections;
    // For a stress build.
    size_t allocations;
    size_t next_collection;
    size_t minors;
} state = {.nursery_budget = SMALLEST_NURSERY, .old_budget = SMALLEST_GROWTH};
#define OWN NTS_OWN(state)

static size_t trace(bool full) {
    nts_large_begin(full);
    size_t root_work = nts_roots_mark(full);
    nts_mark_finish();
    OWN.allocated = 0;
    return root_work;
}

static void collect_minor(void) {
    size_t root_work = trace(false);
    size_t survivors = nts_blocks_finish_minor();
    OWN.old_size += survivors + nts_large_finish(current_mark);
    // Rises at once and falls slowly, since too small a nursery costs more than too large a one.
    OWN.recent_survivors = larger(survivors, OWN.recent_survivors - OWN.recent_survivors / 8);
    size_t wanted = smaller(OWN.recent_survivors * NURSERY_PER_SURVIVOR, 2 * OWN.nursery_budget);
    OWN.nursery_budget = larger(smaller(wanted, LARGEST_NURSERY), SMALLEST_NURSERY);
    OWN.nursery_budget = larger(OWN.nursery_budget, root_work * NURSERY_PER_ROOT);
}

static void collect_full(void) {
    trace(true);
    OWN.old_size = nts_blocks_finish_full() + nts_large_finish(current_mark);
    size_t growth = larger(OWN.old_size, SMALLEST_GROWTH);
    OWN.old_budget = OWN.old_size + growth;
    nts_blocks_trim(growth + OWN.nursery_budget);
}

static void stress(void) {
    if (++OWN.allocations < OWN.next_collection) return;
    // Searching a deep stack at every allocation would take minutes.
    size_t depth = NTS_OWN(nts_stack).top - (uintptr_t)__builtin_frame_address(0);
    OWN.next_collection =
        OWN.allocations + OWN.allocations / STRESSED_ALLOCATIONS + depth / (8 * KILOBYTE);
    // A full collection takes time in proportion to the heap, so a big heap gets fewer.
    if (++OWN.minors < 8 + OWN.old_size / (4 * KILOBYTE)) {
        collect_minor();
    } else {
        OWN.minors = 0;
        collect_full();
    }
}

static struct nts_header *allocate_now(size_t words) {
    if (words <= NTS_LARGEST_CELL_WORDS) return nts_blocks_allocate(words, &OWN.allocated);
    struct nts_header *object = nts_large_allocate(words * 8);
    if (object) OWN.allocated += words * 8;
    return object;
}

// Near the limit, each collection would win so little that the program would all but stop.
static bool collect_for_want_of_memory(void) {
    size_t before = OWN.old_size + OWN.allocated;
    collect_full();
    nts_blocks_trim(0);
    OWN.futile_collections = OWN.old_size > before - before / 32 ? OWN.futile_collections + 1 : 0;
    return OWN.futile_collections <= 3;
}

struct nts_header *nts_try_allocate(size_t words) {
    if (NTS_NOGC) return allocate_now(words);
    if (NTS_STRESS) stress();
    if (NTS_UNLIKELY(OWN.allocated >= OWN.nursery_budget)) {
        double start = pause_start();
        if (OWN.old_size >= OWN.old_budget) collect_full();
        else collect_minor();
        pause_end(start);
    }
    struct nts_header *object = allocate_now(words);
    return object || !collect_for_want_of_memory() ? object : allocate_now(words);
}

struct nts_header *nts_allocate_slowly(size_t words) {
    struct nts_header *object = nts_try_allocate(words);
    if (!object) nts_out_of_memory();
    return object;
}

double kernel_heapSize(void) { return (double)(OWN.old_size + OWN.allocated); }

void nts_free_heap(void) {
    nts_blocks_free_all();
    nts_large_free_all();
    nts_mark_free_all();
    nts_roots_free_all();
}

void nts_report_heap(void) { nts_pause_report(); }
