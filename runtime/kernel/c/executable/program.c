#include "executable/program.h"

#include "control.h"
#include "system.h"

// Apart, so that no object is held in the frame whose address ends the search for roots.
__attribute__((noinline)) static void run(void) { nts_main(); }

void nts_run_program(size_t stack_size) {
    nts_stack.top = (uintptr_t)__builtin_frame_address(0);
    nts_stack.limit = nts_stack.usual_limit = nts_stack.top - stack_size;
    run();
    kernel_exitProcess(0);
}
