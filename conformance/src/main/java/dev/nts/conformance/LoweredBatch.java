package dev.nts.conformance;

import dev.nts.build.Installation;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.BatchReader;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.lowering.modules.HostModules;
import dev.nts.lowering.program.ScriptLowering;
import dev.nts.lowering.scope.GlobalLexical;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Takes each variant of a batch as far as HIR by itself, so that one that is refused affects no other. */
final class LoweredBatch {
    private final HostModules hostModules;
    private final ScriptLowering.Result host;
    private final Map<String, ScriptLowering.Result> harness = new HashMap<>();
    private final Map<Variant, Program> compiled = new LinkedHashMap<>();
    private final Map<Variant, Outcome> decided = new HashMap<>();

    LoweredBatch(
            Suite suite,
            Installation installation,
            HostModules hostModules,
            Workspace workspace,
            List<Variant> variants)
            throws IOException {
        this.hostModules = hostModules;
        Path hostFile = workspace.addSupport(installation.home().resolve("conformance/host/host.ts"));
        Map<String, Path> harnessFiles = new HashMap<>();
        for (String name : harnessOf(variants)) harnessFiles.put(name, workspace.addSupport(suite.harness(name)));
        Map<Variant, Path> entries = new LinkedHashMap<>();
        for (Variant variant : variants) entries.put(variant, workspace.add(variant));

        Map<Path, Format> formats = new HashMap<>(Map.of(hostFile, Format.SCRIPT));
        harnessFiles.values().forEach(file -> formats.put(file, Format.SCRIPT));
        entries.forEach((variant, file) ->
                formats.put(file, variant.mode() == Variant.Mode.MODULE ? Format.ESM : Format.SCRIPT));
        try (var reader = new BatchReader(installation.typescript(), workspace.root(), formats)) {
            host = ScriptLowering.lower(reader.read(hostFile), hostModules, List.of());
            harnessFiles.forEach(
                    (name, file) -> harness.put(name, ScriptLowering.lower(reader.read(file), hostModules, List.of())));
            entries.forEach((variant, file) -> attempt(variant, reader, file));
        }
    }

    private static List<String> harnessOf(List<Variant> variants) {
        return variants.stream()
                .flatMap(variant -> variant.metadata().harness().stream())
                .distinct()
                .toList();
    }

    private void attempt(Variant variant, BatchReader reader, Path entry) {
        try {
            Program hir = lower(variant, reader.read(entry));
            Oracle.ofCompiled(variant.metadata())
                    .ifPresentOrElse(failure -> decided.put(variant, failure), () -> compiled.put(variant, hir));
        } catch (DiagnosticException refusal) {
            decided.put(variant, Oracle.ofRefusal(variant.metadata(), entry, refusal.diagnostics()));
        } catch (RuntimeException | AssertionError | StackOverflowError fault) {
            decided.put(variant, new Outcome.Failed("internal error: " + fault));
        }
    }

    private Program lower(Variant variant, Snapshot snapshot) {
        List<GlobalLexical> earlier = harnessFor(List.of(variant))
                .flatMap(script -> script.lexicals().stream())
                .toList();
        Program hir = ScriptLowering.lower(snapshot, hostModules, earlier).hir();
        // A fault found here costs one test, and one found later a rebuild of the batch.
        hir.functions().values().forEach(Verifier::verifyHir);
        return hir;
    }

    /** The variants whose outcome is known without a run. */
    Map<Variant, Outcome> decided() {
        return decided;
    }

    /** The rest. */
    List<Variant> compiled() {
        return List.copyOf(compiled.keySet());
    }

    /** A program with these variants, and one copy of the harness. */
    Program bundle(List<Variant> variants) {
        return Bundle.of(host, scripts(variants).toList());
    }

    /** What makes that program run this variant. */
    List<String> arguments(Variant variant) {
        return scripts(List.of(variant)).map(Bundle::argumentFor).toList();
    }

    private Stream<Program> scripts(List<Variant> variants) {
        return Stream.concat(
                harnessFor(variants).map(ScriptLowering.Result::hir),
                variants.stream().map(variant -> Objects.requireNonNull(compiled.get(variant))));
    }

    private Stream<ScriptLowering.Result> harnessFor(List<Variant> variants) {
        return harnessOf(variants).stream().map(name -> Objects.requireNonNull(harness.get(name)));
    }
}
