#include "output.h"

#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "buffers.h"
#include "system.h"

enum { BUFFER_SIZE = 65536 };

static enum { UNDECIDED, BUFFERED, DIRECT } mode;
static char buffer[BUFFER_SIZE];
static volatile sig_atomic_t buffered;

// Node has written everything by the time a signal ends it. This writes what it can without
// waiting, since a reader that has stopped must not keep the process alive.
static void flush_and_die(int signal_number) {
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    for (ssize_t done = 0; done < buffered && poll(&output, 1, 0) == 1;) {
        size_t left = (size_t)(buffered - done);
        ssize_t written = write(STDOUT_FILENO, buffer + done, left < PIPE_BUF ? left : PIPE_BUF);
        if (written <= 0) break;
        done += written;
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void flush_on(int signal_number) {
    struct sigaction current;
    if (sigaction(signal_number, NULL, &current) != 0 || current.sa_handler != SIG_DFL) return;
    sigaction(signal_number, &(struct sigaction){.sa_handler = flush_and_die}, NULL);
}

static void choose_mode(void) {
    mode = isatty(STDOUT_FILENO) ? DIRECT : BUFFERED;
    if (mode == DIRECT) return;
    flush_on(SIGHUP);
    flush_on(SIGINT);
    flush_on(SIGTERM);
}

int32_t kernel_flushOutput(void) {
    int32_t count = buffered;
    buffered = 0;
    return nts_write_all(STDOUT_FILENO, buffer, count);
}

int32_t kernel_writeOutput(nts_value bytes, int32_t start, int32_t count) {
    if (mode == UNDECIDED) choose_mode();
    if (count > BUFFER_SIZE - buffered) {
        int32_t result = kernel_flushOutput();
        if (result < 0) return result;
    }
    if (mode == DIRECT || count > BUFFER_SIZE) {
        return kernel_writeFile(STDOUT_FILENO, bytes, start, count);
    }
    memcpy(buffer + buffered, nts_byte_at(bytes, start), (size_t)count);
    atomic_signal_fence(memory_order_release);
    buffered += count;
    return 0;
}

static struct winsize terminal_size(int32_t descriptor) {
    struct winsize size;
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size : (struct winsize){0};
}

int32_t kernel_terminalColumns(int32_t descriptor) { return terminal_size(descriptor).ws_col; }
int32_t kernel_terminalRows(int32_t descriptor) { return terminal_size(descriptor).ws_row; }
