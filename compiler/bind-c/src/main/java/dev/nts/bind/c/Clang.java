package dev.nts.bind.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Asks clang what some C means. */
public final class Clang {
    private static final int REPORTED_ERRORS = 5;

    /** A C library's own declaration is wanted, with its typedefs, and not the one that clang has built in. */
    private static final List<String> FLAGS = List.of(
            "-E",
            "-std=gnu11",
            "-w",
            "-fno-builtin",
            "-ferror-limit=0",
            "-fno-spell-checking",
            "-fno-caret-diagnostics",
            "-fno-color-diagnostics");

    private static final List<String> SYNTAX_TREE = List.of("-Xclang", "-ast-dump=json");

    private interface Reading<T> {
        T from(Reader output) throws IOException;
    }

    private final List<String> command;

    /** @param command runs clang for the target, such as {@code zig cc -target wasm32-wasi} */
    public Clang(List<String> command) {
        this.command = command;
    }

    /** With the definitions of macros and the directives that include files. */
    String preprocess(Recipe recipe, String source) {
        return text(recipe, List.of("-dD", "-dI"), source);
    }

    private String text(Recipe recipe, List<String> action, String source) {
        return run(recipe, action, source, true, output -> {
            var text = new StringWriter();
            output.transferTo(text);
            return text.toString();
        });
    }

    AstNode parse(Recipe recipe, String source) {
        return run(recipe, SYNTAX_TREE, source, true, AstReader::read);
    }

    /** For questions that clang may have no answer to. */
    AstNode parseDespiteErrors(Recipe recipe, String source) {
        return run(recipe, SYNTAX_TREE, source, false, AstReader::read);
    }

    private <T> T run(Recipe recipe, List<String> action, String source, boolean mustSucceed, Reading<T> reading) {
        List<String> words = new ArrayList<>(command);
        List.of(FLAGS, action, recipe.compileFlags(), List.of("-x", "c", "-")).forEach(words::addAll);
        try {
            return run(new ProcessBuilder(words), source, mustSucceed, reading);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Clang reads all its input before it writes, so only its errors need a file to keep it from blocking. */
    private <T> T run(ProcessBuilder builder, String source, boolean mustSucceed, Reading<T> reading)
            throws IOException {
        Path errors = Files.createTempFile("nts-clang", ".txt");
        Process process = builder.redirectError(errors.toFile()).start();
        try (var output = new InputStreamReader(process.getInputStream(), UTF_8)) {
            try (var input = process.getOutputStream()) {
                input.write(source.getBytes(UTF_8));
            }
            T result = reading.from(output);
            if (process.onExit().join().exitValue() != 0 && mustSucceed) throw failure(errors);
            return result;
        } catch (IOException cutShort) {
            process.destroy();
            process.onExit().join();
            throw failure(errors);
        } finally {
            Files.deleteIfExists(errors);
        }
    }

    private static DiagnosticException failure(Path errors) throws IOException {
        List<String> lines = new String(Files.readAllBytes(errors), UTF_8)
                .lines()
                .filter(line -> !line.startsWith("In file included") && !line.endsWith(" generated."))
                .map(line -> line.replaceFirst("^<stdin>:\\d+:\\d+: ", "").replaceFirst("(fatal )?error: ", ""))
                .limit(REPORTED_ERRORS)
                .toList();
        String first = lines.isEmpty() ? "it stopped with no message" : lines.getFirst();
        String help = first.contains("file not found")
                ? "install the library's headers, or give `nts bind c` their folder with -I"
                : "it must be C, not C++, and compile by itself; -I and -D give it folders and macros";
        Diagnostic error = Diagnostic.error("clang cannot read the C: " + first, help);
        for (String line : lines.stream().skip(1).toList()) error = error.withNote(line);
        return new DiagnosticException(error);
    }
}
