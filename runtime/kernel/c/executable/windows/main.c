#include "executable/program.h"
#include "windows/calls.h"

// The linker has given the first thread a stack that is large enough.
int wmain(int count, wchar_t **arguments) {
    nts_arguments = nts_resize(NULL, ((size_t)count + 1) * sizeof *nts_arguments);
    for (int i = 0; i < count; i++) nts_arguments[i] = nts_to_narrow(arguments[i]);
    nts_arguments[count] = NULL;
    nts_run_program(STACK_SIZE);
}
