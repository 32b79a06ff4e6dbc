package dev.nts.build;

import dev.nts.analysis.Refusal;
import dev.nts.backend.c.CBackend;
import dev.nts.backend.jvm.JvmBackend;
import dev.nts.backend.llvm.LlvmBackend;
import dev.nts.backend.shared.Units;
import dev.nts.c.api.CApi;
import dev.nts.frontend.WarmChecker;
import dev.nts.memory.MemoryProvider;
import dev.nts.optimiser.Optimiser;
import org.jspecify.annotations.Nullable;

/** What builds with the same options can share, whatever their programs are. Each part is made on first use. */
final class Toolbox {
    private final Installation installation;
    private final BuildOptions options;
    private final RuntimeLibrary runtime;
    private final PrebuiltLibrary prebuilt;
    private final @Nullable WarmChecker checker;
    private @Nullable String compilerKey;

    /** @param checker null to start TypeScript for each build */
    Toolbox(
            Installation installation,
            Cache cache,
            Stages stages,
            BuildOptions options,
            @Nullable WarmChecker checker) {
        this.installation = installation;
        this.options = options;
        this.checker = checker;
        runtime = new RuntimeLibrary(installation, cache, stages);
        prebuilt = new PrebuiltLibrary(installation, cache, stages, options, runtime);
    }

    BuildOptions options() {
        return options;
    }

    RuntimeLibrary runtime() {
        return runtime;
    }

    PrebuiltLibrary prebuilt() {
        return prebuilt;
    }

    @Nullable
    WarmChecker checker() {
        return checker;
    }

    /** Changes with the compiler's code, its library and its kernel. */
    synchronized String compilerKey() {
        if (compilerKey != null) return compilerKey;
        compilerKey = new Fingerprint()
                .add(runtime.key())
                .addModulesOf(
                        Refusal.class,
                        Optimiser.class,
                        MemoryProvider.class,
                        CApi.class,
                        Units.class,
                        CBackend.class,
                        LlvmBackend.class,
                        JvmBackend.class,
                        Pipeline.class)
                .addFiles(options.targetsJvm() ? installation.jvmKernel() : installation.kernel())
                .finish();
        return compilerKey;
    }
}
