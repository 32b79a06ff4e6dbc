package dev.nts.cli;

import dev.nts.build.Cache;
import dev.nts.build.InternalFault;
import dev.nts.build.report.FailureLog;
import dev.nts.build.report.FailureReport;
import dev.nts.build.report.Redactor;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Renderer;
import java.util.List;

/** Shows the user why a command failed, and keeps that for {@code nts report}. */
final class Failures {
    /** A long list scrolls the first errors, which usually cause the rest, out of sight. */
    private static final int MAX_DIAGNOSTICS = 50;

    private Failures() {}

    static List<Diagnostic> diagnosticsOf(Exception failure) {
        return failure instanceof DiagnosticException refusal
                ? refusal.diagnostics()
                : List.of(faultOf(failure).diagnostic());
    }

    private static InternalFault faultOf(Exception failure) {
        return failure instanceof InternalFault known ? known : new InternalFault("nts", null, failure);
    }

    /** @param command its name and its options, without their values; empty if the failure is not a build's */
    static void report(Exception failure, List<String> command) {
        List<Diagnostic> diagnostics = diagnosticsOf(failure);
        InternalFault fault = failure instanceof DiagnosticException ? null : faultOf(failure);
        int shown = Math.min(diagnostics.size(), MAX_DIAGNOSTICS);
        System.err.print(Renderer.render(diagnostics.subList(0, shown)));
        if (diagnostics.size() > 1) {
            System.err.println("\n" + diagnostics.size() + " errors"
                    + (shown < diagnostics.size() ? ", " + shown + " shown" : ""));
        }
        if (fault != null && System.getenv("NTS_STACK_TRACE") != null) fault.printStackTrace(System.err);
        if (!command.isEmpty())
            new FailureLog(Cache.forUser()).keep(FailureReport.of(command, diagnostics, fault, Redactor.forUser()));
    }
}
