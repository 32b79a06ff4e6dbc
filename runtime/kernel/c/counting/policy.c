// The slow path of allocation, and the policy of when to collect cycles. See docs/memory.md.
#include "counting/cycles.h"
#include "counting/extents.h"
#include "counting/release.h"
#include "counting/spills.h"
#include "pauses.h"

enum {
    SMALLEST_GROWTH = 2 * MEGABYTE,
    // A program whose garbage has no cycles never grows, and its weak references must still clear.
    // So a collection also follows the freeing of this many objects for each byte of the heap.
    FREED_PER_BYTE = 4,
    // A stress build collects at each of this many allocations, then ever less often.
    STRESSED_ALLOCATIONS = 2000,
};

// Sizes are in bytes.
NTS_STATE static struct {
    size_t budget;
    size_t live;
    size_t futile_collections;
    // For a stress build.
    size_t allocations;
    size_t next_collection;
} state = {.budget = SMALLEST_GROWTH};
#define OWN NTS_OWN(state)

static size_t heap_size(void) { return cells_size() + extents_size(); }

static void collect(void) {
    double start = pause_start();
    size_t before = heap_size();
    cycles_mark_live();
    extents_sweep();
    OWN.live = cells_sweep() + extents_size();
    // A heap that grew with no garbage is likely to go on so, and is left alone for longer.
    bool was_all_alive = OWN.live > before - before / 8;
    size_t growth = larger(was_all_alive ? 2 * OWN.live : OWN.live, SMALLEST_GROWTH);
    OWN.budget = heap_size() + growth;
    release_set_allowance((int64_t)larger(cells_size(), MEGABYTE) * FREED_PER_BYTE);
    cells_trim(growth);
    pause_end(start);
}

static void stress(void) {
    if (++OWN.allocations < OWN.next_collection) return;
    collect();
    // A collection takes time in proportion to the heap, so a big heap gets fewer.
    OWN.next_collection =
        OWN.allocations + OWN.allocations / STRESSED_ALLOCATIONS + OWN.live / (2 * KILOBYTE);
}

static struct nts_header *allocate_now(size_t words) {
    bool has_cell = NTS_HAS_CELLS && words <= NTS_LARGEST_CELL_WORDS;
    return has_cell ? cells_allocate(words) : extents_allocate(words);
}

// Near the limit, each collection would win so little that the program would all but stop.
static bool collect_for_want_of_memory(void) {
    size_t before = heap_size();
    collect();
    cells_trim(0);
    OWN.futile_collections = OWN.live > before - before / 32 ? OWN.futile_collections + 1 : 0;
    return OWN.futile_collections <= 3;
}

struct nts_header *nts_try_allocate(size_t words) {
    if (NTS_STRESS) stress();
    if (NTS_UNLIKELY(heap_size() >= OWN.budget || release_is_past_allowance())) collect();
    struct nts_header *object = allocate_now(words);
    return object || !collect_for_want_of_memory() ? object : allocate_now(words);
}

struct nts_header *nts_allocate_slowly(size_t words) {
    struct nts_header *object = nts_try_allocate(words);
    if (!object) nts_out_of_memory();
    return object;
}

double kernel_heapSize(void) { return (double)heap_size(); }

void nts_free_heap(void) {
    cells_free_all();
    extents_free_all();
    spills_free_all();
    release_free_all();
}

#if NTS_SANITIZE
void __lsan_do_leak_check(void);

// An intrinsic may read a little past the end of static data.
const char *__asan_default_options(void) { return "report_globals=0"; }

// What survives a collection and cannot be reached has a count that nothing will release.
void nts_report_heap(void) {
    collect();
    release_free_all();
    __lsan_do_leak_check();
}
#else
void nts_report_heap(void) { pause_report(); }
#endif
