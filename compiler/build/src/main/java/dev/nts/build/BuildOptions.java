package dev.nts.build;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Variant;
import dev.nts.memory.MemoryProvider;
import dev.nts.optimiser.Optimiser;
import dev.nts.optimiser.link.Goal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The choices of a build, with every default filled in and known to go together. Only {@link BuildRequest#resolve}
 * makes one. Its text is part of the cache's key.
 *
 * @param libraryVersion of a C library, if its product has one in place of its package's
 * @param classPath the jars that a program for the JVM may import from
 */
public record BuildOptions(
        Host host,
        ProductKind product,
        Target target,
        BackendChoice backend,
        MemoryProvider memoryProvider,
        DebugProfile debug,
        Optional<String> libraryVersion,
        List<Path> classPath,
        Goal goal,
        boolean checkTypes,
        SelfChecks selfChecks) {
    public static final BuildOptions DEFAULTS = new BuildRequest().resolve();

    /**
     * The ways in which a build tests the compiler.
     *
     * @param validate test at run time every fact that the analysis proved
     * @param verify check the IR after every pass
     */
    public record SelfChecks(
            boolean validate, boolean stressGuards, boolean stressCollector, boolean verify, Variant.Probe probe) {
        public static final SelfChecks NONE = new SelfChecks(false, false, false, false, Variant.Probe.NONE);

        SelfChecks withoutCollector() {
            return new SelfChecks(validate, stressGuards, false, verify, Variant.Probe.NONE);
        }
    }

    public boolean optimise() {
        return goal != Goal.NOTHING;
    }

    public boolean validate() {
        return selfChecks.validate();
    }

    public boolean verify() {
        return selfChecks.verify();
    }

    public boolean targetsJvm() {
        return backend == BackendChoice.JVM;
    }

    /** What a program or C library of this name is called where it is to run. */
    public String fileName(String name) {
        return targetsJvm() ? name + ".jar" : target.fileName(product, name);
    }

    /** For jars that the build itself makes. */
    BuildOptions withClassPath(List<Path> jars) {
        return new BuildOptions(
                host,
                product,
                target,
                backend,
                memoryProvider,
                debug,
                libraryVersion,
                jars,
                goal,
                checkTypes,
                selfChecks);
    }

    Optimiser.Options forOptimiser() {
        return new Optimiser.Options(goal, validate(), selfChecks.stressGuards(), verify());
    }

    Variant variant() {
        Variant.Collector collector = switch (memoryProvider) {
            case TRACING -> Variant.Collector.TRACING;
            case RC_CYCLE -> Variant.Collector.COUNTING;
            case NOGC -> Variant.Collector.NONE;
        };
        return new Variant(
                target,
                product,
                collector,
                selfChecks.stressCollector(),
                selfChecks.probe(),
                debug == DebugProfile.LINE_TABLES);
    }
}
