// What macOS tells of the process and the machine.
#include <limits.h>
#include <mach-o/dyld.h>
#include <mach/mach.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/sysctl.h>
#include <time.h>
#include <unistd.h>

#include "buffers.h"
#include "platform.h"

nts_value kernel_platformName(void) { return nts_bytes_from("darwin"); }

nts_value kernel_executablePath(void) {
    char given[PATH_MAX];
    char real[PATH_MAX];
    uint32_t size = sizeof given;
    if (_NSGetExecutablePath(given, &size) != 0) return kernel_newBytes(0);
    return nts_bytes_from(realpath(given, real) ? real : given);
}

static size_t total_memory(void) { return (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)getpagesize(); }

static double free_memory(void) {
    vm_statistics64_data_t pages = {0};
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    host_statistics64(mach_host_self(), HOST_VM_INFO64, (host_info64_t)&pages, &count);
    return (double)pages.free_count * getpagesize();
}

static double resident_memory(void) {
    mach_task_basic_info_data_t task = {0};
    mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, (task_info_t)&task, &count);
    return (double)task.resident_size;
}

static double uptime(void) {
    struct timeval boot;
    size_t size = sizeof boot;
    if (sysctlbyname("kern.boottime", &boot, &size, NULL, 0) != 0) return 0;
    return (double)(time(NULL) - boot.tv_sec);
}

double kernel_machineFigure(int32_t which) {
    if (which == NTS_TOTAL_MEMORY) return (double)total_memory();
    if (which == NTS_FREE_MEMORY) return free_memory();
    if (which == NTS_RESIDENT_MEMORY) return resident_memory();
    if (which == NTS_UPTIME) return uptime();
    if (which == NTS_PROCESSORS) return (double)sysconf(_SC_NPROCESSORS_ONLN);
    double loads[3] = {0};
    getloadavg(loads, 3);
    return loads[which - NTS_LOAD];
}

size_t nts_memory_limit(void) { return total_memory() / 2; }

void nts_thread_stack(uintptr_t *bottom, uintptr_t *top) {
    *top = (uintptr_t)pthread_get_stackaddr_np(pthread_self());
    *bottom = *top - pthread_get_stacksize_np(pthread_self());
}
