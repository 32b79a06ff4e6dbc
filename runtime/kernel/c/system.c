#include "system.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "buffers.h"
#include "output.h"

enum { EXIT_INTERNAL_FAULT = 70 };

extern char **environ;
char **nts_arguments;

int32_t nts_write_all(int32_t descriptor, const char *data, int32_t count) {
    while (count > 0) {
        ssize_t written = write(descriptor, data, (size_t)count);
        if (written >= 0) {
            data += written;
            count -= (int32_t)written;
        } else if (errno == EAGAIN) {
            // Whoever shares the descriptor has made it non-blocking.
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return -errno;
        }
    }
    return 0;
}

int32_t kernel_writeFile(int32_t descriptor, nts_value bytes, int32_t start, int32_t count) {
    return nts_write_all(descriptor, (const char *)nts_byte_at(bytes, start), count);
}

bool kernel_isTerminal(int32_t descriptor) { return isatty(descriptor); }

// Nothing is buffered by the C library, so there is nothing for exit() to do.
void kernel_exitProcess(int32_t code) {
    kernel_flushOutput();
    _exit(code);
}

__attribute__((noreturn)) static void report_fault(const char *message, int length) {
    kernel_flushOutput();
    fprintf(stderr, "internal error in the nts runtime: %.*s\n", length, message);
    _exit(EXIT_INTERNAL_FAULT);
}

void nts_fault(const char *message) { report_fault(message, (int)strlen(message)); }

void kernel_internalFault(nts_value message, int32_t start, int32_t count) {
    report_fault((const char *)nts_byte_at(message, start), count);
}

static nts_value join_strings(char **strings) {
    size_t size = 0;
    for (char **string = strings; *string; string++) size += strlen(*string) + 1;
    nts_value bytes = kernel_newBytes((int32_t)size);
    char *end = nts_elements(bytes);
    for (char **string = strings; *string; string++) end = stpcpy(end, *string) + 1;
    return bytes;
}

nts_value kernel_commandLine(void) { return join_strings(nts_arguments); }
nts_value kernel_environment(void) { return join_strings(environ); }

nts_value kernel_executablePath(void) {
    char path[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", path, sizeof path);
    if (length < 0) return nts_bytes_from(nts_arguments[0], strlen(nts_arguments[0]));
    return nts_bytes_from(path, (size_t)length);
}

nts_value kernel_currentDirectory(void) {
    char path[PATH_MAX];
    return nts_bytes_from(path, getcwd(path, sizeof path) ? strlen(path) : 0);
}

int32_t kernel_processId(void) { return getpid(); }

#if defined(__linux__)
#define PLATFORM "linux"
#elif defined(__APPLE__)
#define PLATFORM "darwin"
#else
#error "process.platform has no name for this system"
#endif

#if defined(__x86_64__)
#define ARCHITECTURE "x64"
#elif defined(__aarch64__)
#define ARCHITECTURE "arm64"
#elif defined(__riscv)
#define ARCHITECTURE "riscv64"
#else
#error "process.arch has no name for this processor"
#endif

nts_value kernel_platformName(void) { return nts_bytes_from(PLATFORM, strlen(PLATFORM)); }

nts_value kernel_architectureName(void) {
    return nts_bytes_from(ARCHITECTURE, strlen(ARCHITECTURE));
}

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

int32_t kernel_timeZoneOffset(double seconds) {
    time_t moment = nts_truncate(__builtin_floor(seconds));
    struct tm local;
    return localtime_r(&moment, &local) ? (int32_t)local.tm_gmtoff : 0;
}

int64_t kernel_randomSeed(void) {
    int64_t seed;
    if (getentropy(&seed, sizeof seed) != 0) nts_fault("the system has no source of randomness");
    return seed;
}
