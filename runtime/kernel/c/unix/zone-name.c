#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "instance.h"
#include "zones/table.h"

// TZ is a name or a path, perhaps after a colon. Without it, /etc/localtime links to the zone's
// file.
const char *nts_initial_zone(bool wants_variable) {
    NTS_STATE static char link[256];
    const char *zone = wants_variable ? getenv("TZ") : NULL;
    if (zone && *zone == ':') zone++;
    if (!zone) zone = "/etc/localtime";
    if (*zone != '/' || strstr(zone, "zoneinfo/")) return zone;
    ssize_t length = readlink(zone, NTS_OWN(link), sizeof link - 1);
    if (length <= 0) return zone;
    NTS_OWN(link)[length] = 0;
    return NTS_OWN(link);
}
