// The parts of counts that do not fit their headers.
#pragma once

#include "heap.h"

// Takes one from a count whose header has only that one left.
void nts_spills_borrow(struct nts_header *object);

void nts_spills_free_all(void);
