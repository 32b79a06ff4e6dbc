// Freeing what has lost its last count.
#pragma once

#include "value.h"

// After so many more objects have been freed, the next allocation takes the slow path and finds
// that a collection is due.
void nts_release_set_allowance(int64_t objects);
bool nts_release_is_past_allowance(void);

// Gives back the memory of its list, which it will make again if it must.
void nts_release_free_all(void);
