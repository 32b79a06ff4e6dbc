#include <signal.h>

#include "executable/program.h"
#include "system.h"

int main(int count, char **arguments) {
    (void)count;
    nts_arguments = arguments;
    // A write that fails is an error for the program to handle, as under Node.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    nts_run_on_own_stack();
}
