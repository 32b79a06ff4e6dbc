// The space of objects that have no cell. The C library's allocator holds them.
#pragma once

#include "counting/cells.h"

// A zeroed object, or null if there is no memory.
struct nts_header *nts_extents_allocate(size_t words);
void nts_extents_free(struct nts_header *object);

// Makes the buffer's first slot the header of a shorter one, with a count of one. The old header
// stays, as an object with no contents, until its own count is gone.
struct nts_header *nts_extents_drop_first(struct nts_header *slots);

size_t nts_extents_size(void);

// These do as those of cells.h. Each object is visited as if it were a block of one cell.
void nts_extents_visit(cells_visitor *visit);
// Gives the bytes of the survivors that hold values.
size_t nts_extents_sweep(void);
void nts_extents_free_all(void);
