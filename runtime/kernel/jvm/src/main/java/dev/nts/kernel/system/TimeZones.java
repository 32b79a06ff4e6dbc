package dev.nts.kernel.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Intrinsics;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The local time zone, by the JVM's own tables. */
@Intrinsics
public final class TimeZones {
    /** A value of TZ such as EST5, which counts hours to the west. */
    private static final Pattern FIXED = Pattern.compile("(?:[A-Za-z]{3,}|<[^>]+>)([+-]?)(\\d\\d?)(?::(\\d\\d))?");

    private static volatile String name = "";
    private static volatile ZoneRules rules = ZoneOffset.UTC.getRules();

    static {
        choose(System.getenv("TZ"));
    }

    private TimeZones() {}

    public static void setTimeZone(byte[] zone) {
        int length = Bytes.length(zone);
        choose(length == 0 ? null : new String(zone, 0, length - 1, UTF_8));
    }

    private static void choose(@Nullable String variable) {
        name = variable == null ? ZoneId.systemDefault().getId() : variable.replaceFirst("^.*zoneinfo/|^:", "");
        rules = zoneNamed(name).getRules();
    }

    /** As the C library does, this takes what it does not know for UTC. */
    private static ZoneId zoneNamed(String zone) {
        if (ZoneId.getAvailableZoneIds().contains(zone)) return ZoneId.of(zone);
        if (zone.equals("EST") || zone.equals("MST") || zone.equals("HST")) return ZoneId.of(zone, ZoneId.SHORT_IDS);
        Matcher fixed = FIXED.matcher(zone);
        if (!fixed.matches()) return ZoneOffset.UTC;
        int minutes =
                Integer.parseInt(fixed.group(2)) * 60 + (fixed.group(3) == null ? 0 : Integer.parseInt(fixed.group(3)));
        return minutes > 18 * 60
                ? ZoneOffset.UTC
                : ZoneOffset.ofTotalSeconds(minutes * (fixed.group(1).equals("-") ? 60 : -60));
    }

    private static Instant moment(double seconds) {
        return Instant.ofEpochSecond((long) Math.floor(Math.max(-1e13, Math.min(seconds, 1e13))));
    }

    public static int timeZoneOffset(double seconds) {
        return rules.getOffset(moment(seconds)).getTotalSeconds();
    }

    public static boolean isDaylightTime(double seconds) {
        return rules.isDaylightSavings(moment(seconds));
    }

    public static byte[] timeZoneIdentifier() {
        return Bytes.of(name.startsWith("/") ? "" : name);
    }
}
