// The operating system.
#pragma once

#include "value.h"

// process.c

// Ends with a null pointer.
extern char **nts_arguments;

__attribute__((cold, noreturn)) void nts_fault(const char *message);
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
int64_t kernel_randomSeed(void);

// output.c

int32_t kernel_writeFile(int32_t descriptor, nts_value bytes, int32_t start, int32_t count);
int32_t kernel_writeOutput(nts_value bytes, int32_t start, int32_t count);
int32_t kernel_flushOutput(void);
bool kernel_isTerminal(int32_t descriptor);
int32_t kernel_terminalColumns(int32_t descriptor);
int32_t kernel_terminalRows(int32_t descriptor);

// clock.c

double kernel_wallClock(void);
double kernel_monotonicClock(void);
void kernel_sleep(double milliseconds);
int32_t kernel_timeZoneOffset(double seconds);
bool kernel_isDaylightTime(double seconds);
nts_value kernel_timeZoneIdentifier(void);

// signals.c

int32_t kernel_signalNumber(nts_value name);
int32_t kernel_watchSignal(int32_t number, bool watching);
int32_t kernel_awaitSignal(double milliseconds);
