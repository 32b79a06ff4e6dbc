package dev.nts.build;

import com.google.gson.Gson;
import dev.nts.backend.shared.Companions;
import dev.nts.backend.shared.Compilation;
import dev.nts.backend.shared.NativeBuilder;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Unit;
import dev.nts.bind.c.Bindings;
import dev.nts.bind.c.Libraries;
import dev.nts.bind.c.Recipe;
import dev.nts.bind.c.Stubs;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.SourceText;
import dev.nts.frontend.CPlatform;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The C that one program calls. Each build reads the headers for its own target, so that what a file of bindings
 * declares, for some other machine or some older header, is never believed.
 */
final class CTarget implements CPlatform {
    private static final List<String> RUNTIME = List.of("callbacks.c", "memory.c");
    /** A program's own code must keep its frames, to overflow the stack as in Node. A shim need not have one. */
    private static final List<String> COMPILE_FLAGS = List.of("-foptimize-sibling-calls");

    /** @param key covers the headers, and all that they include */
    private record Opened(Recipe recipe, Bindings bindings, Stubs stubs, String key, boolean isCurrent) {}

    private final Path runtime;
    private final Cache cache;
    private final BuildOptions options;
    private final Map<String, Opened> files = new LinkedHashMap<>();
    /** By their paths, since several bindings may name one. */
    private final Map<String, Compilation> sources = new LinkedHashMap<>();

    CTarget(Installation installation, Cache cache, BuildOptions options) {
        this.runtime = installation.kernel().resolve("foreign");
        this.cache = cache;
        this.options = options;
    }

    @Override
    public String stubs(Path file, SourceText text, Predicate<String> isWanted) {
        if (options.targetsJvm()) {
            throw new DiagnosticException(Diagnostic.error(
                    text.place(0, MARK.length()),
                    "a program for the JVM cannot call C",
                    "build it as native code, or import only types from here, with `import type`"));
        }
        Recipe recipe = Recipe.parse(Objects.requireNonNull(file.getParent()), text);
        try {
            Opened opened = open(recipe, text);
            files.put(text.file(), opened);
            return opened.stubs().module(isWanted);
        } catch (DiagnosticException failure) {
            throw new DiagnosticException(failure.diagnostics().stream()
                    .map(error -> error.place() == null ? error.at(text.place(0, MARK.length())) : error)
                    .toList());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Opened open(Recipe recipe, SourceText text) throws IOException {
        var bindings = new Bindings(CBindings.clangFor(options.target()), recipe);
        String prefix = "c" + files.size();
        String key = new Fingerprint()
                .add(bindings.meaning())
                .add(prefix + options.target())
                .addModulesOf(Bindings.class)
                .finish();
        var json = new Gson();
        Path stored = cache.get("stubs", key, entry -> Files.writeString(entry, json.toJson(bindings.stubs(prefix))));
        Stubs stubs = json.fromJson(Files.readString(stored), Stubs.class);
        var opened = new Opened(recipe, bindings, stubs, key, Bindings.agree(text.text(), stubs));
        for (Bindings.Source source : bindings.sources()) {
            String meaning = new Fingerprint().add(source.meaning()).finish();
            sources.putIfAbsent(source.path(), withHeaders(recipe, unit(source.path(), meaning, source.text())));
        }
        return opened;
    }

    private static Compilation withHeaders(Recipe recipe, Unit unit) {
        return new Compilation(
                unit,
                Stream.concat(COMPILE_FLAGS.stream(), recipe.compileFlags().stream())
                        .toList(),
                false);
    }

    /** An object is cached under its unit's text, which says nothing else of the files that it includes. */
    private static Unit unit(String name, String key, String text) {
        return new Unit(name, Unit.Language.C, "// " + key + "\n" + text, Unit.Effort.FULL);
    }

    /** All that the product depends on, besides the snapshot. */
    String key() {
        var key = new Fingerprint();
        sources.values().forEach(source -> key.add(source.unit().source()));
        for (Opened opened : files.values()) {
            key.add(opened.key()).add(linkFlags(opened).toString());
            new Libraries(opened.recipe()).files().forEach(key::addFiles);
        }
        return key.finish();
    }

    /** What a program needs beside a static library of ours. */
    List<String> linkFlags() {
        return files.values().stream()
                .flatMap(opened -> linkFlags(opened).stream())
                .toList();
    }

    private List<String> linkFlags(Opened opened) {
        return new Libraries(opened.recipe()).flags(options.target() == Target.HOST);
    }

    /** The user's files that went into the product. */
    List<Path> inputs() {
        return files.values().stream()
                .flatMap(opened -> opened.recipe().files().stream())
                .toList();
    }

    /** On another target the declarations are expected to differ, and the guards are that target's. */
    List<Diagnostic> warnings(Places places) {
        return files.entrySet().stream()
                .filter(file ->
                        options.target() == Target.HOST && !file.getValue().isCurrent())
                .map(file -> places.nameOf(file.getKey()))
                .map(name -> Diagnostic.error(
                                "the headers or the rules of " + name
                                        + " have changed since it was written; calls follow them, but its types do not",
                                "run `nts bind c " + name + "`")
                        .asWarning())
                .toList();
    }

    /** Only what the program calls is linked, since a library may lack some of what its header declares. */
    Companions companions(Program mir) throws IOException {
        if (files.isEmpty()) return Companions.NONE;
        Set<String> called = new HashSet<>();
        mir.functions()
                .values()
                .forEach(function -> function.forEachInstr(instr -> {
                    if (instr.op() instanceof Op.CallKernel(KernelFunction kernel)) called.add(kernel.name());
                }));
        String shared = "#define NTS_HAS_CALLBACKS %d\n#define NTS_READS_ERRNO %d\n%s"
                .formatted(
                        called.contains("foreign_claimSlot") ? 1 : 0,
                        called.contains("foreign_lastError") ? 1 : 0,
                        Files.readString(runtime.resolve("calls.h")));
        List<Compilation> units = new ArrayList<>(sources.values());
        for (String name : RUNTIME) {
            String text = "#include <stdint.h>\n" + shared + Files.readString(runtime.resolve(name));
            units.add(new Compilation(unit(name, "", text), COMPILE_FLAGS, true));
        }
        for (Map.Entry<String, Opened> file : files.entrySet()) {
            Opened opened = file.getValue();
            String text = opened.bindings().prelude() + shared + opened.stubs().shimsFor(called);
            units.add(withHeaders(opened.recipe(), unit("the calls of " + file.getKey(), opened.key(), text)));
        }
        return new Companions(units, linkFlags());
    }

    /** With the user's C among the units, a refusal by the C compiler is not a fault of ours. */
    RuntimeException explain(InternalFault fault) {
        if (!(fault.getCause() instanceof NativeBuilder.Rejected rejected)) return fault;
        List<String> lines = String.valueOf(rejected.getMessage()).lines().toList();
        boolean isOfSource = sources.keySet().stream().anyMatch(lines.getFirst()::endsWith)
                || files.keySet().stream().anyMatch(name -> lines.getFirst().endsWith("the calls of " + name));
        boolean isOfLink = !files.isEmpty() && lines.getFirst().endsWith("the objects");
        if (!isOfSource && !isOfLink) return fault;
        return new DiagnosticException(
                isOfLink ? LinkFailure.explain(lines) : LinkFailure.withOutput(lines.getFirst(), "", lines));
    }
}
