// What Linux tells of the process and the machine.
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "buffers.h"
#include "pages.h"
#include "platform.h"

nts_value kernel_platformName(void) { return nts_bytes_from("linux"); }

nts_value kernel_executablePath(void) {
    char path[PATH_MAX + 1] = {0};
    bool is_known = readlink("/proc/self/exe", path, PATH_MAX) >= 0;
    return nts_bytes_from(is_known || !nts_arguments ? path : nts_arguments[0]);
}

// The host layer reads these from /proc.
double kernel_machineFigure(int32_t which) {
    (void)which;
    return 0;
}

static size_t container_limit(void) {
    char digits[24] = {0};
    int file = open("/sys/fs/cgroup/memory.max", O_RDONLY | O_CLOEXEC);
    if (file < 0) return SIZE_MAX;
    size_t limit = read(file, digits, sizeof digits - 1) > 0 ? (size_t)atoll(digits) : 0;
    close(file);
    // With no limit, the file says "max".
    return limit > 0 ? limit : SIZE_MAX;
}

size_t nts_memory_limit(void) {
    size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)getpagesize();
    return smaller(physical / 2, container_limit() / 4 * 3);
}

void nts_thread_stack(uintptr_t *bottom, uintptr_t *top) {
    pthread_attr_t attributes;
    void *lowest;
    size_t size;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) nts_fault("cannot find the stack");
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
    *bottom = (uintptr_t)lowest;
    *top = *bottom + size;
#ifndef __GLIBC__
    // Of the first thread's stack, musl counts only what it has grown to. The arguments and the
    // environment, above it, may take a quarter of the limit.
    struct rlimit limit;
    if (syscall(SYS_gettid) == getpid() && getrlimit(RLIMIT_STACK, &limit) == 0)
        *bottom = *top - larger(size, smaller(limit.rlim_cur, 64 * MEGABYTE) / 4 * 3);
#endif
}
