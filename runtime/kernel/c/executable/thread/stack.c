// Runs the program on a second thread. macOS and AddressSanitizer both want to know every stack.
#include <pthread.h>
#include <signal.h>

#include "executable/program.h"
#include "system.h"

static void *run(void *usual_mask) {
    pthread_sigmask(SIG_SETMASK, usual_mask, NULL);
    nts_run_program(STACK_SIZE);
}

void nts_run_on_own_stack(void) {
    // A handler must interrupt the program, and not run beside it.
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_MARGIN + STACK_SIZE);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, run, &usual) != 0) nts_out_of_memory();
    pthread_join(thread, NULL);
    nts_fault("the program's thread ended");
}
