// The slow path of allocation, and the policy of when to collect cycles. See docs/memory.md.
#include "counting/cycles.h"
#include "counting/extents.h"
#include "counting/release.h"
#include "counting/spills.h"
#include "pauses.h"

enum {
    SMALLEST_GROWTH = 2 * MEGABYTE,
    // A program whose garbage has no cycles never grows, and its weak references must still clear.
    // So a collection also follows the freeing of an object for every so many bytes that it reads.
    BYTES_PER_FREED = 2,
    FEWEST_FREED = 4 << 20,
    // Buffers that hold no values cost a collection nothing, and so count for this part of their
    // size.
    UNREAD_SHARE = 16,
    // A stress build collects at each of this many allocations, then ever less often.
    STRESSED_ALLOCATIONS = 2000,
};

// Sizes are in bytes.
NTS_STATE static struct {
    // A collection is due when the heap has grown by so much from its smallest since the last.
    size_t growth;
    size_t smallest;
    size_t live;
    size_t futile_collections;
    // For a stress build.
    size_t allocations;
    size_t next_collection;
} state = {.growth = SMALLEST_GROWTH};
#define OWN NTS_OWN(state)

static size_t heap_size(void) { return nts_cells_size() + nts_extents_size(); }

static void collect(void) {
    double start = pause_start();
    size_t before = heap_size();
    nts_cycles_mark_live();
    size_t read_in_extents = nts_extents_sweep();
    size_t in_cells = nts_cells_sweep();
    OWN.live = in_cells + nts_extents_size();
    size_t weight = in_cells + read_in_extents + nts_extents_size() / UNREAD_SHARE;
    // A heap that grew with no garbage is likely to go on so, and is left alone for longer.
    bool was_all_alive = OWN.live > before - before / 8;
    OWN.growth = larger(was_all_alive ? 2 * weight : weight, SMALLEST_GROWTH);
    OWN.smallest = heap_size();
    size_t read = nts_cells_size() + read_in_extents;
    nts_release_set_allowance((int64_t)larger(read / BYTES_PER_FREED, FEWEST_FREED));
    nts_cells_trim(OWN.growth);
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
    return has_cell ? nts_cells_allocate(words) : nts_extents_allocate(words);
}

// Near the limit, each collection would win so little that the program would all but stop.
static bool collect_for_want_of_memory(void) {
    size_t before = heap_size();
    collect();
    nts_cells_trim(0);
    OWN.futile_collections = OWN.live > before - before / 32 ? OWN.futile_collections + 1 : 0;
    return OWN.futile_collections <= 3;
}

struct nts_header *nts_try_allocate(size_t words) {
    if (NTS_STRESS) stress();
    OWN.smallest = smaller(OWN.smallest, heap_size());
    if (NTS_UNLIKELY(heap_size() - OWN.smallest >= OWN.growth || nts_release_is_past_allowance()))
        collect();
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
    nts_cells_free_all();
    nts_extents_free_all();
    nts_spills_free_all();
    nts_release_free_all();
}

#if NTS_SANITIZE
void __lsan_do_leak_check(void);

// An intrinsic may read a little past the end of static data.
const char *__asan_default_options(void) { return "report_globals=0"; }

// What survives a collection and cannot be reached has a count that nothing will release.
void nts_report_heap(void) {
    collect();
    nts_release_free_all();
    __lsan_do_leak_check();
}
#else
void nts_report_heap(void) { nts_pause_report(); }
#endif
