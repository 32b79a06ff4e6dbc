#include <fcntl.h>
#include <signal.h>

#include "executable/program.h"
#include "system.h"

// Otherwise the first file to be opened would take a closed one's place, and get what is printed.
static void open_standard_descriptors(void) {
    for (int descriptor = 0; descriptor <= 2; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDWR);
    }
}

int main(int count, char **arguments) {
    (void)count;
    nts_arguments = arguments;
    open_standard_descriptors();
    // A write that fails is an error for the program to handle, as under Node.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    nts_run_on_own_stack();
}
