package dev.nts.conformance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills the template of {@code docs/compatibility.md} from the outcomes of the whole suite. */
record CompatibilityPage(SortedMap<String, Outcome> outcomes, KnownFailures known) {
    /** Areas with fewer files share a row. */
    private static final int SMALLEST_AREA = 300;

    String fill(String template) {
        return template.replace("{{summary}}", Tally.of(outcomes.values()).toString())
                .replace("{{areas}}", areas())
                .replace("{{exclusions}}", exclusions())
                .replace("{{proposals}}", Exclusion.PROPOSALS.stream().collect(Collectors.joining("`, `", "`", "`")))
                .replace("{{failures}}", failures());
    }

    private String areas() {
        Map<String, Long> sizes = outcomes.keySet().stream()
                .collect(Collectors.groupingBy(CompatibilityPage::folderOf, Collectors.counting()));
        SortedMap<String, List<Outcome>> areas = new TreeMap<>();
        outcomes.forEach((test, outcome) -> {
            boolean isLarge = sizes.getOrDefault(folderOf(test), 0L) >= SMALLEST_AREA;
            areas.computeIfAbsent(areaOf(test, isLarge), _ -> new ArrayList<>()).add(outcome);
        });
        StringJoiner rows = new StringJoiner("\n");
        areas.forEach((area, list) -> {
            Tally tally = Tally.of(list);
            rows.add(row(area, tally.all(), tally.inScope(), tally.passed(), tally.rateInScope(), tally.rateOverAll()));
        });
        return rows.toString();
    }

    private static String areaOf(String test, boolean isInLargeFolder) {
        String top = test.substring(0, test.indexOf('/'));
        if (!top.equals("built-ins") && !top.equals("language")) return top;
        return isInLargeFolder ? folderOf(test) : top + "/…";
    }

    private static String folderOf(String test) {
        return Stream.of(test.split("/", -1)).limit(2).collect(Collectors.joining("/"));
    }

    private String exclusions() {
        return Stream.of(Exclusion.values())
                .map(reason -> row(
                        reason.title,
                        Collections.frequency(outcomes.values(), new Outcome.Excluded(reason)),
                        reason.rule))
                .collect(Collectors.joining("\n"));
    }

    private String failures() {
        return known.byCause().entrySet().stream()
                .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
                .map(group -> row(
                        group.getKey(),
                        group.getValue().size(),
                        group.getValue().stream().filter(known::failsInNode).count()))
                .collect(Collectors.joining("\n"));
    }

    private static String row(Object... cells) {
        return Stream.of(cells)
                .map(cell -> cell instanceof Number count
                        ? String.format(Locale.ROOT, "%,d", count.longValue())
                        : cell.toString())
                .map(cell -> cell.replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |"));
    }
}
