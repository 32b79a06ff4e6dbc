package dev.nts.conformance;

import dev.nts.conformance.Metadata.Negative;
import dev.nts.conformance.Metadata.Phase;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.Place;
import dev.nts.frontend.BatchReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Judges what happened to a test by its metadata. The reports are those of {@code conformance/host/host.ts}. */
final class Oracle {
    private static final String REPORT = "test262 host: ";
    private static final String COMPLETED = REPORT + "completed";
    private static final String THREW = REPORT + "threw ";
    private static final String ASYNC_COMPLETE = "Test262:AsyncTestComplete";
    private static final String ASYNC_FAILURE = "Test262:AsyncTestFailure:";

    /** In the messages of the errors of linking that the specification makes SyntaxErrors. */
    private static final List<String> LINK_ERRORS = List.of(" export named '", " is not valid JSON");

    private Oracle() {}

    /** Only a syntax error can satisfy a negative test; a refusal of anything else is a failure. */
    static Outcome ofRefusal(Metadata metadata, Path entry, List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            Place place = diagnostic.place();
            if (place != null && diagnostic.code().equals(BatchReader.SYNTAX_ERROR)) {
                Phase phase = entry.endsWith(place.file()) ? Phase.PARSE : Phase.RESOLUTION;
                return ofSyntaxError(metadata, phase, describe(diagnostic));
            }
            if (LINK_ERRORS.stream().anyMatch(diagnostic.cause()::contains)) {
                return ofSyntaxError(metadata, Phase.RESOLUTION, describe(diagnostic));
            }
        }
        return new Outcome.Failed("refused: " + describe(diagnostics.getFirst()));
    }

    static String describe(Diagnostic diagnostic) {
        Place place = diagnostic.place();
        String notes = diagnostic.notes().isEmpty() ? "" : " " + diagnostic.notes();
        String where = place == null
                ? ""
                : " (line " + place.line() + ": " + place.sourceLine().strip() + ")";
        return diagnostic.cause() + notes + where;
    }

    static Outcome ofSyntaxError(Metadata metadata, Phase phase, String message) {
        Negative found = new Negative(phase, "SyntaxError");
        return found.equals(metadata.negative()) ? Outcome.PASSED : new Outcome.Failed(found + ": " + message);
    }

    /** The failure of a test that should not have compiled, which then need not be run. */
    static Optional<Outcome> ofCompiled(Metadata metadata) {
        Negative negative = metadata.negative();
        if (negative == null || negative.phase() == Phase.RUNTIME) return Optional.empty();
        return Optional.of(new Outcome.Failed("expected " + negative + ", but it compiled"));
    }

    static Outcome ofRun(Metadata metadata, Execution run) {
        if (run.timedOut()) return new Outcome.Failed("timed out");
        if (run.exitCode() != 0) {
            return new Outcome.Failed("exit code " + run.exitCode() + ": " + String.join(" ", run.lines()));
        }
        return failure(metadata, run).<Outcome>map(Outcome.Failed::new).orElse(Outcome.PASSED);
    }

    private static Optional<String> failure(Metadata metadata, Execution run) {
        Optional<String> thrown = run.after(THREW);
        Negative negative = metadata.negative();
        if (negative != null) {
            boolean matches = thrown.filter(text -> text.startsWith(negative.type() + ": "))
                    .isPresent();
            return matches ? Optional.empty() : Optional.of("expected " + negative + ", got " + thrown.orElse("none"));
        }
        if (thrown.isPresent()) return thrown;
        if (!run.lines().contains(COMPLETED)) return Optional.of("did not complete: " + String.join(" ", run.lines()));
        if (!metadata.isAsync()) return Optional.empty();
        return run.after(ASYNC_FAILURE)
                .or(() -> run.lines().contains(ASYNC_COMPLETE) ? Optional.empty() : Optional.of("never called $DONE"));
    }
}
