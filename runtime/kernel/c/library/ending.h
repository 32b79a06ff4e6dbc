// How a program ends when the process is not its own.
#pragma once

#include "library/boundary.h"

// Null, or what gives back the instance's share of something that belongs to the process.
extern void (*nts_on_destroy)(void);

// Whether some instance has ended during this thread's outermost call.
extern _Thread_local int nts_is_ending __attribute__((tls_model("initial-exec")));
// For when C returns to a program that may have ended meanwhile.
void nts_end_if_ended(void);

// Returns from the current call. The instance then answers every call with this status.
__attribute__((cold, noreturn)) void nts_end_instance(enum nts_call_status status,
                                                      const char *message);
__attribute__((cold, noreturn)) void nts_exit_instance(int32_t code);
