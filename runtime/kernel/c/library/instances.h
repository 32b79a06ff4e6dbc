// The instances of this library in the process. A handle is a generation and an index, and so is
// found wrong without following any pointer.
#pragma once

#include "library/boundary.h"

struct instance {
    // Zero while the entry is free.
    _Atomic uint64_t handle;
    _Atomic uint64_t thread;
    // The rest is for that thread alone.
    struct nts_running running;
    void *memory;
    // What every call gives once the program has ended, or NTS_OK.
    enum nts_call_status end;
    // Of its last failure.
    char *message;
    // Whether the program still has what was thrown then.
    bool has_thrown_value;
};

// Never zero, and not the same as another from this library until four billion have been given.
// Where they start is random, so that other libraries' handles are not taken for ours.
uint32_t nts_instances_next_generation(void);

// Null if there is no room.
struct instance *nts_instances_add(void);
void nts_instances_remove(struct instance *instance);

// Null unless the instance is the calling thread's, and then the status says why.
struct instance *nts_instances_find(uint64_t handle, enum nts_call_status *status);

// For a handle that is known to be good.
struct instance *nts_instances_at(uint64_t handle);
