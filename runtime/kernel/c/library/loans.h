// The memory and handles that C is lent: a callback's arguments until it returns, and a result
// until the next. Calls and callbacks nest, so loans do.
#pragma once

#include "library/boundary.h"

// The handle goes with the innermost loan, unless that becomes a result.
void nts_loans_note_handle(uint64_t handle);

void nts_loans_free_all(void);
