package dev.nts.build;

import dev.nts.backend.shared.Companions;
import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Toolchain;
import dev.nts.backend.shared.Unit;
import dev.nts.c.api.CApi;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.Frontend;
import dev.nts.frontend.Project;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.ir.text.IrText;
import dev.nts.lowering.Lowering;
import dev.nts.lowering.modules.HostModules;
import dev.nts.optimiser.Optimiser;
import dev.nts.optimiser.explain.Explanation;
import dev.nts.snapshot.Placement;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SnapshotWriter;
import dev.nts.snapshot.SourceModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One program's way through the stages. Making it runs the frontend; each method goes as far as it needs. */
final class Pipeline {
    private static final Executor BACKGROUND =
            task -> Thread.ofPlatform().daemon().start(task);

    private final LateStages late;
    private final Cache cache;
    private final Stages stages;
    private final BuildOptions options;
    private final RuntimeLibrary runtime;
    private final Toolbox toolbox;
    private final Frontend.Sources sources;
    private final @Nullable JavaTarget java;
    private final CTarget c;
    private final Capabilities capabilities;
    private final @Nullable CApi cApi;
    private @Nullable Program lowered;

    Pipeline(
            Installation installation,
            Cache cache,
            Stages stages,
            Project project,
            Toolbox toolbox,
            @Nullable JavaTarget java) {
        this.java = java;
        this.cache = cache;
        this.stages = stages;
        this.toolbox = toolbox;
        this.options = toolbox.options();
        this.c = new CTarget(installation, cache, options);
        this.capabilities = new Capabilities(installation, options);
        this.runtime = toolbox.runtime();
        this.late = new LateStages(installation, cache, stages, toolbox);
        // The frontend mostly waits for TypeScript. If preloading fails, opening the library meets the same failure.
        var _ = CompletableFuture.runAsync(toolbox::compilerKey, BACKGROUND).thenRunAsync(runtime::preload, BACKGROUND);
        boolean isLibrary = options.host() == Host.C_PROGRAM || options.host() == Host.JAVA_PROGRAM;
        this.sources = stages.run(
                "checking",
                () -> new Frontend(installation.typescript(), c, toolbox.checker())
                        .readProgram(project, options.checkTypes(), java, isLibrary));
        stages.learn(sources.snapshot());
        this.cApi = options.product().isLibrary() ? stages.run("planning the C API", this::planCApi) : null;
    }

    private CApi planCApi() {
        Snapshot snapshot = sources.snapshot();
        return CApi.of(
                Objects.requireNonNull(sources.api()),
                snapshot.module(snapshot.entry()).source().place(0, 0));
    }

    Set<Path> inputs() {
        return Stream.of(sources.inputs(), options.classPath(), c.inputs())
                .flatMap(Collection::stream)
                .collect(Collectors.toSet());
    }

    int check() {
        optimised();
        return sources.snapshot().modules().size();
    }

    String explain(Compiler.ExplainOptions wanted) {
        Explanation all = late.explain(hir(), runtime.open());
        Set<String> hidden = sources.snapshot().modules().stream()
                .filter(module -> module.isInPackage() && !wanted.packages())
                .map(SourceModule::path)
                .collect(Collectors.toSet());
        List<Explanation.Finding> shown = all.findings().stream()
                .filter(finding -> !hidden.contains(finding.at().file()))
                .toList();
        var report = new ExplanationReport(new Explanation(all.coarseBecause(), shown, all.parts()), stages.places());
        return wanted.json() ? report.json() : report.text();
    }

    String print(Form form) {
        return stages.run("printing", () -> switch (form) {
            case SNAPSHOT -> SnapshotWriter.write(sources.snapshot());
            case HIR -> IrText.print(hir());
            case MIR -> IrText.print(optimised().mir());
            case SOURCE -> units().stream().map(Unit::listing).collect(Collectors.joining("\n"));
        });
    }

    /** @param onBuilt runs unless the executable was in the cache */
    Path executable(Runnable onBuilt) {
        String tools = java != null ? java.key() : nativeTools();
        return stages.run(
                "looking in the cache",
                () -> cache.get("executables", key(tools), file -> {
                    if (java != null) forJvm().writeJar(file);
                    else link((result, called) -> late.link(result, called, file));
                    onBuilt.run();
                }));
    }

    /** @param last is given the C that the program calls */
    private void link(BiConsumer<Optimiser.Result, Companions> last) throws IOException {
        Optimiser.Result result = optimised();
        try {
            last.accept(result, c.companions(result.mir()).and(capabilities.companions(result.mir())));
        } catch (InternalFault fault) {
            throw c.explain(fault);
        }
    }

    /** And beside it, its header and its pkg-config file. */
    void writeLibrary(Path entry, Path output, OutputFile file) {
        CLibrary library = new CLibrary(Objects.requireNonNull(cApi), options, output);
        Runnable writeFilesBeside = library.writerOfFilesBeside(inputs(), entry, c.linkFlags());
        String tools = nativeTools() + library.fileName() + cApi;
        Cache.Producer producer = made -> link((result, called) ->
                late.linkLibrary(result, library, called.and(library.companions(result.mir())), made));
        Path built = stages.run("looking in the cache", () -> cache.get("executables", key(tools), producer));
        file.copy(built, options.product() == ProductKind.SHARED_LIBRARY);
        writeFilesBeside.run();
    }

    JvmProgram forJvm() {
        return new JvmProgram(late.jvm(), stages, Objects.requireNonNull(java), sources, optimised());
    }

    private String nativeTools() {
        Toolchain toolchain = late.toolchain();
        return stages.run("looking in the cache", () -> toolchain.fingerprint() + capabilities.key());
    }

    /**
     * The frontend runs even when the executable is cached. Only it can tell what the imports resolve to
     * now, which a file that appears can change as well as one that is edited.
     */
    private String key(String tools) {
        return new Fingerprint()
                .add(SnapshotWriter.write(sources.snapshot()))
                .add(options.toString())
                .add(toolbox.compilerKey())
                .add(tools)
                .add(c.key())
                .finish();
    }

    /** What the user should know of a program that builds. */
    List<Diagnostic> warnings() {
        Snapshot snapshot = sources.snapshot();
        List<Diagnostic> warnings = new ArrayList<>(c.warnings(stages.places()));
        if (snapshot.modules().stream().anyMatch(SourceModule::isInPackage)) {
            PackageGaps.in(hir(), new HostModules(runtime.open()), stages.places())
                    .ifPresent(warnings::add);
        }
        unknownSpecifiers(snapshot).ifPresent(warnings::add);
        return warnings;
    }

    private Optional<Diagnostic> unknownSpecifiers(Snapshot snapshot) {
        String files = snapshot.modules().stream()
                .filter(module -> module.placement().has(Placement.Trait.REQUIRES_ANY)
                        || module.placement().has(Placement.Trait.IMPORTS_ANY))
                .map(module -> stages.places().nameOf(module.path()))
                .collect(Collectors.joining(", "));
        if (files.isEmpty()) return Optional.empty();
        String cause =
                "these files load modules by computed names, and find only JSON and the code that is in the program for other reasons: ";
        return Optional.of(Diagnostic.error(
                        cause + files, "name each module that they need in a require() or import() of your own")
                .asWarning());
    }

    private Program hir() {
        if (lowered == null) lowered = lower();
        return lowered;
    }

    private Program lower() {
        var host = new HostModules(runtime.open(), sources.snapshot().java(), capabilities.lacking());
        return stages.run("lowering", () -> {
            Program hir = cApi == null
                    ? Lowering.lowerProgram(sources.snapshot(), host)
                    : cApi.link(Lowering.lowerEmbedded(sources.snapshot(), host));
            if (options.verify()) hir.functions().values().forEach(Verifier::verifyHir);
            return hir;
        });
    }

    private Optimiser.Result optimised() {
        return late.optimise(hir(), runtime.open());
    }

    private List<Unit> units() {
        if (options.targetsJvm()) {
            throw new DiagnosticException(Diagnostic.error(
                    "the JVM back end writes class files, and no source",
                    "build the jar, and read it with `javap -c`"));
        }
        return late.units(optimised(), late.toolchain());
    }
}
