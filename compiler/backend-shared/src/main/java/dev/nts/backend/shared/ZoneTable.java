package dev.nts.backend.shared;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The JDK's time zones as the C that the kernel's zones/table.h declares, for systems that have no database. */
final class ZoneTable {
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int DAYS_PER_WEEK = 7;

    /** Names of the IANA database that the JDK leaves out, and zones that keep the same time. */
    private static final Map<String, String> ALIASES = Map.of(
            "EST", "America/Panama",
            "MST", "America/Phoenix",
            "HST", "Pacific/Honolulu",
            "ROC", "Asia/Taipei",
            "GMT+0", "Etc/GMT",
            "GMT-0", "Etc/GMT");

    private final List<String> periods = new ArrayList<>();
    private final List<String> rules = new ArrayList<>();
    private final Map<ZoneRules, String> entries = new HashMap<>();

    private ZoneTable() {}

    static Unit unit() {
        SortedMap<String, String> zones = new TreeMap<>(ALIASES);
        ZoneId.getAvailableZoneIds().forEach(name -> zones.put(name, name));
        ZoneTable table = new ZoneTable();
        List<String> entries = zones.values().stream()
                .map(id -> table.entries.computeIfAbsent(ZoneId.of(id).getRules(), table::add))
                .toList();
        String source = "#include \"zones/table.h\"\n"
                + "const char zone_names[] = \"" + String.join("\\000", zones.keySet()) + "\\000\";\n"
                + array("struct zone zones", entries)
                + array("int64_t zone_periods", table.periods)
                + array("struct zone_rule zone_rules", table.rules);
        return new Unit("zone-table.c", Unit.Language.C, source, Unit.Effort.NONE);
    }

    private static String array(String declaration, List<String> items) {
        return "const " + declaration + "[] = {\n" + String.join(",\n", items) + "};\n";
    }

    private String add(ZoneRules zone) {
        int firstPeriod = periods.size();
        int firstRule = rules.size();
        periods.add("ZONE_PERIOD(ZONE_DAWN, " + zone.getOffset(Instant.MIN).getTotalSeconds() + ", 0)");
        for (ZoneOffsetTransition change : zone.getTransitions()) {
            periods.add("ZONE_PERIOD(" + change.toEpochSecond() + ", "
                    + change.getOffsetAfter().getTotalSeconds() + ", "
                    + zone.isDaylightSavings(change.getInstant()) + ")");
        }
        zone.getTransitionRules().forEach(rule -> rules.add(spell(rule)));
        return "{" + firstPeriod + ", " + (periods.size() - firstPeriod) + ", " + firstRule + ", "
                + (rules.size() - firstRule) + "}";
    }

    /** A day that is counted back from the end of a month becomes one that comes before the next month's first. */
    private static String spell(ZoneOffsetTransitionRule rule) {
        int day = rule.getDayOfMonthIndicator();
        boolean hasWeekday = rule.getDayOfWeek() != null;
        int month = rule.getMonth().getValue() + (day < 0 ? 1 : 0);
        int earliestDay = day > 0 ? day : day + 1 - (hasWeekday ? DAYS_PER_WEEK - 1 : 0);
        int weekday = hasWeekday ? rule.getDayOfWeek().getValue() % DAYS_PER_WEEK : -1;
        boolean isDaylight = !rule.getOffsetAfter().equals(rule.getStandardOffset());
        return "{" + month + ", " + earliestDay + ", " + weekday + ", " + isDaylight + ", " + secondsInUtc(rule) + ", "
                + rule.getOffsetAfter().getTotalSeconds() + "}";
    }

    private static int secondsInUtc(ZoneOffsetTransitionRule rule) {
        LocalTime time = rule.getLocalTime();
        int ahead = switch (rule.getTimeDefinition()) {
            case UTC -> 0;
            case WALL -> rule.getOffsetBefore().getTotalSeconds();
            case STANDARD -> rule.getStandardOffset().getTotalSeconds();
        };
        return (rule.isMidnightEndOfDay() ? SECONDS_PER_DAY : time.toSecondOfDay()) - ahead;
    }
}
