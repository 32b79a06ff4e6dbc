// The operating system.
#pragma once

#include "value.h"

// Ends with a null pointer.
extern char **nts_arguments;

__attribute__((cold, noreturn)) void nts_fault(const char *message);

// Waits if it must. Gives 0, or a negative errno.
int32_t nts_write_all(int32_t descriptor, const char *data, int32_t count);

int32_t kernel_writeFile(int32_t descriptor, nts_value bytes, int32_t start, int32_t count);
bool kernel_isTerminal(int32_t descriptor);
__attribute__((noreturn)) void kernel_exitProcess(int32_t code);
__attribute__((cold, noreturn)) void kernel_internalFault(nts_value message, int32_t start,
                                                          int32_t count);
nts_value kernel_commandLine(void);
nts_value kernel_environment(void);
nts_value kernel_executablePath(void);
nts_value kernel_currentDirectory(void);
int32_t kernel_processId(void);
nts_value kernel_platformName(void);
nts_value kernel_architectureName(void);
double kernel_wallClock(void);
double kernel_monotonicClock(void);
void kernel_sleep(double milliseconds);
int32_t kernel_timeZoneOffset(double seconds);
int64_t kernel_randomSeed(void);
