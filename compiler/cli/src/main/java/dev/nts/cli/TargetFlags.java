package dev.nts.cli;

import dev.nts.build.BackendChoice;
import dev.nts.build.BuildOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say what a program is for, and so what it may import. */
final class TargetFlags {
    @Option(names = "--backend", paramLabel = "NAME", description = "llvm, which needs clang, c, or jvm for a jar.")
    BackendChoice backend = BackendChoice.DEFAULT;

    @Option(
            names = {"--class-path", "-cp"},
            paramLabel = "JARS",
            split = ":",
            description = "Jars that a program for the JVM may import from. They are packed into its own.")
    List<Path> classPath = new ArrayList<>();

    BuildOptions applyTo(BuildOptions options) {
        return options.targeting(backend, classPath);
    }
}
