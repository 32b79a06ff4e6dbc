package dev.nts.conformance;

import dev.nts.build.BackendChoice;
import dev.nts.build.BuildOptions;
import dev.nts.build.BuildRequest;
import dev.nts.build.Cache;
import dev.nts.build.Compiler;
import dev.nts.build.Installation;
import dev.nts.build.InternalFault;
import dev.nts.build.Progress;
import dev.nts.diagnostics.Place;
import dev.nts.ir.Library;
import dev.nts.lowering.modules.HostModules;
import dev.nts.memory.MemoryProvider;
import dev.nts.optimiser.link.Goal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiles many variants into one executable, and runs each in a process of its own. */
record NtsEngine(
        Suite suite,
        Excuses excuses,
        Installation installation,
        Compiler compiler,
        Library library,
        BuildOptions options,
        Duration limit)
        implements Engine {
    /** Builds an empty batch, so that a fault that no test is to blame for stops the run at once. */
    static NtsEngine start(
            Suite suite, Excuses excuses, Installation installation, BuildOptions options, Duration limit)
            throws IOException {
        var compiler = new Compiler(installation, Cache.forUser(), Progress.SILENT);
        var engine = new NtsEngine(suite, excuses, installation, compiler, compiler.library(), options, limit);
        engine.run(List.of());
        return engine;
    }

    @Override
    public List<Outcome> run(List<Variant> variants) throws IOException {
        try (var workspace = new Workspace(suite)) {
            var batch = new LoweredBatch(suite, installation, new HostModules(library), workspace, variants);
            Map<Variant, Outcome> outcomes = new HashMap<>(batch.decided());
            buildAndRun(batch, batch.compiled(), workspace.root(), outcomes);
            return variants.stream()
                    .map(variant -> Objects.requireNonNull(outcomes.get(variant)))
                    .toList();
        }
    }

    private void buildAndRun(LoweredBatch batch, List<Variant> variants, Path folder, Map<Variant, Outcome> outcomes)
            throws IOException {
        Path executable = folder.resolve("tests");
        try {
            compiler.buildHir(batch.bundle(variants), library, options, executable);
        } catch (InternalFault fault) {
            if (variants.isEmpty()) throw fault;
            if (variants.size() == 1) {
                outcomes.put(variants.getFirst(), new Outcome.Failed(Oracle.describe(fault.diagnostic())));
                return;
            }
            for (List<Variant> part : isolate(variants, fault.diagnostic().place())) {
                buildAndRun(batch, part, folder, outcomes);
            }
            return;
        }
        try (var jvm = new JarProcess(executable)) {
            for (Variant variant : variants) {
                List<String> arguments = batch.arguments(variant);
                Execution run = options.backend() == BackendChoice.JVM
                        ? jvm.run(arguments, limit)
                        : execute(executable, arguments);
                outcomes.put(variant, excuses.apply(variant.test(), run, Oracle.ofRun(variant.metadata(), run)));
            }
        }
    }

    private Execution execute(Path executable, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(executable.toString()));
        command.addAll(arguments);
        return Execution.of(command, executable.resolveSibling("output"), limit);
    }

    /** Cuts a group that met a fault in two: the test that the fault names and the rest, or else halves. */
    static List<List<Variant>> isolate(List<Variant> variants, @Nullable Place place) {
        Optional<TestFile> suspect = variants.stream()
                .filter(variant -> place != null && place.file().startsWith(Workspace.folderOf(variant)))
                .map(Variant::test)
                .findFirst();
        Map<Boolean, List<Variant>> parts = variants.stream()
                .collect(Collectors.partitioningBy(variant -> suspect.equals(Optional.of(variant.test()))));
        if (parts.values().stream().noneMatch(List::isEmpty)) return List.copyOf(parts.values());
        int half = variants.size() / 2;
        return List.of(variants.subList(0, half), variants.subList(half, variants.size()));
    }

    static BuildOptions optionsFor(boolean optimise, BackendChoice backend, @Nullable MemoryProvider memory) {
        return new BuildRequest()
                .checkTypes(false)
                .optimiseFor(optimise ? Goal.SPEED : Goal.NOTHING)
                .backend(backend)
                .memory(memory)
                .resolve();
    }
}
