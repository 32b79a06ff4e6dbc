// Who runs the process, where, and at what cost.
#include <pwd.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "buffers.h"
#include "platform.h"

// macOS counts the largest resident size in bytes.
#ifdef __APPLE__
enum { RESIDENT_UNITS_PER_KILOBYTE = 1024 };
#else
enum { RESIDENT_UNITS_PER_KILOBYTE = 1 };
#endif

int32_t kernel_processId(void) { return getpid(); }

double kernel_processIdentity(int32_t which) {
    double identities[] = {getppid(), getuid(), geteuid(), getgid(), getegid()};
    return identities[which];
}

static double microseconds(struct timeval time) { return time.tv_sec * 1e6 + time.tv_usec; }

void kernel_resourceUsage(nts_value figures) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    double values[] = {microseconds(usage.ru_utime),
                       microseconds(usage.ru_stime),
                       usage.ru_maxrss / RESIDENT_UNITS_PER_KILOBYTE,
                       usage.ru_ixrss,
                       usage.ru_idrss,
                       usage.ru_isrss,
                       usage.ru_minflt,
                       usage.ru_majflt,
                       usage.ru_nswap,
                       usage.ru_inblock,
                       usage.ru_oublock,
                       usage.ru_msgsnd,
                       usage.ru_msgrcv,
                       usage.ru_nsignals,
                       usage.ru_nvcsw,
                       usage.ru_nivcsw};
    nts_fill_bytes(figures, values, sizeof values);
}

nts_value kernel_systemNames(void) {
    struct utsname names = {0};
    uname(&names);
    return nts_join_strings((char *[]){names.sysname, names.nodename, names.release, names.version,
                                       names.machine, NULL});
}

nts_value kernel_userRecord(void) {
    struct passwd record;
    struct passwd *user = NULL;
    char texts[4096];
    getpwuid_r(geteuid(), &record, texts, sizeof texts, &user);
    if (!user) return kernel_newBytes(0);
    return nts_join_strings((char *[]){user->pw_name, user->pw_dir, user->pw_shell, NULL});
}

static struct winsize terminal_size(int descriptor) {
    struct winsize size = {0};
    ioctl(descriptor, TIOCGWINSZ, &size);
    return size;
}

int32_t kernel_terminalColumns(int32_t descriptor) { return terminal_size(descriptor).ws_col; }
int32_t kernel_terminalRows(int32_t descriptor) { return terminal_size(descriptor).ws_row; }
