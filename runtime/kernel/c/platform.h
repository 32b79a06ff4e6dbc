// What each system's folders supply to the rest of the kernel, beside the intrinsics of system.h.
// KernelSources says which folders make up a system.
#pragma once

#include "system.h"

enum { STANDARD_OUTPUT = 1, STANDARD_ERROR = 2 };

// Ends the process at once.
__attribute__((noreturn)) void nts_exit(int code);

// Waits if it must. Gives 0, or a negative errno.
int32_t nts_write_all(int32_t descriptor, const void *bytes, size_t count);

// From the system's secure source, and 256 bytes at most.
bool nts_fill_entropy(void *bytes, size_t count);

// The size past which the heap is taken to have run away.
size_t nts_memory_limit(void);

// As nts_take_chunk and nts_return_chunk, without the counting.
void *nts_map_chunk(size_t held);
void nts_unmap_chunk(void *chunk);

// The questions that kernel_machineFigure answers.
enum nts_figure {
    NTS_TOTAL_MEMORY,
    NTS_FREE_MEMORY,
    NTS_RESIDENT_MEMORY,
    NTS_UPTIME,
    NTS_PROCESSORS,
    // Over one minute. The next two are over five and fifteen.
    NTS_LOAD,
};

// What kernel_fileStatus gives.
struct nts_status {
    int64_t device, mode, links, user, group, special_device, block_size, inode, size, blocks;
    struct nts_moment {
        int64_t seconds, nanoseconds;
    } accessed, modified, changed, born;
};

// The rest is the same on every system, and is there for their use.

// Null, or what the io capability must do before the instance's heap goes, or the process ends.
extern void (*nts_end_io)(void);
// Readable when the io capability has events, or -1.
extern int nts_io_descriptor;

// Each is ended by a zero byte. The list ends with a null pointer.
nts_value nts_join_strings(char *const *strings);

// Prints the parts, of which the last is null, as a line of standard error, and exits.
__attribute__((cold, noreturn)) void nts_die(int code, const char *const *parts);

// Writes a number backwards from `end`, and gives where it starts.
NTS_INLINE char *nts_prepend_digits(char *end, uint64_t number) {
    do {
        *--end = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    return end;
}

// Adds to what kernel_listDirectory gives, if it fits. Gives the new size either way.
size_t nts_add_entry(nts_value entries, size_t size, int mode, const char *name);
