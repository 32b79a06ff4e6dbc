package dev.nts.cli;

import dev.nts.build.Cache;
import dev.nts.build.Compiler;
import dev.nts.build.Installation;
import dev.nts.build.Progress;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The options of every command that compiles. */
final class CommonFlags {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help and exit.")
    boolean help;

    @Option(names = "--verify", hidden = true, description = "Verify the IR after every pass.")
    boolean verify;

    @Option(names = "--times", hidden = true, description = "Print each stage's time, and what the analysis proved.")
    boolean times;

    <T> T withCompiler(Function<Compiler, T> work) {
        if (times) {
            try (var stageTimes = new StageTimes(System.err)) {
                return work.apply(compiler(stageTimes));
            }
        }
        // Java cannot tell whether standard error is a terminal, so the launcher says.
        if (!Boolean.getBoolean("nts.terminal")) return work.apply(compiler(Progress.SILENT));
        try (var statusLine = new StatusLine(System.err)) {
            return work.apply(compiler(statusLine));
        }
    }

    static Compiler compiler(Progress progress) {
        return new Compiler(Installation.current(), Cache.forUser(), progress);
    }
}
