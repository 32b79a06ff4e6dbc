// Signals that the program listens for. The handler writes each one's number to a pipe, where it
// waits for the event loop.
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "buffers.h"
#include "system.h"

#define NAMED(signal) {#signal, signal}

static const struct {
    char name[11];
    uint8_t number;
} signals[] = {
    NAMED(SIGHUP),  NAMED(SIGINT),    NAMED(SIGQUIT), NAMED(SIGILL),   NAMED(SIGTRAP),
    NAMED(SIGABRT), NAMED(SIGIOT),    NAMED(SIGBUS),  NAMED(SIGFPE),   NAMED(SIGKILL),
    NAMED(SIGUSR1), NAMED(SIGSEGV),   NAMED(SIGUSR2), NAMED(SIGPIPE),  NAMED(SIGALRM),
    NAMED(SIGTERM), NAMED(SIGCHLD),   NAMED(SIGCONT), NAMED(SIGSTOP),  NAMED(SIGTSTP),
    NAMED(SIGTTIN), NAMED(SIGTTOU),   NAMED(SIGURG),  NAMED(SIGXCPU),  NAMED(SIGXFSZ),
    NAMED(SIGPROF), NAMED(SIGVTALRM), NAMED(SIGIO),   NAMED(SIGWINCH), NAMED(SIGSYS),
    NAMED(SIGPOLL), NAMED(SIGSTKFLT), NAMED(SIGPWR),
};

enum { READ_END, WRITE_END };

static int arrivals[2] = {-1, -1};

int32_t kernel_signalNumber(nts_value name) {
    size_t length = (size_t)nts_length(name);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        const char *known = signals[i].name;
        if (strlen(known) == length && memcmp(known, nts_elements(name), length) == 0) {
            return signals[i].number;
        }
    }
    return 0;
}

static void on_signal(int number) {
    int saved = errno;
    uint8_t byte = (uint8_t)number;
    // If the pipe is full the signal is dropped, as the system itself drops one that is pending.
    ssize_t ignored = write(arrivals[WRITE_END], &byte, 1);
    (void)ignored;
    errno = saved;
}

int32_t kernel_watchSignal(int32_t number, bool watching) {
    if (arrivals[READ_END] < 0 && pipe2(arrivals, O_NONBLOCK | O_CLOEXEC) != 0) return -errno;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    if (!watching) action.sa_handler = number == SIGPIPE ? SIG_IGN : SIG_DFL;
    return sigaction(number, &action, NULL) == 0 ? 0 : -errno;
}

int32_t kernel_awaitSignal(double milliseconds) {
    if (milliseconds > 0) {
        int timeout = milliseconds < INT_MAX ? (int)__builtin_ceil(milliseconds) : INT_MAX;
        poll(&(struct pollfd){.fd = arrivals[READ_END], .events = POLLIN}, 1, timeout);
    }
    uint8_t number;
    return read(arrivals[READ_END], &number, 1) == 1 ? number : 0;
}

int32_t kernel_sendSignal(int32_t process, int32_t number) {
    return kill(process, number) == 0 ? 0 : -errno;
}
