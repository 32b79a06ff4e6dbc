// The process's surroundings, as POSIX gives them.
#include <limits.h>
#include <poll.h>
#include <sys/random.h>
#include <unistd.h>

#include "posix/calls.h"

extern char **environ;

void nts_exit(int code) { _exit(code); }
bool nts_fill_entropy(void *bytes, size_t count) { return getentropy(bytes, count) == 0; }

int32_t nts_write_all(int32_t descriptor, const void *start, size_t count) {
    const uint8_t *bytes = start;
    while (count > 0) {
        ssize_t written = write(descriptor, bytes, count);
        if (written >= 0) {
            bytes += written;
            count -= (size_t)written;
        } else if (errno == EAGAIN) {
            // Whoever shares the descriptor has made it non-blocking.
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return nts_failure();
        }
    }
    return 0;
}

bool kernel_isTerminal(int32_t descriptor) { return isatty(descriptor); }
nts_value kernel_environment(void) { return nts_join_strings(environ); }

nts_value kernel_currentDirectory(void) {
    char path[PATH_MAX];
    return nts_bytes_from(getcwd(path, sizeof path) ? path : "");
}
