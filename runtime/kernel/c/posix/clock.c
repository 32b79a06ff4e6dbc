// Time.
#include <errno.h>
#include <time.h>

#include "system.h"

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double kernel_wallClock(void) { return read_clock(CLOCK_REALTIME); }
double kernel_monotonicClock(void) { return read_clock(CLOCK_MONOTONIC); }

void kernel_sleep(double milliseconds) {
    if (!(milliseconds > 0)) return;
    int64_t nanoseconds = milliseconds < 1e12 ? (int64_t)(milliseconds * 1e6) : INT64_MAX;
    struct timespec left = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) continue;
}
