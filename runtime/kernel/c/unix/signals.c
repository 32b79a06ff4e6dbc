// Signals that the program listens for. The handler writes each one's number to a pipe, where it
// waits for the event loop.
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include "numbers.h"
#include "posix/calls.h"
#include "unix/signals.h"
#include "variant.h"

enum { READ_END, WRITE_END };

#define BOTH_NUMBERS(name, number) {name, number},

static const struct {
    uint8_t own;
    uint8_t common;
} numbers[] = {EACH_SIGNAL(BOTH_NUMBERS)};

// Of the whole process, as signals are.
static int arrivals[2] = {-1, -1};

// Spares each turn of a busy loop a system call.
static volatile sig_atomic_t may_have_arrived;
static bool is_watching_children;
static bool has_lent_children;

int nts_own_signal(int common) {
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (numbers[i].common == common) return numbers[i].own;
    }
    return common;
}

int nts_common_signal(int own) {
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (numbers[i].own == own) return numbers[i].common;
    }
    return own;
}

static void on_signal(int number) {
    int saved = errno;
    uint8_t byte = (uint8_t)number;
    // If the pipe is full the signal is dropped, as the system itself drops one that is pending.
    ssize_t ignored = write(arrivals[WRITE_END], &byte, 1);
    (void)ignored;
    may_have_arrived = true;
    errno = saved;
}

int nts_signal_arrivals(void) { return arrivals[READ_END]; }
void nts_borrow_child_signal(void) { has_lent_children = true; }

void nts_pass_on_child_signal(void) {
    if (is_watching_children) on_signal(SIGCHLD);
}

static void open_pipe(void) {
    if (pipe(arrivals) != 0) return;
    for (int end = READ_END; end <= WRITE_END; end++) {
        fcntl(arrivals[end], F_SETFL, O_NONBLOCK);
        fcntl(arrivals[end], F_SETFD, FD_CLOEXEC);
    }
}

int32_t kernel_watchSignal(int32_t number, bool watching) {
    // Signals are the host's, as they are the main thread's to a worker in Node.
    if (NTS_LIBRARY) return 0;
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_pipe);
    if (arrivals[READ_END] < 0) return -LINUX_EMFILE;
    if (nts_own_signal(number) == SIGCHLD) {
        is_watching_children = watching;
        if (has_lent_children) return 0;
    }
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    if (!watching) action.sa_handler = number == LINUX_SIGPIPE ? SIG_IGN : SIG_DFL;
    return outcome(sigaction(nts_own_signal(number), &action, NULL));
}

int32_t kernel_awaitSignal(double milliseconds) {
    if (milliseconds > 0) {
        int timeout = milliseconds < INT_MAX ? (int)__builtin_ceil(milliseconds) : INT_MAX;
        poll(&(struct pollfd){.fd = arrivals[READ_END], .events = POLLIN}, 1, timeout);
    }
    if (!may_have_arrived) return 0;
    may_have_arrived = false;
    uint8_t number;
    if (read(arrivals[READ_END], &number, 1) != 1) return 0;
    may_have_arrived = true;
    return nts_common_signal(number);
}

int32_t kernel_sendSignal(int32_t process, int32_t number) {
    return outcome(kill(process, nts_own_signal(number)));
}
