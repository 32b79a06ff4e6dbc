package dev.nts.backend.shared;

import dev.nts.backend.shared.Toolchain.Outcome;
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

/** Finds and runs the programs of a toolchain. */
final class Tool {
    private Tool() {}

    /** The first of the commands that is a program, by its path or on the PATH. */
    static Optional<Path> find(Stream<String> commands, Map<String, String> environment) {
        return commands.flatMap(command -> candidates(command, environment.getOrDefault("PATH", "")))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst()
                .map(Path::toAbsolutePath);
    }

    private static Stream<Path> candidates(String command, String searchPath) {
        if (command.contains(File.separator)) return Stream.of(Path.of(command));
        return Arrays.stream(searchPath.split(File.pathSeparator))
                .filter(directory -> !directory.isEmpty())
                .map(directory -> Path.of(directory, command));
    }

    /** Changes when the program is replaced. It starts no process. */
    static String fingerprint(Path program) throws IOException {
        Path real = program.toRealPath();
        return program + " " + real + " " + Files.size(real) + " " + Files.getLastModifiedTime(real);
    }

    static ProcessBuilder command(Path program, List<String> arguments, Path directory) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(arguments);
        return new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
    }

    static Outcome run(ProcessBuilder command, String input) throws IOException {
        Process process = command.start();
        try {
            boolean wasRead = feed(process, input);
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Outcome(process.waitFor() == 0 && wasRead, output);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(
                    "interrupted while " + command.command().getFirst() + " was running");
        } finally {
            process.destroy();
        }
    }

    /** False if the program gave up before it had read everything; its output then says why. */
    private static boolean feed(Process process, String input) {
        try (OutputStream stream = process.getOutputStream()) {
            stream.write(input.getBytes(StandardCharsets.UTF_8));
            return true;
        } catch (IOException brokenPipe) {
            return false;
        }
    }
}
