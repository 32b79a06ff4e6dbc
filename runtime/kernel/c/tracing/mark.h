// Marking. A mark stays until the next full collection, so marked is the same as old, and a minor
// collection stops wherever it meets an old object.
#pragma once

#include "heap.h"

// NTS_MARK_EVEN or NTS_MARK_ODD.
extern uint8_t nts_current_mark;
#define current_mark NTS_OWN(nts_current_mark)

// Makes every object of the heap unmarked.
void nts_mark_afresh(void);

void nts_mark_value(nts_value value);

// Marks what the object refers to, and gives about how many bytes were read to find that.
size_t nts_mark_contents(struct nts_header *object);

// Marks all that can be reached from what is marked, then clears the weak references to the rest.
void nts_mark_finish(void);

void nts_mark_free_all(void);
