#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "buffers.h"

#define NAMED(signal) {#signal, signal}

static const struct {
    char name[10];
    uint8_t number;
} names[] = {
    NAMED(SIGHUP),  NAMED(SIGINT),    NAMED(SIGQUIT), NAMED(SIGILL),   NAMED(SIGTRAP),
    NAMED(SIGABRT), NAMED(SIGBUS),    NAMED(SIGFPE),  NAMED(SIGKILL),  NAMED(SIGUSR1),
    NAMED(SIGSEGV), NAMED(SIGUSR2),   NAMED(SIGPIPE), NAMED(SIGALRM),  NAMED(SIGTERM),
    NAMED(SIGCHLD), NAMED(SIGCONT),   NAMED(SIGSTOP), NAMED(SIGTSTP),  NAMED(SIGTTIN),
    NAMED(SIGTTOU), NAMED(SIGURG),    NAMED(SIGXCPU), NAMED(SIGXFSZ),  NAMED(SIGIO),
    NAMED(SIGPROF), NAMED(SIGVTALRM), NAMED(SIGSYS),  NAMED(SIGWINCH),
};

// The handler writes each signal's number to a pipe, so one that comes just before a wait ends it.
static int pipe_ends[2];
static bool has_pipe;
static struct sigaction previous[NSIG];

int32_t kernel_signalNumber(nts_value name) {
    size_t length = (size_t)nts_length(name);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strlen(names[i].name) != length) continue;
        if (memcmp(names[i].name, nts_elements(name), length) == 0) return names[i].number;
    }
    return 0;
}

static void note_signal(int number) {
    int saved = errno;
    // If the pipe is full the signal is dropped, as the system drops repeats of a pending one.
    ssize_t written = write(pipe_ends[1], &(uint8_t){(uint8_t)number}, 1);
    (void)written;
    errno = saved;
}

static bool open_pipe(void) {
    if (pipe(pipe_ends) != 0) return false;
    for (int end = 0; end < 2; end++) {
        fcntl(pipe_ends[end], F_SETFL, O_NONBLOCK);
        fcntl(pipe_ends[end], F_SETFD, FD_CLOEXEC);
    }
    return true;
}

int32_t kernel_watchSignal(int32_t number, bool watching) {
    if (!watching) return sigaction(number, &previous[number], NULL) == 0 ? 0 : -errno;
    if (!has_pipe) has_pipe = open_pipe();
    if (!has_pipe) return -errno;
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    return sigaction(number, &action, &previous[number]) == 0 ? 0 : -errno;
}

int32_t kernel_awaitSignal(double milliseconds) {
    int timeout = milliseconds < INT_MAX - 1 ? (int)milliseconds : INT_MAX - 1;
    if (timeout < milliseconds) timeout++;
    poll(&(struct pollfd){.fd = pipe_ends[0], .events = POLLIN}, 1, timeout);
    uint8_t number;
    return read(pipe_ends[0], &number, 1) == 1 ? number : 0;
}
