// How a program ends when the process is not its own.
#pragma once

#include "library/boundary.h"

// Null, or what gives back the instance's share of something that belongs to the process.
extern void (*nts_on_destroy)(void);

// Returns from the current call. The instance then answers every call with this status.
__attribute__((cold, noreturn)) void nts_end_instance(enum nts_call_status status,
                                                      const char *message);
__attribute__((cold, noreturn)) void nts_exit_instance(int32_t code);
