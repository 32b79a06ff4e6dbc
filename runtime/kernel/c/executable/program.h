// How an executable starts: its system's main() gets it a stack, and runs the program there.
#pragma once

#include "pages.h"

// The compiler's CFlags asks the linker for the sum of these, where the linker sets the stack's
// size.
enum {
    // Sixteen times Node's, because an unoptimised call takes several fat frames.
    STACK_SIZE = 16 * MEGABYTE,
    // Below the limit: for making the RangeError, and for frames that have no test of their own.
    STACK_MARGIN = 8 * MEGABYTE,
};

// The program may use so many bytes of the current stack, which has a margin beyond them.
__attribute__((noreturn)) void nts_run_program(size_t stack_size);

// On a new stack, so that the program's depth does not depend on `ulimit -s`.
__attribute__((noreturn)) void nts_run_on_own_stack(void);
