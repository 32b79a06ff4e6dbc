package dev.nts.build;

import dev.nts.analysis.Refusal;
import dev.nts.backend.shared.Backend;
import dev.nts.backend.shared.NativeBuilder;
import dev.nts.backend.shared.Plan;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Toolchain;
import dev.nts.backend.shared.Units;
import dev.nts.ir.Library;
import dev.nts.ir.Program;
import dev.nts.ir.text.StoredLibrary;
import dev.nts.memory.MemoryProvider;
import dev.nts.optimiser.Optimiser;
import dev.nts.optimiser.link.Goal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The library as it is when nothing is known about the program, compiled once for all such programs: an
 * outline for the optimiser, and a bundle of objects for the linker.
 */
final class PrebuiltLibrary {
    private final Installation installation;
    private final Cache cache;
    private final Stages stages;
    private final BuildOptions options;
    private final RuntimeLibrary runtime;
    private @Nullable String key;
    private @Nullable Library outline;
    private Optimiser.@Nullable Prebuilt built;

    PrebuiltLibrary(
            Installation installation, Cache cache, Stages stages, BuildOptions options, RuntimeLibrary runtime) {
        this.installation = installation;
        this.cache = cache;
        this.stages = stages;
        this.options = options;
        this.runtime = runtime;
    }

    Library outline() {
        if (outline == null) outline = loadOutline();
        return outline;
    }

    private Library loadOutline() {
        Path stored = cache.get("outlines", key(), file -> Files.write(file, StoredLibrary.write(build().outline())));
        try {
            return StoredLibrary.open(stored);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Path object(Toolchain toolchain, NativeBuilder builder, Backend backend) throws IOException {
        String objectKey = new Fingerprint()
                .add(key())
                .add(options.variant() + " " + backend.getClass().getName())
                .addModulesOf(MemoryProvider.class, Units.class, backend.getClass())
                .addFiles(installation.kernel())
                .add(toolchain.fingerprint())
                .finish();
        return cache.get("prebuilt", objectKey, file -> {
            Program mir = mir();
            options.memoryProvider().lower(mir);
            builder.buildBundle(Units.emit(mir, Plan.LIBRARY_APART, backend, options.variant()), file, stages::advance);
        });
    }

    /** For one back end, which may change it. */
    Program mir() {
        Program mir = build().mir();
        built = null;
        return mir;
    }

    String key() {
        if (key != null) return key;
        key = new Fingerprint()
                .add(runtime.key())
                .add(goal() + " " + options.validate() + " " + WindowsLibrary.isFor(target()))
                .addModulesOf(Refusal.class, Optimiser.class)
                .finish();
        return key;
    }

    /** An unoptimised program has the optimised library. */
    private Goal goal() {
        return options.optimise() ? options.goal() : Goal.SPEED;
    }

    private Target target() {
        return options.variant().target();
    }

    private Optimiser.Prebuilt build() {
        if (built != null) return built;
        built = Optimiser.prebuild(
                WindowsLibrary.ifFor(target(), runtime.open()), goal(), options.validate(), options.verify());
        var needed = Capabilities.calledBy(built.mir()).keySet();
        if (!needed.isEmpty())
            throw new IllegalStateException("a global leads to the capabilities " + needed + "; use namedExport");
        return built;
    }
}
