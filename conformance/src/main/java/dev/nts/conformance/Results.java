package dev.nts.conformance;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.SortedMap;
import java.util.TreeMap;

/** The latest outcome of each test, kept as lines of path, status and detail with tabs between. */
final class Results {
    private static final int LONGEST_MESSAGE = 400;

    private final SortedMap<String, Outcome> outcomes = new TreeMap<>();

    /** Empty if there is no such file. */
    static Results read(Path file) throws IOException {
        var results = new Results();
        if (!Files.exists(file)) return results;
        for (String line : Files.readAllLines(file)) {
            String[] fields = line.split("\t", -1);
            results.outcomes.put(
                    fields[0],
                    switch (fields.length == 3 ? fields[1] : "") {
                        case "pass" -> Outcome.PASSED;
                        case "fail" -> new Outcome.Failed(fields[2]);
                        case "out" -> new Outcome.Excluded(Exclusion.valueOf(fields[2]));
                        default ->
                            throw new DiagnosticException(Diagnostic.error("'" + file + "' is damaged", "delete it"));
                    });
        }
        return results;
    }

    SortedMap<String, Outcome> outcomes() {
        return outcomes;
    }

    boolean failed(String test) {
        return outcomes.get(test) instanceof Outcome.Failed;
    }

    /** By a rename, so that a run that is stopped leaves the outcomes that it had. */
    void write(Path file) throws IOException {
        var text = new StringBuilder();
        outcomes.forEach((test, outcome) ->
                text.append(test).append('\t').append(spell(outcome)).append('\n'));
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        Files.write(partial, text.toString().getBytes(StandardCharsets.UTF_8));
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static String spell(Outcome outcome) {
        return switch (outcome) {
            case Outcome.Passed() -> "pass\t";
            case Outcome.Failed(String message) -> "fail\t" + oneLine(message);
            case Outcome.Excluded(Exclusion reason) -> "out\t" + reason;
        };
    }

    static String oneLine(String message) {
        return message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)).replaceAll("\\p{Cntrl}", " ");
    }
}
