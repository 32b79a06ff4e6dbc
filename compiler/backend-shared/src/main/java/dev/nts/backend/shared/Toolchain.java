package dev.nts.backend.shared;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The C compiler, which also links. */
public record Toolchain(Path compiler) {
    public static final String INSTALL_HELP =
            "install clang or gcc with the C library's headers, for example with 'apt install clang',"
                    + " or set NTS_CC to a working one";

    /** What a run of the compiler printed, and whether it succeeded. */
    record Outcome(boolean succeeded, String output) {}

    /** The compiler that NTS_CC names; if that is not set, clang, or else gcc. */
    public static Optional<Toolchain> find(Map<String, String> environment) {
        String chosen = environment.getOrDefault("NTS_CC", "");
        String searchPath = environment.getOrDefault("PATH", "");
        return (chosen.isEmpty() ? Stream.of("clang", "gcc") : Stream.of(chosen))
                .flatMap(command -> candidates(command, searchPath))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst()
                .map(path -> new Toolchain(path.toAbsolutePath()));
    }

    /** As {@link #find}, but tells the user if there is none. */
    public static Toolchain require(Map<String, String> environment) {
        String chosen = environment.getOrDefault("NTS_CC", "");
        String cause = chosen.isEmpty() ? "no C compiler was found" : "NTS_CC is '" + chosen + "', which is no program";
        return find(environment).orElseThrow(() -> new DiagnosticException(Diagnostic.error(cause, INSTALL_HELP)));
    }

    private static Stream<Path> candidates(String command, String searchPath) {
        if (command.contains(File.separator)) return Stream.of(Path.of(command));
        return Arrays.stream(searchPath.split(File.pathSeparator))
                .filter(directory -> !directory.isEmpty())
                .map(directory -> Path.of(directory, command));
    }

    /** The first line of what the compiler says about itself. */
    public String version() throws IOException {
        return run(List.of("--version"), "").output().lines().findFirst().orElse("");
    }

    /** Only clang takes LLVM IR. Its usual names spare a process. */
    public boolean isClang() throws IOException {
        return compiler.getFileName().toString().startsWith("clang")
                || version().contains("clang");
    }

    /** The flags that choose gold, if it is installed. It takes half as long over the prebuilt library. */
    List<String> quickLinker() {
        return Files.isExecutable(compiler.resolveSibling("ld.gold")) ? List.of("-fuse-ld=gold") : List.of();
    }

    /** Changes when the compiler is replaced. For cache keys, and so starts no process. */
    public String fingerprint() throws IOException {
        Path real = compiler.toRealPath();
        return compiler + " " + real + " " + Files.size(real) + " " + Files.getLastModifiedTime(real);
    }

    /** Why the compiler cannot build even a trivial program, if it cannot. */
    public Optional<String> problem() throws IOException {
        Path executable = Files.createTempFile("nts-probe", "");
        try {
            Outcome outcome = run(
                    List.of("-x", "c", "-", "-lm", "-o", executable.toString()),
                    "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n");
            if (outcome.succeeded()) return Optional.empty();
            return Optional.of(outcome.output().lines().findFirst().orElse("it failed with no message"));
        } finally {
            Files.deleteIfExists(executable);
        }
    }

    private Outcome run(List<String> arguments, String input) throws IOException {
        return run(compiler.resolveSibling("."), arguments, input);
    }

    /** A source that comes by a pipe finds its headers in the directory, and never among the user's files. */
    Outcome run(Path directory, List<String> arguments, String input) throws IOException {
        List<String> command = new ArrayList<>(List.of(compiler.toString()));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        try {
            boolean wasRead = feed(process, input);
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Outcome(process.waitFor() == 0 && wasRead, output);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while " + compiler + " was running");
        } finally {
            process.destroy();
        }
    }

    /** False if the compiler gave up before it had read everything; its output then says why. */
    private static boolean feed(Process process, String input) {
        try (OutputStream stream = process.getOutputStream()) {
            stream.write(input.getBytes(StandardCharsets.UTF_8));
            return true;
        } catch (IOException brokenPipe) {
            return false;
        }
    }
}
