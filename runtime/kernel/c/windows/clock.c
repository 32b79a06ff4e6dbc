// Time, and which zone the machine is in.
#include <string.h>

#include "windows/calls.h"
#include "windows/zone-keys.h"
#include "zones/table.h"

double kernel_wallClock(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return (double)(ticks_of(now) - TICKS_BEFORE_1970) / (TICKS_PER_SECOND / 1000);
}

double kernel_monotonicClock(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart * 1000 / (double)frequency.QuadPart;
}

void kernel_sleep(double milliseconds) {
    if (milliseconds > 0) Sleep(wait_of(milliseconds));
}

static const char *machine_zone(void) {
    DYNAMIC_TIME_ZONE_INFORMATION zone = {0};
    GetDynamicTimeZoneInformation(&zone);
    FREED char *key = nts_to_narrow(zone.TimeZoneKeyName);
    for (const char *known = zone_keys; *known;) {
        const char *name = known + strlen(known) + 1;
        if (strcmp(known, key) == 0) return name;
        known = name + strlen(name) + 1;
    }
    return "UTC";
}

const char *nts_initial_zone(bool wants_variable) {
    NTS_STATE static char variable[MAX_PATH];
    DWORD length =
        wants_variable ? GetEnvironmentVariableA("TZ", NTS_OWN(variable), sizeof variable) : 0;
    return length > 0 && length < sizeof variable ? NTS_OWN(variable) : machine_zone();
}
