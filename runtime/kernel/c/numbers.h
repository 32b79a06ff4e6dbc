// Linux's numbers on x86-64, which are those of kernel.d.ts on every target.
#pragma once

// Those of C and POSIX that macOS and WASI both have.
#define EACH_ERROR(ERROR)                                                                          \
    ERROR(EPERM, 1)                                                                                \
    ERROR(ENOENT, 2)                                                                               \
    ERROR(ESRCH, 3)                                                                                \
    ERROR(EINTR, 4)                                                                                \
    ERROR(EIO, 5)                                                                                  \
    ERROR(ENXIO, 6)                                                                                \
    ERROR(E2BIG, 7)                                                                                \
    ERROR(ENOEXEC, 8)                                                                              \
    ERROR(EBADF, 9) ERROR(EAGAIN, 11) ERROR(ENOMEM, 12) ERROR(EACCES, 13) ERROR(EFAULT, 14)        \
        ERROR(EBUSY, 16) ERROR(EEXIST, 17) ERROR(EXDEV, 18) ERROR(ENODEV, 19) ERROR(ENOTDIR, 20)   \
            ERROR(EISDIR, 21) ERROR(EINVAL, 22) ERROR(ENFILE, 23) ERROR(EMFILE, 24)                \
                ERROR(ENOTTY, 25) ERROR(ETXTBSY, 26) ERROR(EFBIG, 27) ERROR(ENOSPC, 28)            \
                    ERROR(ESPIPE, 29) ERROR(EROFS, 30) ERROR(EMLINK, 31) ERROR(EPIPE, 32)          \
                        ERROR(ERANGE, 34) ERROR(ENAMETOOLONG, 36) ERROR(ENOSYS, 38)                \
                            ERROR(ENOTEMPTY, 39) ERROR(ELOOP, 40) ERROR(EOVERFLOW, 75)             \
                                ERROR(EILSEQ, 84) ERROR(ENOTSUP, 95) ERROR(ECONNRESET, 104)        \
                                    ERROR(ENOBUFS, 105) ERROR(ENOTCONN, 107) ERROR(ETIMEDOUT, 110) \
                                        ERROR(ESTALE, 116) ERROR(EDQUOT, 122)                      \
                                            ERROR(ECANCELED, 125)

#define EACH_OPEN_FLAG(FLAG)                                                                       \
    FLAG(O_CREAT, 0100)                                                                            \
    FLAG(O_EXCL, 0200)                                                                             \
    FLAG(O_NOCTTY, 0400)                                                                           \
    FLAG(O_TRUNC, 01000)                                                                           \
    FLAG(O_APPEND, 02000)                                                                          \
    FLAG(O_NONBLOCK, 04000)                                                                        \
    FLAG(O_DSYNC, 010000)                                                                          \
    FLAG(O_DIRECTORY, 0200000) FLAG(O_NOFOLLOW, 0400000) FLAG(O_SYNC, 04010000)

// Those that macOS has too.
#define EACH_SIGNAL(SIGNAL)                                                                        \
    SIGNAL(SIGHUP, 1)                                                                              \
    SIGNAL(SIGINT, 2)                                                                              \
    SIGNAL(SIGQUIT, 3)                                                                             \
    SIGNAL(SIGILL, 4)                                                                              \
    SIGNAL(SIGTRAP, 5)                                                                             \
    SIGNAL(SIGABRT, 6)                                                                             \
    SIGNAL(SIGIOT, 6)                                                                              \
    SIGNAL(SIGBUS, 7)                                                                              \
    SIGNAL(SIGFPE, 8) SIGNAL(SIGKILL, 9) SIGNAL(SIGUSR1, 10) SIGNAL(SIGSEGV, 11)                   \
        SIGNAL(SIGUSR2, 12) SIGNAL(SIGPIPE, 13) SIGNAL(SIGALRM, 14) SIGNAL(SIGTERM, 15)            \
            SIGNAL(SIGCHLD, 17) SIGNAL(SIGCONT, 18) SIGNAL(SIGSTOP, 19) SIGNAL(SIGTSTP, 20)        \
                SIGNAL(SIGTTIN, 21) SIGNAL(SIGTTOU, 22) SIGNAL(SIGURG, 23) SIGNAL(SIGXCPU, 24)     \
                    SIGNAL(SIGXFSZ, 25) SIGNAL(SIGVTALRM, 26) SIGNAL(SIGPROF, 27)                  \
                        SIGNAL(SIGWINCH, 28) SIGNAL(SIGIO, 29) SIGNAL(SIGSYS, 31)

#define LINUX_NUMBER(name, number) LINUX_##name = number,

enum { EACH_ERROR(LINUX_NUMBER) };
enum { EACH_OPEN_FLAG(LINUX_NUMBER) };
enum { EACH_SIGNAL(LINUX_NUMBER) };
enum { LINUX_O_RDONLY, LINUX_O_WRONLY, LINUX_O_RDWR, LINUX_O_ACCMODE, LINUX_O_DIRECT = 040000 };

// Node calls it UNKNOWN.
enum { UNKNOWN_ERROR = 4094 };
