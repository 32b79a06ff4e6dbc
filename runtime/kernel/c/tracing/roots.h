// Where marking starts: the stack and registers, the globals, and what the barrier has remembered.
#pragma once

#include "value.h"

// Marks the roots of a minor or a full collection, and gives about how many bytes were read.
size_t nts_roots_mark(bool full);

void nts_roots_free_all(void);
