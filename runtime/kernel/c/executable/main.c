// How an executable starts.
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "control.h"
#include "pages.h"
#include "system.h"

enum {
    // Sixteen times Node's, because an unoptimised call takes several fat frames.
    STACK_SIZE = 16 * MEGABYTE,
    // Below the limit: for making the RangeError, and for frames that have no test of their own.
    STACK_MARGIN = 8 * MEGABYTE,
    GUARD_SIZE = 64 * KILOBYTE,
};

static void run_program(void) {
    nts_main();
    kernel_exitProcess(0);
}

// The program gets a stack of its own, so that its depth does not depend on `ulimit -s`.
int main(int count, char **arguments) {
    (void)count;
    nts_arguments = arguments;
    // A write that fails is an error for the program to handle, as under Node.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    size_t size = GUARD_SIZE + STACK_MARGIN + STACK_SIZE;
    char *stack = nts_map(size);
    if (!stack) nts_out_of_memory();
    mprotect(stack, GUARD_SIZE, PROT_NONE);
    nts_stack.top = (uintptr_t)stack + size;
    nts_stack.limit = nts_stack.usual_limit = nts_stack.top - STACK_SIZE;

    ucontext_t context;
    getcontext(&context);
    context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = size};
    context.uc_link = NULL;
    makecontext(&context, run_program, 0);
    setcontext(&context);
    nts_fault("cannot switch stacks");
}
