#include "control.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "buffers.h"
#include "pages.h"
#include "system.h"

enum {
    // Sixteen times Node's, because an unoptimised call takes several fat frames.
    STACK_SIZE = 16 * MEGABYTE,
    // Below the limit: for making the RangeError, and for frames that have no test of their own.
    STACK_MARGIN = 8 * MEGABYTE,
    GUARD_SIZE = 64 * KILOBYTE,
};

struct nts_exception nts_exception;
struct nts_stack nts_stack;

static const char *throw_file;
static uint64_t throw_place;

void nts_rethrow(nts_value value) {
    nts_exception = (struct nts_exception){.pending = true, .value = value};
}

void nts_throw(nts_value value) {
    nts_rethrow(value);
    throw_file = NULL;
    nts_stack.limit = nts_stack.top - STACK_SIZE;
}

void nts_note_place(const char *file, uint64_t place) {
    if (throw_file) return;
    throw_file = file;
    throw_place = place;
}

// The code that makes the RangeError may test the stack too. The next throw closes the margin.
void nts_open_stack_margin(void) { nts_stack.limit = 0; }

// Writes backwards from `end`. Every caught error comes here, and snprintf would triple the cost.
static char *prepend_field(char *end, uint64_t number) {
    do {
        *--end = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    *--end = ':';
    return end;
}

nts_value kernel_lastThrowPlace(void) {
    if (!throw_file) return kernel_newBytes(0);
    uint64_t line = (throw_place & 0xfffff) | (throw_place >> 32 & 0xfff) << 20;
    uint64_t column = (throw_place >> 20 & 0xfff) | throw_place >> 44 << 12;
    char digits[32];
    char *end = digits + sizeof digits;
    char *start = prepend_field(prepend_field(end, column), line);
    size_t file_length = strlen(throw_file);
    nts_value text = kernel_newBytes((int32_t)(file_length + (size_t)(end - start)));
    memcpy(nts_elements(text), throw_file, file_length);
    memcpy(nts_byte_at(text, (int64_t)file_length), start, (size_t)(end - start));
    return text;
}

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
    nts_stack.limit = nts_stack.top - STACK_SIZE;

    ucontext_t context;
    getcontext(&context);
    context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = size};
    context.uc_link = NULL;
    makecontext(&context, run_program, 0);
    setcontext(&context);
    nts_fault("cannot switch stacks");
}
