package dev.nts.metadata;

import com.google.gson.GsonBuilder;
import dev.nts.metadata.model.Host;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a run did. The names of these records' components are the keys of {@code --json}.
 *
 * @param sizes the metadata's first
 * @param declared the places that could not be bounded, and that the user answers for
 * @param why for each name that was asked about, the chain that kept it; empty if it was dropped
 */
public record Summary(
        String platform,
        List<Host.Size> sizes,
        Count names,
        Count classes,
        List<RuleSource> rules,
        List<String> declared,
        Map<String, List<String>> why,
        List<String> warnings,
        List<String> files) {
    private static final int MOST_RULES_SHOWN = 40;

    public record Count(long before, long after) {}

    /** @param bytes what the rule alone adds to what the analysis keeps */
    public record RuleCost(String rule, int matches, long bytes) {}

    /** @param bytes likewise for all its rules together, which overlap */
    public record RuleSource(String source, long bytes, List<RuleCost> rules) {}

    public String json() {
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(this) + "\n";
    }

    public String text() {
        List<String> lines = new ArrayList<>();
        sizes.forEach(size -> lines.add(change(size.what(), size.before(), size.after(), " bytes")));
        lines.add(change("names", names.before(), names.after(), ""));
        lines.add(change("classes", classes.before(), classes.after(), ""));
        rules.forEach(source -> describe(source, lines));
        declared.forEach(place -> lines.add("declared: " + place));
        files.forEach(file -> lines.add("wrote " + file));
        why.forEach((name, chain) -> {
            lines.add("\n" + name + (chain.isEmpty() ? " is not kept" : " is kept:"));
            chain.forEach(step -> lines.add("  " + step));
        });
        return String.join("\n", lines).replaceAll("[\\p{Cc}&&[^\n]]", "?") + "\n";
    }

    private static String change(String what, long before, long after, String unit) {
        return String.format(
                Locale.ROOT,
                "%-10s %,10d -> %,10d%s (%.1f%%)",
                what,
                before,
                after,
                unit,
                100.0 * after / Math.max(1, before));
    }

    private static void describe(RuleSource source, List<String> lines) {
        lines.add(String.format(
                Locale.ROOT, "\nthe rules of %s add %,d bytes; each alone:", source.source(), source.bytes()));
        source.rules().stream()
                .sorted(Comparator.comparing(RuleCost::bytes).reversed())
                .limit(MOST_RULES_SHOWN)
                .forEach(cost -> lines.add(String.format(
                        Locale.ROOT,
                        "  %,10d  %s%s",
                        cost.bytes(),
                        cost.rule(),
                        cost.matches() == 0 ? " (matches nothing)" : "")));
        if (source.rules().size() > MOST_RULES_SHOWN)
            lines.add("  and " + (source.rules().size() - MOST_RULES_SHOWN) + " more; see --json");
        lines.add("");
    }
}
