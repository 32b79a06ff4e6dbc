package dev.nts.backend.shared;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * {@code zig cc}, which is clang with the C library and linker of every target. It tells a file's kind
 * by its extension alone, so what it reads and writes passes through a scratch folder.
 */
record Zig(Path compiler, Target target) implements Toolchain {
    private static final String INSTALL_HELP =
            "install zig 0.15 (https://ziglang.org/download) and put it on the PATH, or set NTS_ZIG to it";

    static Zig require(Map<String, String> environment, Target target) {
        String chosen = environment.getOrDefault("NTS_ZIG", "");
        String cause = chosen.isEmpty()
                ? "building for " + target.triple() + " needs zig, and none was found"
                : "NTS_ZIG is '" + chosen + "', which is no program";
        return Tool.find(Stream.of(chosen.isEmpty() ? "zig" : chosen), environment)
                .map(path -> new Zig(path, target))
                .orElseThrow(() -> new DiagnosticException(Diagnostic.error(cause, INSTALL_HELP)));
    }

    @Override
    public String version() throws IOException {
        return "zig "
                + zig(compiler.resolveSibling("."), List.of("version"), "").firstLine();
    }

    @Override
    public boolean isClang() {
        return true;
    }

    /** Some targets carry the time zones of the JDK. */
    @Override
    public String fingerprint() throws IOException {
        return Tool.fingerprint(compiler) + " " + target.triple() + " " + Runtime.version();
    }

    /** It does not link, since zig might first take minutes to build a C library. */
    @Override
    public Optional<String> problem() throws IOException {
        var probe = new Unit("probe.c", Unit.Language.C, "#include <stdio.h>\n", Unit.Effort.NONE);
        try (Scratch scratch = Scratch.create()) {
            Path object = scratch.file("probe.o");
            Outcome outcome = compile(probe, scratch.folder(), List.of("-c"), object);
            return outcome.succeeded() && Files.exists(object) ? Optional.empty() : Optional.of(outcome.firstLine());
        }
    }

    @Override
    public String installHelp() {
        return INSTALL_HELP;
    }

    @Override
    public Outcome compile(Unit unit, Path headers, List<String> flags, Path output) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path source =
                    Files.writeString(scratch.file("unit" + unit.language().extension()), unit.source());
            List<String> arguments = new ArrayList<>(flags);
            arguments.addAll(List.of(source.toString(), "-o", output.toString()));
            return run(headers, arguments, "");
        }
    }

    /** The product has the same name in every build, since a Mach-O file's signature holds it. */
    @Override
    public Outcome linkExecutable(List<Path> objects, List<Path> bundles, List<String> flags, Path output)
            throws IOException {
        try (Scratch scratch = Scratch.create()) {
            List<String> arguments = new ArrayList<>();
            objects.forEach(object -> arguments.add(object.toAbsolutePath().toString()));
            for (Path bundle : bundles) {
                Path archive = scratch.file(arguments.size() + ".a");
                arguments.add(Files.createSymbolicLink(archive, bundle.toAbsolutePath())
                        .toString());
            }
            String product = target.fileName(ProductKind.EXECUTABLE, "program");
            arguments.addAll(flags);
            arguments.addAll(List.of("-o", product));
            Outcome outcome = run(scratch.folder(), arguments, "");
            if (outcome.succeeded()) Files.move(scratch.file(product), output, StandardCopyOption.REPLACE_EXISTING);
            return outcome;
        }
    }

    /** COFF and Mach-O have no partial link. */
    @Override
    public Outcome bundle(List<Path> objects, Path output) throws IOException {
        Files.deleteIfExists(output);
        List<String> arguments =
                new ArrayList<>(List.of("ar", "qcsL", output.toAbsolutePath().toString()));
        objects.forEach(object -> arguments.add(object.toAbsolutePath().toString()));
        return zig(compiler.resolveSibling("."), arguments, "");
    }

    @Override
    public Outcome run(Path directory, List<String> arguments, String input) throws IOException {
        List<String> all = new ArrayList<>(List.of("cc", "-target", target.triple()));
        all.addAll(arguments);
        return zig(directory, all, input);
    }

    /** zig would keep a copy of every object for ever. The C libraries are in its other, global cache. */
    private Outcome zig(Path directory, List<String> arguments, String input) throws IOException {
        try (Scratch cache = Scratch.create()) {
            ProcessBuilder command = Tool.command(compiler, arguments, directory);
            command.environment().put("ZIG_LOCAL_CACHE_DIR", cache.folder().toString());
            return Tool.run(command, input);
        }
    }
}
