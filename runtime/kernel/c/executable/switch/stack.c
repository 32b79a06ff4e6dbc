// Moves the one thread to a new stack, which spares the C library its locks. musl has no ucontext.
#include <sys/mman.h>

#include "executable/program.h"

enum { GUARD_SIZE = 64 * KILOBYTE };

static void run(void) { nts_run_program(STACK_SIZE); }

void nts_run_on_own_stack(void) {
    size_t size = GUARD_SIZE + STACK_MARGIN + STACK_SIZE;
    char *stack = nts_map(size);
    if (!stack) nts_out_of_memory();
    mprotect(stack, GUARD_SIZE, PROT_NONE);
#if defined(__x86_64__)
    __asm__ volatile("movq %0, %%rsp; callq *%1" : : "r"(stack + size), "r"(run) : "memory");
#elif defined(__aarch64__)
    __asm__ volatile("mov sp, %0; blr %1" : : "r"(stack + size), "r"(run) : "memory");
#else
#error "nts cannot switch stacks on this processor"
#endif
    __builtin_unreachable();
}
