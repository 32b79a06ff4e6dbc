// WASI knows nothing of processes, users, signals or permissions, and little of the machine.
#include <stdlib.h>
#include <time.h>

#include "numbers.h"
#include "posix/calls.h"
#include "wasi/settings.h"
#include "zones/table.h"

enum { PROCESS_ID = 1, WASM_PAGE_SIZE = 65536, EXIT_BY_SIGNAL = 128 };

const char *nts_machine_zone;

const char *nts_initial_zone(bool wants_variable) {
    const char *zone = wants_variable ? getenv("TZ") : NULL;
    return zone ? zone : nts_machine_zone ? nts_machine_zone : "UTC";
}

nts_value kernel_platformName(void) { return nts_bytes_from("wasi"); }

nts_value kernel_executablePath(void) {
    return nts_bytes_from(nts_arguments && nts_arguments[0] ? nts_arguments[0] : "");
}

int32_t kernel_processId(void) { return PROCESS_ID; }

double kernel_processIdentity(int32_t which) {
    (void)which;
    return 0;
}

static double memory_size(void) { return (double)__builtin_wasm_memory_size(0) * WASM_PAGE_SIZE; }

void kernel_resourceUsage(nts_value figures) {
    double values[16] = {[2] = memory_size() / 1024};
    __wasi_timestamp_t nanoseconds;
    if (__wasi_clock_time_get(__WASI_CLOCKID_PROCESS_CPUTIME_ID, 1, &nanoseconds) == 0)
        values[0] = (double)(nanoseconds / 1000);
    nts_fill_bytes(figures, values, sizeof values);
}

double kernel_machineFigure(int32_t which) {
    if (which == NTS_TOTAL_MEMORY) return (double)UINT32_MAX + 1;
    if (which == NTS_FREE_MEMORY) return (double)UINT32_MAX + 1 - memory_size();
    if (which == NTS_RESIDENT_MEMORY) return memory_size();
    if (which == NTS_UPTIME) return kernel_monotonicClock() / 1000;
    return which == NTS_PROCESSORS;
}

nts_value kernel_systemNames(void) {
    return nts_join_strings((char *[]){"WASI", "localhost", "0.1.0", "preview 1", "wasm32", NULL});
}

nts_value kernel_userRecord(void) { return kernel_newBytes(0); }

// The linker defines these.
extern char __stack_low[], __stack_high[];

void nts_thread_stack(uintptr_t *bottom, uintptr_t *top) {
    *bottom = (uintptr_t)__stack_low;
    *top = (uintptr_t)__stack_high;
}

int32_t kernel_terminalColumns(int32_t descriptor) {
    (void)descriptor;
    return 0;
}

int32_t kernel_terminalRows(int32_t descriptor) { return kernel_terminalColumns(descriptor); }

// A program may listen for a signal, though none ever comes.
int32_t kernel_watchSignal(int32_t number, bool watching) {
    (void)watching;
    return number == LINUX_SIGKILL || number == LINUX_SIGSTOP ? -LINUX_EINVAL : 0;
}

int32_t kernel_awaitSignal(double milliseconds) {
    kernel_sleep(milliseconds);
    return 0;
}

// process.abort() comes here.
int32_t kernel_sendSignal(int32_t process, int32_t number) {
    if (process != PROCESS_ID) return -LINUX_ESRCH;
    if (number == LINUX_SIGABRT || number == LINUX_SIGKILL) nts_exit(EXIT_BY_SIGNAL + number);
    return number == 0 ? 0 : -LINUX_ENOSYS;
}

int32_t kernel_changeMode(int32_t descriptor, nts_value path, int32_t mode) {
    (void)descriptor, (void)path, (void)mode;
    return -LINUX_ENOSYS;
}

int32_t kernel_changeOwner(int32_t descriptor, nts_value path, bool follow, int32_t user,
                           int32_t group) {
    (void)descriptor, (void)path, (void)follow, (void)user, (void)group;
    return -LINUX_ENOSYS;
}

// It is kept, and has no effect.
int32_t kernel_setFileMask(int32_t mask) {
    static int32_t current = 022;
    int32_t previous = current;
    current = mask & 0777;
    return previous;
}
