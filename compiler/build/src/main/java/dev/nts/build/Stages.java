package dev.nts.build;

import dev.nts.analysis.Refusal;
import dev.nts.analysis.RefusedException;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.FileProblems;
import dev.nts.diagnostics.Place;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.Origin;
import dev.nts.optimiser.PassFailure;
import dev.nts.snapshot.Snapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs a stage so that whatever goes wrong in it comes out as a diagnostic or an internal fault. */
final class Stages {
    @FunctionalInterface
    interface Work<T> {
        T run() throws IOException;
    }

    private final Progress progress;
    private final Places places;
    /** Stages nest, and the places of a failure must be renamed only once. */
    private @Nullable DiagnosticException reported;

    Stages(Progress progress, Places places) {
        this.progress = progress;
        this.places = places;
    }

    /** Lets later failures show lines of these sources. */
    void learn(Snapshot snapshot) {
        places.learn(snapshot);
    }

    void note(String finding) {
        progress.note(finding);
    }

    Places places() {
        return places;
    }

    void advance(int done, int total) {
        progress.advance(done, total);
    }

    <T> T run(String stage, Work<T> work) {
        progress.begin(stage);
        try {
            return work.run();
        } catch (DiagnosticException refusal) {
            throw refusal.equals(reported) ? refusal : report(places.relocate(refusal));
        } catch (RefusedException refused) {
            throw report(new DiagnosticException(
                    refused.refusals().stream().map(this::explain).toList()));
        } catch (PassFailure failure) {
            Place place = failure.origin().equals(Origin.GENERATED) ? null : places.of(failure.origin());
            throw new InternalFault(failure.pass(), place, failure);
        } catch (LocatedFault fault) {
            throw new InternalFault(
                    stage, fault.origin().equals(Origin.GENERATED) ? null : places.of(fault.origin()), fault);
        } catch (InternalFault explained) {
            throw explained;
        } catch (IOException failure) {
            throw fileProblem(failure);
        } catch (UncheckedIOException failure) {
            throw fileProblem(Objects.requireNonNull(failure.getCause()));
        } catch (OutOfMemoryError exhausted) {
            throw new DiagnosticException(Diagnostic.error(
                    "the compiler ran out of memory in " + stage, "give it more, as with NTS_JAVA_OPTIONS=-Xmx8g"));
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            throw new InternalFault(stage, null, failure);
        }
    }

    private DiagnosticException report(DiagnosticException failure) {
        reported = failure;
        return failure;
    }

    private static DiagnosticException fileProblem(IOException failure) {
        return new DiagnosticException(Diagnostic.error(
                FileProblems.describe(failure), "check the permissions and the free space on the disk"));
    }

    /** The compiler's own calls, which run a module's top level, have no name and point at its start. */
    private static boolean startsModule(Refusal.Step step) {
        return step.function().isEmpty() && step.at().line() == 1 && step.at().column() == 1;
    }

    private Diagnostic explain(Refusal refusal) {
        Diagnostic diagnostic = places.withImportChain(
                Diagnostic.error(places.of(refusal.at()), refusal.cause(), refusal.help()),
                refusal.at().file());
        String route = refusal.reachedThrough().stream()
                .filter(step -> !step.at().inLibrary() && !startsModule(step))
                .map(step -> (step.function().isEmpty() ? "a function" : step.function()) + " (" + places.of(step.at())
                        + ")")
                .collect(Collectors.joining(", then "));
        return route.isEmpty() ? diagnostic : diagnostic.withNote("reached through " + route);
    }
}
