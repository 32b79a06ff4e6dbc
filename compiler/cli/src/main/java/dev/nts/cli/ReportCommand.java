package dev.nts.cli;

import dev.nts.build.Cache;
import dev.nts.build.Doctor;
import dev.nts.build.Installation;
import dev.nts.build.report.FailureLog;
import dev.nts.build.report.FailureReport;
import dev.nts.build.report.Redactor;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "report",
        description = "Describe the last failed build in this folder, ready to file. It sends nothing.")
final class ReportCommand implements Runnable {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Where to save it (default: nts-report-SIGNATURE.md).")
    @Nullable
    Path output;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help and exit.")
    boolean help;

    @Override
    public void run() {
        Cache cache = Cache.forUser();
        FailureReport failure = new FailureLog(cache)
                .last()
                .orElseThrow(() -> new DiagnosticException(Diagnostic.error(
                        "no build has failed in this folder",
                        "run the command that fails, and then `nts report` in the same folder")));
        String text =
                failure.markdown(Main.VERSION, new Doctor(Installation.current(), cache).examine(), Redactor.forUser());
        Path file = output == null ? Path.of("nts-report-" + failure.signature() + ".md") : output;
        System.out.print(text);
        FailureReport.save(text, file);
        System.err.println("\nSaved as " + file + ". Nothing was sent: read it, and attach it to an issue.");
    }
}
