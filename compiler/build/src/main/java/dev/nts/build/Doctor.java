package dev.nts.build;

import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Toolchain;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.FileProblems;
import dev.nts.ir.Capability;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tries each thing that a build depends on. */
public final class Doctor {
    /** The remedy is empty when all is well. */
    public record Finding(String subject, String detail, String remedy) {
        public boolean isFine() {
            return remedy.isEmpty();
        }
    }

    private final Installation installation;
    private final Cache cache;

    public Doctor(Installation installation, Cache cache) {
        this.installation = installation;
        this.cache = cache;
    }

    public List<Finding> examine() {
        Stream<Finding> android = AndroidProducts.toolsIn(cache).describe(AndroidProducts.USUAL_SDK).entrySet().stream()
                .map(tool -> new Finding(tool.getKey(), tool.getValue(), ""));
        return Stream.of(essentials().stream(), libraries(), android)
                .flatMap(findings -> findings)
                .toList();
    }

    /** Only some programs need these, so the absence of one is no fault. */
    private Stream<Finding> libraries() {
        var libraries = new NativeLibraries(installation, Target.HOST, false, System.getenv());
        return Stream.of(Capability.IO, Capability.TLS, Capability.ZLIB, Capability.BROTLI)
                .map(capability -> {
                    NativeLibraries.Wanted wanted = NativeLibraries.wantedBy(capability);
                    String detail = libraries
                            .find(capability)
                            .map(found -> found.archives().getFirst().toString())
                            .orElse("not found, which matters only to programs that need it; "
                                    + libraries.help(capability));
                    return new Finding(wanted.title(), detail, "");
                });
    }

    private List<Finding> essentials() {
        return List.of(
                examine("Java", () -> Runtime.version() + " in " + System.getProperty("java.home")),
                examine("TypeScript", () -> installation.typescript().describe()),
                examine("C compiler", () -> tryCCompiler(Target.HOST)),
                examineZig(),
                examine("cache", this::tryCache));
    }

    /** Only --target needs it, so its absence is no fault unless the user has named one. */
    private static Finding examineZig() {
        Finding zig = examine("zig", () -> tryCCompiler(Target.X86_64_LINUX_MUSL));
        if (zig.isFine() || !System.getenv().getOrDefault("NTS_ZIG", "").isEmpty()) return zig;
        return new Finding("zig", "none that works, which matters only to --target; " + zig.remedy(), "");
    }

    private static String tryCCompiler(Target target) {
        Toolchain toolchain = Toolchain.require(System.getenv(), target);
        String problem;
        try {
            Optional<String> failure = toolchain.problem();
            if (failure.isEmpty()) return toolchain.version() + " at " + toolchain.compiler();
            problem = failure.get();
        } catch (IOException failure) {
            problem = FileProblems.describe(failure);
        }
        throw new DiagnosticException(
                Diagnostic.error(toolchain.compiler() + " does not work: " + problem, toolchain.installHelp()));
    }

    private String tryCache() {
        cache.folder("library");
        return cache.location().toString();
    }

    private static Finding examine(String subject, Supplier<String> attempt) {
        try {
            return new Finding(subject, attempt.get(), "");
        } catch (DiagnosticException failure) {
            Diagnostic problem = failure.diagnostics().getFirst();
            return new Finding(subject, problem.cause(), problem.help());
        }
    }
}
