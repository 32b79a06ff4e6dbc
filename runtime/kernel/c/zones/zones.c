// The local time zone, from the table.
#include <string.h>

#include "buffers.h"
#include "pages.h"
#include "system.h"
#include "zones/table.h"

enum { SECONDS_PER_DAY = 86400, LONGEST_NAME = 63 };

NTS_STATE static struct {
    bool is_chosen;
    char name[LONGEST_NAME + 1];
    // Null for a zone that is not in the table.
    const struct zone *zone;
} state;
#define OWN NTS_OWN(state)

// A setting is a name, or a path in a system's database, perhaps after a colon.
static void choose(const char *setting) {
    static const char folder[] = "zoneinfo/";
    const char *found = strstr(setting, folder);
    const char *name = found ? found + strlen(folder) : setting + (*setting == ':');
    size_t length = smaller(strlen(name), LONGEST_NAME);
    memcpy(OWN.name, name, length);
    OWN.name[length] = 0;
    OWN.is_chosen = true;
    OWN.zone = NULL;
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Of a name such as JST-9 or <+0530>-5:30, which counts to the west. As to the C library, any other
// is UTC.
static int32_t fixed_offset(const char *name) {
    const char *at = name + strcspn(name, *name == '<' ? ">" : "+-0123456789");
    if (at - name < 3) return 0;
    at += *at == '>';
    int32_t sign = *at == '-' ? 1 : -1;
    at += *at == '-' || *at == '+';
    int32_t seconds = 0;
    for (int32_t unit = 3600; unit > 0 && is_digit(*at); unit /= 60) {
        int32_t count = *at++ - '0';
        if (is_digit(*at)) count = count * 10 + *at++ - '0';
        seconds += count * unit;
        at += *at == ':';
    }
    return sign * seconds;
}

static const char *current_name(void) {
    if (!OWN.is_chosen) choose(nts_initial_zone(true));
    return OWN.name;
}

// The search is put off until here, so that a program that only sets TZ is without the table.
static const struct zone *current_zone(void) {
    const char *wanted = current_name();
    const struct zone *zone = zones;
    for (const char *name = zone_names; *name && !OWN.zone; name += strlen(name) + 1, zone++) {
        if (strcmp(name, wanted) == 0) OWN.zone = zone;
    }
    return OWN.zone;
}

// Since 1970, for a year that is not negative. Counting from March puts each leap day last.
static int64_t day_number(int64_t year, int month, int day) {
    if (month < 3) {
        year--;
        month += 12;
    }
    return year * 365 + year / 4 - year / 100 + year / 400 + (153 * (month - 3) + 2) / 5 + day -
           719469;
}

static int64_t moment_of(const struct zone_rule *rule, int64_t year) {
    enum { THURSDAY = 4 };
    int64_t day = day_number(year, rule->month, rule->earliest_day);
    if (rule->weekday >= 0) day += (rule->weekday + 7 - (day + THURSDAY) % 7) % 7;
    return day * SECONDS_PER_DAY + rule->seconds;
}

// The last change by a rule up to the moment, if there has been one since `period` began.
static int64_t apply_rules(const struct zone *zone, int64_t period, int64_t moment) {
    enum { SECONDS_PER_MEAN_YEAR = 31556952 };
    int64_t latest = period_start(period);
    int64_t about = 1970 + moment / SECONDS_PER_MEAN_YEAR;
    for (int64_t year = about - 1; year <= about + 1; year++) {
        for (int32_t i = 0; i < zone->rule_count; i++) {
            const struct zone_rule *rule = &zone_rules[zone->first_rule + i];
            int64_t change = moment_of(rule, year);
            if (change <= latest || change > moment) continue;
            latest = change;
            period = ZONE_PERIOD(0, rule->offset, rule->is_daylight);
        }
    }
    return period;
}

// Only its offset and whether it is daylight time mean anything.
static int64_t period_at(double seconds) {
    const struct zone *zone = current_zone();
    if (!zone) return ZONE_PERIOD(0, fixed_offset(OWN.name), false);
    int64_t moment = nts_truncate(__builtin_floor(seconds));
    const int64_t *periods = zone_periods + zone->first_period;
    int32_t low = 0;
    for (int32_t high = zone->period_count; high - low > 1;) {
        int32_t middle = (low + high) / 2;
        if (period_start(periods[middle]) <= moment) low = middle;
        else high = middle;
    }
    return low == zone->period_count - 1 ? apply_rules(zone, periods[low], moment) : periods[low];
}

int32_t kernel_timeZoneOffset(double seconds) { return period_offset(period_at(seconds)); }
bool kernel_isDaylightTime(double seconds) { return period_is_daylight(period_at(seconds)); }

nts_value kernel_timeZoneIdentifier(void) {
    return nts_bytes_from(*current_name() == '/' ? "" : current_name());
}

void kernel_setTimeZone(nts_value zone) {
    choose(nts_length(zone) == 0 ? nts_initial_zone(false) : nts_elements(zone));
}
