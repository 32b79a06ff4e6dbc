package dev.nts.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The tests that are known to fail. In the file, an unindented line is a cause and the indented lines under
 * it are its tests.
 */
final class KnownFailures {
    static final String UNEXPLAINED = "Not yet explained";
    private static final String INDENT = "  ";
    private static final String NODE_MARK = " (Node fails too)";

    record Entry(String cause, boolean nodeFails) {}

    private final SortedMap<String, Entry> entries = new TreeMap<>();

    static KnownFailures parse(String text) {
        var known = new KnownFailures();
        String cause = UNEXPLAINED;
        for (String line : text.lines().filter(line -> !line.isBlank()).toList()) {
            if (Character.isWhitespace(line.charAt(0))) {
                known.entries.put(line.replace(NODE_MARK, "").strip(), new Entry(cause, line.contains(NODE_MARK)));
            } else {
                cause = line.strip();
            }
        }
        return known;
    }

    /** A line for each new failure, and for each listed test that does not fail. */
    List<String> surprises(SortedMap<String, Outcome> outcomes) {
        List<String> lines = new ArrayList<>();
        outcomes.forEach((test, outcome) -> {
            if (outcome instanceof Outcome.Failed(String message)) {
                if (!entries.containsKey(test)) lines.add("new failure: " + test + ": " + Results.oneLine(message));
            } else if (entries.containsKey(test)) {
                lines.add("no longer fails: " + test);
            }
        });
        return lines;
    }

    /** @param inNode Node's outcome for each test that now fails; those that were listed keep their causes */
    KnownFailures updated(Map<String, Outcome> inNode) {
        var known = new KnownFailures();
        inNode.forEach((test, outcome) -> {
            Entry old = entries.get(test);
            known.entries.put(
                    test, new Entry(old == null ? UNEXPLAINED : old.cause(), !outcome.equals(Outcome.PASSED)));
        });
        return known;
    }

    /** The tests of each cause. */
    SortedMap<String, List<String>> byCause() {
        SortedMap<String, List<String>> groups = new TreeMap<>();
        entries.forEach((test, entry) ->
                groups.computeIfAbsent(entry.cause(), _ -> new ArrayList<>()).add(test));
        return groups;
    }

    boolean failsInNode(String test) {
        Entry entry = entries.get(test);
        return entry != null && entry.nodeFails();
    }

    String text() {
        StringJoiner text = new StringJoiner("\n");
        byCause()
                .forEach((cause, tests) -> text.add(tests.stream()
                        .map(test -> INDENT + test + (failsInNode(test) ? NODE_MARK : "") + "\n")
                        .collect(Collectors.joining("", cause + "\n", ""))));
        return text.toString();
    }
}
