package dev.nts.build;

import dev.nts.backend.shared.Backend;
import dev.nts.backend.shared.Companions;
import dev.nts.backend.shared.LibraryLinker;
import dev.nts.backend.shared.NativeBuilder;
import dev.nts.backend.shared.Plan;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Toolchain;
import dev.nts.backend.shared.Unit;
import dev.nts.backend.shared.Units;
import dev.nts.ir.Library;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.optimiser.Optimiser;
import dev.nts.optimiser.explain.Explanation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The stages from HIR to an executable. Each method goes as far as it needs. */
final class LateStages {
    private final Installation installation;
    private final Cache cache;
    private final Stages stages;
    private final BuildOptions options;
    private final PrebuiltLibrary prebuilt;

    LateStages(Installation installation, Cache cache, Stages stages, Toolbox toolbox) {
        this.prebuilt = toolbox.prebuilt();
        this.installation = installation;
        this.cache = cache;
        this.stages = stages;
        this.options = toolbox.options();
    }

    Optimiser.Result optimise(Program hir, Library library) {

        Optimiser.Result result = stages.run(
                "optimising",
                () -> Optimiser.run(
                        hir, WindowsLibrary.ifFor(target(), library), options.forOptimiser(), prebuilt::outline));
        stages.note("analysis: " + result.precision());
        // The JVM's own collector needs no barriers.
        if (options.targetsJvm()) return result;
        Program mir = result.mir();
        return stages.run("managing memory", () -> {
            options.memoryProvider().lower(mir);
            if (options.verify()) Verifier.verifyMir(mir);
            return result;
        });
    }

    Explanation explain(Program hir, Library library) {
        return stages.run(
                "optimising",
                () -> Optimiser.explain(
                        hir, WindowsLibrary.ifFor(target(), library), options.forOptimiser(), prebuilt::outline));
    }

    List<Unit> units(Optimiser.Result result, Toolchain toolchain) {
        return units(result, backend(toolchain));
    }

    private List<Unit> units(Optimiser.Result result, Backend backend) {
        Plan apart = options.optimise() ? Plan.LIBRARY_APART : Plan.UNOPTIMISED;
        Plan plan = result.usesPrebuilt() ? apart : Plan.TOGETHER;
        return stages.run("generating code", () -> Units.emit(result.mir(), plan, backend, options.variant()));
    }

    /** The one for the build's target. */
    Toolchain toolchain() {
        return Toolchain.require(System.getenv(), target());
    }

    private Target target() {
        return options.variant().target();
    }

    JvmStages jvm() {
        return new JvmStages(installation, cache, stages, prebuilt);
    }

    /** Writes an executable, or for the JVM a jar. */
    void link(Optimiser.Result result, Companions companions, Path file) {
        if (options.targetsJvm()) jvm().writeProgram(result, file);
        else
            link(
                    result,
                    companions,
                    (builder, objects, bundles) -> builder.linkExecutable(objects, bundles, companions, file));
    }

    void linkLibrary(Optimiser.Result result, CLibrary library, Companions companions, Path file) {
        link(
                result,
                companions,
                (builder, objects, bundles) -> new LibraryLinker(builder, library.fileName(), library.symbols())
                        .link(objects, bundles, companions, file));
    }

    private interface Linking {
        void run(NativeBuilder builder, List<Path> objects, List<Path> bundles) throws IOException;
    }

    private void link(Optimiser.Result result, Companions companions, Linking last) {
        Toolchain toolchain = toolchain();
        Backend backend = backend(toolchain);
        List<Unit> units = units(result, backend);
        NativeBuilder builder = builder(toolchain);
        List<Path> bundles = result.usesPrebuilt()
                ? List.of(stages.run("compiling the library", () -> prebuilt.object(toolchain, builder, backend)))
                : List.of();
        List<Path> objects = stages.run("compiling", () -> builder.compile(units, companions, stages::advance));
        String linking = target() == Target.HOST ? "linking" : "linking (the first time, zig builds the C library)";
        stages.run(linking, () -> {
            last.run(builder, objects, bundles);
            return objects;
        });
    }

    private Backend backend(Toolchain toolchain) {
        return stages.run("starting the back end", () -> options.backend().open(toolchain, builder(toolchain)));
    }

    private NativeBuilder builder(Toolchain toolchain) {
        return new NativeBuilder(toolchain, installation.kernel(), cache.folder("objects"), options.variant());
    }
}
