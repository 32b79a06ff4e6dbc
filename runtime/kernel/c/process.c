// What the process is given, and how it ends.
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "buffers.h"
#include "collector.h"
#include "system.h"

enum { EXIT_INTERNAL_FAULT = 70 };

extern char **environ;
char **nts_arguments;

// The C library buffers nothing for us, so there is nothing for exit() to do.
void kernel_exitProcess(int32_t code) {
    kernel_flushOutput();
    if (NTS_SANITIZE || NTS_PAUSES) nts_report_heap();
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
    char path[PATH_MAX + 1] = {0};
    return nts_bytes_from(readlink("/proc/self/exe", path, PATH_MAX) < 0 ? nts_arguments[0] : path);
}

nts_value kernel_currentDirectory(void) {
    char path[PATH_MAX];
    return nts_bytes_from(getcwd(path, sizeof path) ? path : "");
}

int32_t kernel_processId(void) { return getpid(); }

#ifdef __linux__
nts_value kernel_platformName(void) { return nts_bytes_from("linux"); }
#endif

#if defined(__x86_64__)
nts_value kernel_architectureName(void) { return nts_bytes_from("x64"); }
#elif defined(__aarch64__)
nts_value kernel_architectureName(void) { return nts_bytes_from("arm64"); }
#endif

void kernel_fillRandom(nts_value bytes, int32_t start, int32_t count) {
    enum { MOST_PER_CALL = 256 };
    for (int64_t done = 0; done < count; done += MOST_PER_CALL) {
        size_t size = count - done < MOST_PER_CALL ? (size_t)(count - done) : MOST_PER_CALL;
        if (getentropy(nts_byte_at(bytes, start + (int32_t)done), size) != 0)
            nts_fault("the system has no source of randomness");
    }
}

int64_t kernel_randomSeed(void) {
    int64_t seed;
    if (getentropy(&seed, sizeof seed) != 0) nts_fault("the system has no source of randomness");
    return seed;
}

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
                       usage.ru_maxrss,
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
    return join_strings((char *[]){names.sysname, names.nodename, names.release, names.version,
                                   names.machine, NULL});
}

nts_value kernel_userRecord(void) {
    struct passwd *user = getpwuid(geteuid());
    if (!user) return kernel_newBytes(0);
    return join_strings((char *[]){user->pw_name, user->pw_dir, user->pw_shell, NULL});
}
