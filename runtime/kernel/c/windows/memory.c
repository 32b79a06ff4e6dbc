// Pages, by VirtualAlloc.
#include "windows/calls.h"

void *nts_map(size_t size) {
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

// They take a privilege that programs seldom have.
void nts_prefer_huge_pages(void *start, size_t size) {
    (void)start;
    (void)size;
}

// Part of a reservation cannot be given back, so the addresses around the chunk stay reserved.
void *nts_map_chunk(size_t held) {
    (void)held;
    char *reserved = VirtualAlloc(NULL, 2 * CHUNK_SIZE, MEM_RESERVE, PAGE_NOACCESS);
    if (!reserved) return NULL;
    void *start = (void *)(((uintptr_t)reserved + CHUNK_SIZE - 1) & -(uintptr_t)CHUNK_SIZE);
    if (VirtualAlloc(start, CHUNK_SIZE + NTS_READABLE_MARGIN, MEM_COMMIT, PAGE_READWRITE))
        return start;
    VirtualFree(reserved, 0, MEM_RELEASE);
    return NULL;
}

void nts_unmap_chunk(void *chunk) {
    MEMORY_BASIC_INFORMATION region;
    if (VirtualQuery(chunk, &region, sizeof region) != 0)
        VirtualFree(region.AllocationBase, 0, MEM_RELEASE);
}

size_t nts_memory_limit(void) { return (size_t)kernel_machineFigure(NTS_TOTAL_MEMORY) / 2; }

void nts_thread_stack(uintptr_t *bottom, uintptr_t *top) {
    ULONG_PTR low, high;
    GetCurrentThreadStackLimits(&low, &high);
    *bottom = low;
    *top = high;
}
