package dev.nts.build;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Variant;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.memory.MemoryProvider;
import dev.nts.optimiser.Optimiser;
import java.nio.file.Path;
import java.util.List;

/**
 * The choices of a build.
 *
 * @param validate test at run time every fact that the analysis proved
 * @param verify check the IR after every pass
 * @param debugInfo keep symbols and line tables in the executable
 * @param classPath the jars that a program for the JVM may import from
 */
public record BuildOptions(
        boolean checkTypes,
        boolean optimise,
        Memory memory,
        boolean validate,
        boolean stressGuards,
        boolean stressCollector,
        boolean verify,
        boolean debugInfo,
        BackendChoice backend,
        List<Path> classPath,
        Target target,
        ProductKind product,
        Variant.Probe probe) {
    public enum Memory {
        TRACING,
        RC_CYCLE,
        NOGC
    }

    public static final BuildOptions DEFAULTS = new BuildOptions(
            true,
            true,
            Memory.TRACING,
            false,
            false,
            false,
            false,
            false,
            BackendChoice.DEFAULT,
            List.of(),
            Target.HOST,
            ProductKind.EXECUTABLE,
            Variant.Probe.NONE);

    public BuildOptions {
        if (backend != BackendChoice.JVM && !classPath.isEmpty()) {
            throw new DiagnosticException(
                    Diagnostic.error("only a program for the JVM has a class path", "add --backend jvm"));
        }
        if (backend == BackendChoice.JVM && (memory != Memory.TRACING || stressCollector)) {
            throw new DiagnosticException(Diagnostic.error(
                    "--memory and --stress-collector choose a native collector, and the JVM uses its own",
                    "leave them out, or choose another back end"));
        }
    }

    public BuildOptions targeting(BackendChoice other, List<Path> jars) {
        return new BuildOptions(
                checkTypes,
                optimise,
                memory,
                validate,
                stressGuards,
                stressCollector,
                verify,
                debugInfo,
                other,
                jars,
                target,
                product,
                probe);
    }

    BuildOptions onJvm(List<Path> jars) {
        return targeting(BackendChoice.JVM, jars);
    }

    public BuildOptions checkingTypes(boolean checks) {
        return new BuildOptions(
                checks,
                optimise,
                memory,
                validate,
                stressGuards,
                stressCollector,
                verify,
                debugInfo,
                backend,
                classPath,
                target,
                product,
                probe);
    }

    Optimiser.Options forOptimiser() {
        return new Optimiser.Options(optimise, validate, stressGuards, verify);
    }

    boolean targetsJvm() {
        return backend == BackendChoice.JVM;
    }

    Variant variant() {
        Variant.Collector collector = switch (memory) {
            case TRACING -> Variant.Collector.TRACING;
            case RC_CYCLE -> Variant.Collector.COUNTING;
            case NOGC -> Variant.Collector.NONE;
        };
        return new Variant(target, product, collector, stressCollector, probe, debugInfo);
    }

    MemoryProvider memoryProvider() {
        return switch (memory) {
            case TRACING -> MemoryProvider.TRACING;
            case RC_CYCLE -> MemoryProvider.RC_CYCLE;
            case NOGC -> MemoryProvider.NOGC;
        };
    }
}
