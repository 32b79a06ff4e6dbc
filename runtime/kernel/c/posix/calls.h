// For calling a POSIX system, whose numbers need not be Linux's.
#pragma once

#include <errno.h>

#include "buffers.h"
#include "platform.h"

// The errno of the call that has just failed, as a negative number of Linux's.
int32_t nts_failure(void);
// The system's own flags of open().
int nts_open_flags(int32_t flags);

NTS_INLINE int32_t outcome(long result) { return result < 0 ? nts_failure() : (int32_t)result; }
NTS_INLINE const char *text(nts_value path) { return nts_elements(path); }

// Declares `name` as a path to give to the system, or returns the failure that it leads to.
#ifdef __wasi__
#include "wasi/paths.h"
#define TAKE_PATH(name, path)                                                                      \
    char name##_room[PATH_MAX];                                                                    \
    const char *name = nts_settled_path(text(path), name##_room);                                  \
    if (!name) return nts_failure()
#else
#define TAKE_PATH(name, path) const char *name = text(path)
#endif

// The output timer's signal, or one that the program listens for, may interrupt a call.
#define ATTEMPT(call)                                                                              \
    ({                                                                                             \
        long attempted;                                                                            \
        do attempted = (call);                                                                     \
        while (attempted < 0 && errno == EINTR);                                                   \
        outcome(attempted);                                                                        \
    })
