// What C holds of an instance's objects. A handle is a generation and the index of an entry here.
// The object itself is in the program's table for its kind, where the analysis can follow it.
#pragma once

#include "library/calls.h"
#include "pages.h"

// The functions with which C has made an object.
struct nts_implementation {
    void *data;
    nts_code functions[];
};

struct nts_handle_entry {
    // Zero while it is free. An entry keeps its kind and slot for the next object of that kind.
    uint32_t generation;
    int32_t kind;
    int32_t slot;
    // One more than the index of the next free entry of its kind, or zero.
    uint32_t next_free;
    struct nts_implementation *implementation;
};

typedef LIST(struct nts_handle_entry) nts_handle_list;

#pragma GCC visibility push(hidden)

extern nts_handle_list nts_handles;

// The generated API defines this: it empties a slot of one of the program's tables.
void nts_drop_slot(int32_t kind, int32_t slot);

// False if the handle is not good.
bool nts_handles_release(uint64_t handle);
void nts_handles_free_all(void);

// For the API, inside a call. The first does nothing for zero, and the second after a failure.
void nts_release_handle(uint64_t handle);
void nts_implement(uint64_t handle, void *data, const nts_code *functions, size_t count);

void nts_note_released_callback(void);

#pragma GCC visibility pop

// For a handle that was once good. If it has been released, the callback has failed.
NTS_ALWAYS_INLINE struct nts_implementation *nts_implementation_of(int32_t index,
                                                                   int32_t generation) {
    struct nts_handle_entry *entry = NTS_OWN(nts_handles).items + index;
    if (NTS_LIKELY(entry->generation == (uint32_t)generation && entry->implementation))
        return entry->implementation;
    nts_note_released_callback();
    return NULL;
}
