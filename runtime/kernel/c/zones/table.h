// The time zones that an executable carries where the system has none. The compiler's ZoneTable
// defines these, and the linker drops them unless the program uses local time.
#pragma once

#include "value.h"

// A stretch of time with one offset, from a moment in seconds since 1970 until the next one starts.
#define ZONE_PERIOD(start, offset, is_daylight)                                                    \
    ((int64_t)(start) * 0x1000000 + ((offset) + 0x400000) * 2 + (is_daylight))
// The start of a zone's first period, which stands for all earlier times too.
#define ZONE_DAWN (-0x4000000000)

NTS_INLINE int64_t period_start(int64_t period) { return period >> 24; }
NTS_INLINE int32_t period_offset(int64_t period) {
    return (int32_t)(period >> 1 & 0x7fffff) - 0x400000;
}
NTS_INLINE bool period_is_daylight(int64_t period) { return period & 1; }

// A change that comes every year once the periods have run out.
struct zone_rule {
    // From 1. The day may be less than that, and the month 13.
    int8_t month;
    int8_t earliest_day;
    // The change waits for this day of the week, counted from Sunday, unless it is negative.
    int8_t weekday;
    bool is_daylight;
    // From midnight UTC of that day.
    int32_t seconds;
    int32_t offset;
};

struct zone {
    int32_t first_period, period_count, first_rule, rule_count;
};

// Each is ended by a zero, and the last is empty.
extern const char zone_names[];
// In the order of their names.
extern const struct zone zones[];
extern const int64_t zone_periods[];
extern const struct zone_rule zone_rules[];

// Each system supplies this: the value of TZ if it is wanted and was given, and otherwise the name
// of the machine's own zone.
const char *nts_initial_zone(bool wants_variable);
