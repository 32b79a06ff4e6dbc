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

// The output timer's signal, or one that the program listens for, may interrupt a call.
#define ATTEMPT(call)                                                                              \
    ({                                                                                             \
        long attempted;                                                                            \
        do attempted = (call);                                                                     \
        while (attempted < 0 && errno == EINTR);                                                   \
        outcome(attempted);                                                                        \
    })
