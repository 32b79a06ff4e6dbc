package dev.nts.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.nts.android.Scratch;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.FileProblems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collection;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a build's result goes. It is replaced whole or not at all, and never at the cost of a source. */
final class OutputFile {
    private static final Pattern SOURCE_NAME = Pattern.compile("\\.([cm]?[jt]s|[jt]sx)$|^(package|tsconfig)\\.json$");
    private static final String CHOOSE_ANOTHER = "choose another name with -o";

    private final Path name;

    /** Refuses at once what would otherwise fail, or do harm, at the end of a long build. */
    OutputFile(Path name, Collection<Path> inputs) {
        this(name, inputs, null);
    }

    /** For source that we generate, and know again by its first line. */
    static OutputFile replacingOwn(Path name, Collection<Path> inputs, String firstLine) {
        return new OutputFile(name, inputs, firstLine);
    }

    /** For a file that the user did not name, and so may well have written. */
    static OutputFile onlyOwn(Path name, Collection<Path> inputs, String firstLine) {
        OutputFile file = replacingOwn(name, inputs, firstLine);
        try {
            if (Files.isRegularFile(name) && !new String(Files.readAllBytes(name), UTF_8).startsWith(firstLine))
                throw file.refusal("that would replace a file that nts did not write");
        } catch (IOException failure) {
            throw file.refusal(FileProblems.describe(failure));
        }
        return file;
    }

    private OutputFile(Path name, Collection<Path> inputs, @Nullable String firstLineOfOurs) {
        this.name = name;
        if (Files.isDirectory(name)) throw refusal("it is a folder");
        if (!Files.isRegularFile(name)) return;
        try {
            if (firstLineOfOurs != null && new String(Files.readAllBytes(name), UTF_8).startsWith(firstLineOfOurs))
                return;
            for (Path input : inputs) {
                if (Files.isSameFile(name, input)) throw refusal("it is an input of this build");
            }
            if (SOURCE_NAME
                    .matcher(String.valueOf(name.toRealPath().getFileName()))
                    .find()) {
                throw refusal("that would replace a source file");
            }
        } catch (IOException failure) {
            throw refusal(FileProblems.describe(failure));
        }
    }

    void copy(Path built, boolean isExecutable) {
        try {
            write(Files.readAllBytes(built), isExecutable);
        } catch (IOException failure) {
            throw refusal(FileProblems.describe(failure));
        }
    }

    void produce(Cache.Producer producer) {
        try (var scratch = new Scratch(Path.of(System.getProperty("java.io.tmpdir")))) {
            producer.write(scratch.resolve("output"));
            copy(scratch.resolve("output"), false);
        } catch (IOException failure) {
            throw refusal(FileProblems.describe(failure));
        }
    }

    void write(String text) {
        write(text.getBytes(UTF_8), false);
    }

    private void write(byte[] content, boolean executable) {
        try {
            if (!Files.exists(name)) replace(name.toAbsolutePath(), content, executable);
            else if (Files.isRegularFile(name)) replace(name.toRealPath(), content, executable);
            // A device or a pipe, such as /dev/null, must be written to and not replaced.
            else Files.write(name, content);
        } catch (IOException failure) {
            throw refusal(FileProblems.describe(failure));
        }
    }

    private static void replace(Path target, byte[] content, boolean executable) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) Files.createDirectories(folder);
        // Given at creation, the permissions are subject to the user's umask.
        var permissions = PosixFilePermissions.fromString(executable ? "rwxrwxrwx" : "rw-rw-rw-");
        Path partial = Files.createTempFile(folder, ".nts-", "", PosixFilePermissions.asFileAttribute(permissions));
        partial.toFile().deleteOnExit();
        try {
            Files.write(partial, content);
            Files.move(partial, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private DiagnosticException refusal(String reason) {
        return new DiagnosticException(Diagnostic.error("cannot write '" + name + "': " + reason, CHOOSE_ANOTHER));
    }
}
