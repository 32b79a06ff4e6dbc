// What Windows tells of the process and the machine.
#include <string.h>
#include <wchar.h>

#include "windows/calls.h"

// After windows.h, whose types they use.
#include <ntsecapi.h>
#include <psapi.h>
#include <tlhelp32.h>

enum { LONGEST_PATH = 32768, LONGEST_NAME = 256 };

// It is in ntdll, and unlike GetVersionEx tells the truth to a program with no manifest.
LONG WINAPI RtlGetVersion(OSVERSIONINFOW *version);

void nts_exit(int code) { ExitProcess((UINT)code); }
bool nts_fill_entropy(void *bytes, size_t count) { return RtlGenRandom(bytes, (ULONG)count); }
nts_value kernel_platformName(void) { return nts_bytes_from("win32"); }
int32_t kernel_processId(void) { return (int32_t)GetCurrentProcessId(); }

nts_value kernel_environment(void) {
    wchar_t *pairs = GetEnvironmentStringsW();
    int length = 0;
    while (pairs[length]) length += (int)wcslen(pairs + length) + 1;
    int size = WideCharToMultiByte(CP_UTF8, 0, pairs, length, NULL, 0, NULL, NULL);
    nts_value bytes = kernel_newBytes(size);
    WideCharToMultiByte(CP_UTF8, 0, pairs, length, nts_elements(bytes), size, NULL, NULL);
    FreeEnvironmentStringsW(pairs);
    return bytes;
}

nts_value kernel_executablePath(void) {
    wchar_t path[LONGEST_PATH];
    return nts_bytes_from_wide(GetModuleFileNameW(NULL, path, LONGEST_PATH) > 0 ? path : L"");
}

nts_value kernel_currentDirectory(void) {
    wchar_t path[LONGEST_PATH];
    return nts_bytes_from_wide(GetCurrentDirectoryW(LONGEST_PATH, path) > 0 ? path : L"");
}

static double parent_id(void) {
    HANDLE processes = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry = {.dwSize = sizeof entry};
    BOOL found = Process32FirstW(processes, &entry);
    while (found && entry.th32ProcessID != GetCurrentProcessId())
        found = Process32NextW(processes, &entry);
    CloseHandle(processes);
    return found ? entry.th32ParentProcessID : 0;
}

// Users and groups have no numbers.
double kernel_processIdentity(int32_t which) { return which == 0 ? parent_id() : -1; }

static PROCESS_MEMORY_COUNTERS memory_in_use(void) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return memory;
}

void kernel_resourceUsage(nts_value figures) {
    enum { USER, SYSTEM, LARGEST_RESIDENT, FAULTS = 7, READS = 9, WRITES, COUNT = 16 };
    FILETIME started, ended, system = {0}, user = {0};
    GetProcessTimes(GetCurrentProcess(), &started, &ended, &system, &user);
    IO_COUNTERS transfers = {0};
    GetProcessIoCounters(GetCurrentProcess(), &transfers);
    PROCESS_MEMORY_COUNTERS memory = memory_in_use();
    double values[COUNT] = {
        [USER] = (double)(ticks_of(user) / 10),
        [SYSTEM] = (double)(ticks_of(system) / 10),
        [LARGEST_RESIDENT] = (double)(memory.PeakWorkingSetSize / KILOBYTE),
        [FAULTS] = memory.PageFaultCount,
        [READS] = (double)transfers.ReadOperationCount,
        [WRITES] = (double)transfers.WriteOperationCount,
    };
    nts_fill_bytes(figures, values, sizeof values);
}

// Windows has no load average, and Node gives zeros.
double kernel_machineFigure(int32_t which) {
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    if (which == NTS_TOTAL_MEMORY) return (double)memory.ullTotalPhys;
    if (which == NTS_FREE_MEMORY) return (double)memory.ullAvailPhys;
    if (which == NTS_RESIDENT_MEMORY) return (double)memory_in_use().WorkingSetSize;
    if (which == NTS_UPTIME) return (double)GetTickCount64() / 1000;
    return which == NTS_PROCESSORS ? GetActiveProcessorCount(ALL_PROCESSOR_GROUPS) : 0;
}

// As in 10.0.19045. It is written backwards from `end`.
static char *prepend_release(char *end) {
    OSVERSIONINFOW version = {.dwOSVersionInfoSize = sizeof version};
    RtlGetVersion(&version);
    end = nts_prepend_digits(end, version.dwBuildNumber);
    *--end = '.';
    end = nts_prepend_digits(end, version.dwMinorVersion);
    *--end = '.';
    return nts_prepend_digits(end, version.dwMajorVersion);
}

nts_value kernel_systemNames(void) {
    wchar_t wide[LONGEST_NAME] = {0};
    GetComputerNameExW(ComputerNameDnsHostname, wide, &(DWORD){LONGEST_NAME});
    FREED char *host = nts_to_narrow(wide);
    *wide = 0;
    RegGetValueW(HKEY_LOCAL_MACHINE, L"SOFTWARE\\Microsoft\\Windows NT\\CurrentVersion",
                 L"ProductName", RRF_RT_REG_SZ, NULL, wide, &(DWORD){sizeof wide});
    FREED char *product = nts_to_narrow(wide);
    char digits[40] = {0};
    char *release = prepend_release(digits + sizeof digits - 1);
    return nts_join_strings((char *[]){"Windows_NT", host, release, product, "x86_64", NULL});
}

// There is no shell.
nts_value kernel_userRecord(void) {
    wchar_t wide[LONGEST_PATH];
    if (!GetUserNameW(wide, &(DWORD){LONGEST_PATH})) return kernel_newBytes(0);
    FREED char *name = nts_to_narrow(wide);
    FREED char *home =
        nts_to_narrow(GetEnvironmentVariableW(L"USERPROFILE", wide, LONGEST_PATH) > 0 ? wide : L"");
    return nts_join_strings((char *[]){name, home, "", NULL});
}
