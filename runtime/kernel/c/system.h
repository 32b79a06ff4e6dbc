// The operating system.
#pragma once

#include "value.h"

// The process

// Ends with a null pointer. Null in a library.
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
void kernel_fillRandom(nts_value bytes, int32_t start, int32_t count);
double kernel_processIdentity(int32_t which);
void kernel_resourceUsage(nts_value figures);
nts_value kernel_systemNames(void);
nts_value kernel_userRecord(void);
double kernel_machineFigure(int32_t which);

// The bounds of the stack that the system gave the calling thread. It grows down from the top.
void nts_thread_stack(uintptr_t *bottom, uintptr_t *top);

// The collector

double kernel_heapSize(void);

// Files

int32_t kernel_openFile(nts_value path, int32_t flags, int32_t mode);
int32_t kernel_closeFile(int32_t descriptor);
int32_t kernel_readSome(int32_t descriptor, nts_value bytes, int32_t start, int32_t count,
                        double position);
int32_t kernel_writeSome(int32_t descriptor, nts_value bytes, int32_t start, int32_t count,
                         double position);
int32_t kernel_fileStatus(int32_t descriptor, nts_value path, bool follow, nts_value fields);
int32_t kernel_checkAccess(nts_value path, int32_t mode);
int32_t kernel_makeDirectory(nts_value path, int32_t mode);
int32_t kernel_listDirectory(nts_value path, bool sorted, nts_value entries);
int32_t kernel_removeEntry(nts_value path, bool is_directory);
int32_t kernel_renameEntry(nts_value from, nts_value to);
int32_t kernel_makeLink(nts_value target, nts_value path, bool symbolic);
int32_t kernel_readLink(nts_value path, nts_value result);
int32_t kernel_realPath(nts_value path, nts_value result);
int32_t kernel_changeMode(int32_t descriptor, nts_value path, int32_t mode);
int32_t kernel_changeOwner(int32_t descriptor, nts_value path, bool follow, int32_t user,
                           int32_t group);
int32_t kernel_changeTimes(int32_t descriptor, nts_value path, bool follow, double accessed,
                           double modified);
int32_t kernel_resizeFile(int32_t descriptor, double size);
int32_t kernel_syncFile(int32_t descriptor);
int32_t kernel_changeDirectory(nts_value path);
int32_t kernel_setFileMask(int32_t mask);

// Output

int32_t kernel_writeFile(int32_t descriptor, nts_value bytes, int32_t start, int32_t count);
int32_t kernel_writeOutput(nts_value bytes, int32_t start, int32_t count);
int32_t kernel_flushOutput(void);
bool kernel_isTerminal(int32_t descriptor);
int32_t kernel_terminalColumns(int32_t descriptor);
int32_t kernel_terminalRows(int32_t descriptor);

// Time

double kernel_wallClock(void);
double kernel_monotonicClock(void);
void kernel_sleep(double milliseconds);
int32_t kernel_timeZoneOffset(double seconds);
bool kernel_isDaylightTime(double seconds);
nts_value kernel_timeZoneIdentifier(void);
void kernel_setTimeZone(nts_value zone);

// Signals

int32_t kernel_signalNumber(nts_value name);
int32_t kernel_watchSignal(int32_t number, bool watching);
int32_t kernel_awaitSignal(double milliseconds);
int32_t kernel_sendSignal(int32_t process, int32_t number);
