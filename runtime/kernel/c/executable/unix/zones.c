// The local time zone, from the system's database. The C library has one for the whole process, so
// a library of ours carries a table instead.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "buffers.h"
#include "system.h"
#include "zones/table.h"

static struct tm local_time(double seconds) {
    time_t moment = nts_truncate(__builtin_floor(seconds));
    struct tm local;
    return localtime_r(&moment, &local) ? local : (struct tm){0};
}

int32_t kernel_timeZoneOffset(double seconds) { return (int32_t)local_time(seconds).tm_gmtoff; }
bool kernel_isDaylightTime(double seconds) { return local_time(seconds).tm_isdst > 0; }

nts_value kernel_timeZoneIdentifier(void) {
    static const char folder[] = "zoneinfo/";
    const char *zone = nts_initial_zone(true);
    const char *found = strstr(zone, folder);
    if (found) return nts_bytes_from(found + strlen(folder));
    return nts_bytes_from(*zone == '/' ? "" : zone);
}

void kernel_setTimeZone(nts_value zone) {
    if (nts_length(zone) == 0) unsetenv("TZ");
    else setenv("TZ", nts_elements(zone), true);
    tzset();
}
