package dev.nts.backend.shared;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** This machine's clang or gcc. */
record HostCompiler(Path compiler) implements Toolchain {
    private static final String INSTALL_HELP =
            "install clang or gcc with the C library's headers, for example with 'apt install clang',"
                    + " or set NTS_CC to a working one";
    private static final List<String> PARTIAL_LINK = List.of("-r", "-nostdlib", "-no-pie", "-Wl,--build-id=none");

    static Optional<Toolchain> find(Map<String, String> environment) {
        String chosen = environment.getOrDefault("NTS_CC", "");
        return Tool.find(chosen.isEmpty() ? Stream.of("clang", "gcc") : Stream.of(chosen), environment)
                .map(HostCompiler::new);
    }

    static Toolchain require(Map<String, String> environment) {
        String chosen = environment.getOrDefault("NTS_CC", "");
        String cause = chosen.isEmpty() ? "no C compiler was found" : "NTS_CC is '" + chosen + "', which is no program";
        return find(environment).orElseThrow(() -> new DiagnosticException(Diagnostic.error(cause, INSTALL_HELP)));
    }

    @Override
    public String version() throws IOException {
        return run(List.of("--version"), "").firstLine();
    }

    /** Its usual names spare a process. */
    @Override
    public boolean isClang() throws IOException {
        return compiler.getFileName().toString().startsWith("clang")
                || version().contains("clang");
    }

    @Override
    public String fingerprint() throws IOException {
        return Tool.fingerprint(compiler);
    }

    @Override
    public Optional<String> problem() throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Outcome outcome = run(
                    List.of("-x", "c", "-", "-lm", "-o", scratch.file("probe").toString()),
                    "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n");
            return outcome.succeeded() ? Optional.empty() : Optional.of(outcome.firstLine());
        }
    }

    @Override
    public String installHelp() {
        return INSTALL_HELP;
    }

    /** The source goes in by a pipe, so that no temporary name ends up in the object. */
    @Override
    public Outcome compile(Unit unit, Path headers, List<String> flags, Path output) throws IOException {
        List<String> arguments = new ArrayList<>(flags);
        arguments.addAll(List.of("-x", unit.language().flag(), "-", "-o", output.toString()));
        return run(headers, arguments, unit.source());
    }

    /** With a bundle there are many sections to drop, which gold does in half the time. */
    @Override
    public Outcome linkExecutable(List<Path> objects, List<Path> bundles, List<String> flags, Path output)
            throws IOException {
        List<String> all = new ArrayList<>(List.of("-Wl,--gc-sections"));
        if (!bundles.isEmpty() && Files.isExecutable(compiler.resolveSibling("ld.gold"))) all.add("-fuse-ld=gold");
        all.addAll(flags);
        return link(Stream.concat(objects.stream(), bundles.stream()).toList(), all, output);
    }

    @Override
    public Outcome bundle(List<Path> objects, Path output) throws IOException {
        return link(objects, PARTIAL_LINK, output);
    }

    private Outcome link(List<Path> inputs, List<String> flags, Path output) throws IOException {
        List<String> arguments = new ArrayList<>();
        inputs.forEach(input -> arguments.add(input.toAbsolutePath().toString()));
        arguments.addAll(flags);
        arguments.addAll(List.of("-o", output.toAbsolutePath().toString()));
        return run(arguments, "");
    }

    private Outcome run(List<String> arguments, String input) throws IOException {
        return run(compiler.resolveSibling("."), arguments, input);
    }

    @Override
    public Outcome run(Path directory, List<String> arguments, String input) throws IOException {
        return Tool.run(Tool.command(compiler, arguments, directory), input);
    }
}
