// The three signals that Node makes of a console's events.
#include <stdatomic.h>

#include "windows/calls.h"

enum { SIGNAL_BREAK = 21 };

// A bit for each signal.
static _Atomic uint32_t watched;
static _Atomic uint32_t arrived;
static HANDLE arrival;

static int signal_for(DWORD event) {
    if (event == CTRL_C_EVENT) return LINUX_SIGINT;
    if (event == CTRL_BREAK_EVENT) return SIGNAL_BREAK;
    return event == CTRL_CLOSE_EVENT ? LINUX_SIGHUP : 0;
}

// This runs on a thread of its own.
static BOOL WINAPI on_event(DWORD event) {
    uint32_t bit = 1u << signal_for(event);
    if (!(watched & bit)) return FALSE;
    arrived |= bit;
    SetEvent(arrival);
    // Windows ends the process when this returns, or else after a few seconds.
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

static BOOL CALLBACK start_watching(INIT_ONCE *once, void *parameter, void **context) {
    (void)once, (void)parameter, (void)context;
    arrival = CreateEventW(NULL, FALSE, FALSE, NULL);
    return arrival && SetConsoleCtrlHandler(on_event, TRUE);
}

int32_t kernel_watchSignal(int32_t number, bool watching) {
    // Signals are the host's, as they are the main thread's to a worker in Node.
    if (NTS_LIBRARY) return 0;
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    if (!InitOnceExecuteOnce(&once, start_watching, NULL, NULL)) return failure();
    if (watching) watched |= 1u << number;
    else watched &= ~(1u << number);
    return 0;
}

int32_t kernel_awaitSignal(double milliseconds) {
    if (arrived == 0) WaitForSingleObject(arrival, wait_of(milliseconds));
    uint32_t bits = arrived;
    while (bits != 0 && !atomic_compare_exchange_weak(&arrived, &bits, bits & (bits - 1))) continue;
    return bits == 0 ? 0 : __builtin_ctz(bits);
}

// As under Node, a signal that asks a process to end ends it, whether it listens or not.
int32_t kernel_sendSignal(int32_t process, int32_t number) {
    enum { EXIT_ABORTED = 134 };
    if (number == LINUX_SIGABRT && process == kernel_processId()) nts_exit(EXIT_ABORTED);
    bool ends = number == LINUX_SIGINT || number == LINUX_SIGQUIT || number == LINUX_SIGKILL ||
                number == LINUX_SIGTERM;
    if (!ends && number != 0) return -LINUX_ENOSYS;
    DWORD access = ends ? PROCESS_TERMINATE | SYNCHRONIZE : SYNCHRONIZE;
    HANDLE handle =
        OpenProcess(access, FALSE, (DWORD)(process == 0 ? kernel_processId() : process));
    if (!handle) return GetLastError() == ERROR_INVALID_PARAMETER ? -LINUX_ESRCH : failure();
    int32_t result = WaitForSingleObject(handle, 0) == WAIT_OBJECT_0 ? -LINUX_ESRCH : 0;
    if (result == 0 && ends) result = outcome(TerminateProcess(handle, 1));
    CloseHandle(handle);
    return result;
}
