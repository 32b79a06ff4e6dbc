package dev.nts.build;

import dev.nts.backend.c.CBackend;
import dev.nts.backend.c.NativeBuilder;
import dev.nts.backend.c.Toolchain;
import dev.nts.backend.c.Unit;
import dev.nts.ir.Library;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.optimiser.Optimiser;
import java.nio.file.Path;
import java.util.List;

/** The stages from HIR to an executable. Each method goes as far as it needs. */
final class LateStages {
    private final Installation installation;
    private final Cache cache;
    private final Stages stages;
    private final BuildOptions options;
    private final PrebuiltLibrary prebuilt;

    LateStages(Installation installation, Cache cache, Stages stages, BuildOptions options, RuntimeLibrary runtime) {
        this.prebuilt = new PrebuiltLibrary(installation, cache, stages, options, runtime);
        this.installation = installation;
        this.cache = cache;
        this.stages = stages;
        this.options = options;
    }

    Optimiser.Result optimise(Program hir, Library library) {

        Optimiser.Result result =
                stages.run("optimising", () -> Optimiser.run(hir, library, options.forOptimiser(), prebuilt::outline));
        stages.note("analysis: " + result.precision());
        Program mir = result.mir();
        return stages.run("managing memory", () -> {
            options.memoryProvider().lower(mir);
            if (options.verify()) Verifier.verifyMir(mir);
            return result;
        });
    }

    List<Unit> units(Optimiser.Result result) {
        CBackend.Plan apart = options.optimise() ? CBackend.Plan.LIBRARY_APART : CBackend.Plan.UNOPTIMISED;
        CBackend.Plan plan = result.usesPrebuilt() ? apart : CBackend.Plan.TOGETHER;
        return stages.run("generating C", () -> CBackend.emit(result.mir(), plan));
    }

    void link(Optimiser.Result result, Toolchain toolchain, Path executable) {
        List<Unit> units = units(result);
        var builder = new NativeBuilder(
                toolchain,
                installation.kernel(),
                cache.folder("objects"),
                new NativeBuilder.Options(collector(), options.debugInfo()));
        List<Path> objects = result.usesPrebuilt()
                ? List.of(stages.run("compiling the library", () -> prebuilt.object(toolchain, builder)))
                : List.of();
        stages.run("compiling C", () -> {
            builder.build(units, objects, executable, stages::advance);
            return executable;
        });
    }

    private NativeBuilder.Collector collector() {
        if (options.memory() == BuildOptions.Memory.NOGC) return NativeBuilder.Collector.NONE;
        return options.stressCollector() ? NativeBuilder.Collector.STRESS : NativeBuilder.Collector.TRACING;
    }
}
