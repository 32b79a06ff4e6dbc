package dev.nts.build;

import dev.nts.memory.MemoryProvider;
import dev.nts.optimiser.Optimiser;

/**
 * The choices of a build.
 *
 * @param validate test at run time every fact that the analysis proved
 * @param verify check the IR after every pass
 * @param debugInfo keep symbols and line tables in the executable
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
        BackendChoice backend) {
    public enum Memory {
        TRACING,
        NOGC
    }

    public static final BuildOptions DEFAULTS =
            new BuildOptions(true, true, Memory.TRACING, false, false, false, false, false, BackendChoice.DEFAULT);

    BuildOptions checkingTypes(boolean checks) {
        return new BuildOptions(
                checks, optimise, memory, validate, stressGuards, stressCollector, verify, debugInfo, backend);
    }

    Optimiser.Options forOptimiser() {
        return new Optimiser.Options(optimise, validate, stressGuards, verify);
    }

    MemoryProvider memoryProvider() {
        return memory == Memory.NOGC ? MemoryProvider.NOGC : MemoryProvider.TRACING;
    }
}
