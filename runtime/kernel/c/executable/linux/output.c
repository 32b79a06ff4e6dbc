// Standard output is buffered, but a timer empties the buffer, so that
// what a busy program has printed shows soon and outlives its being killed, as under Node.
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "buffers.h"
#include "platform.h"

enum { BUFFER_SIZE = 16 * 1024, LONGEST_DELAY_NANOSECONDS = 5 * 1000 * 1000 };

static enum { UNDECIDED, DIRECT, BUFFERED } mode;
static uint8_t buffer[BUFFER_SIZE];
static size_t buffered;
// Of a write whose caller has already gone on.
static int32_t late_error;
static timer_t timer;
// While this is set, the timer's handler leaves all of the above alone.
static volatile sig_atomic_t busy;
static volatile sig_atomic_t timer_running;

static void empty_buffer(void) {
    int32_t error = nts_write_all(STDOUT_FILENO, buffer, buffered);
    if (error != 0) late_error = error;
    buffered = 0;
}

static void on_timer(int number) {
    (void)number;
    timer_running = false;
    if (busy) return;
    int saved = errno;
    empty_buffer();
    errno = saved;
}

// Programs cannot name the real-time signals.
static bool make_timer(void) {
    struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGRTMIN};
    return sigaction(SIGRTMIN, &action, NULL) == 0 &&
           timer_create(CLOCK_MONOTONIC, &event, &timer) == 0;
}

static void enter(void) {
    busy = true;
    atomic_signal_fence(memory_order_seq_cst);
}

static int32_t leave(void) {
    int32_t error = late_error;
    late_error = 0;
    atomic_signal_fence(memory_order_seq_cst);
    busy = false;
    if (buffered > 0 && !timer_running) {
        timer_running = true;
        struct itimerspec delay = {.it_value.tv_nsec = LONGEST_DELAY_NANOSECONDS};
        timer_settime(timer, 0, &delay, NULL);
    }
    return error;
}

int32_t kernel_writeOutput(nts_value bytes, int32_t start, int32_t count) {
    if (mode == UNDECIDED) mode = !isatty(STDOUT_FILENO) && make_timer() ? BUFFERED : DIRECT;
    if (mode == DIRECT) return kernel_writeFile(STDOUT_FILENO, bytes, start, count);
    enter();
    if (buffered + (size_t)count > BUFFER_SIZE) empty_buffer();
    if (count > BUFFER_SIZE) {
        late_error = kernel_writeFile(STDOUT_FILENO, bytes, start, count);
    } else {
        memcpy(buffer + buffered, nts_byte_at(bytes, start), (size_t)count);
        buffered += (size_t)count;
    }
    return leave();
}

int32_t kernel_flushOutput(void) {
    enter();
    empty_buffer();
    return leave();
}
