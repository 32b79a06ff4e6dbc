// What other libraries allocate for the program's objects. The library's support/owners.ts chooses
// the numbers, and releases what its owners have left behind.
#pragma once

#include "value.h"

#pragma GCC visibility push(hidden)

// Ends the process if `thing` is null, as that means that there was no memory for it.
void nts_own(int32_t id, void *thing, void release(void *));
void *nts_owned(int32_t id);
// For an instance that is being destroyed.
void nts_release_all_owned(void);

#pragma GCC visibility pop

void kernel_releaseOwned(int32_t id);
