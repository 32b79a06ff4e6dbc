package dev.nts.android;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs another program to its end. */
final class Tool {
    private static final int MOST_LINES_SHOWN = 20;

    private Tool() {}

    /** @throws DiagnosticException with what it printed, if it fails */
    static void run(String name, List<String> command, String help) {
        try {
            var builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().keySet().removeAll(Set.of(SigningKey.STORE_PASSWORD, SigningKey.KEY_PASSWORD));
            Process process = builder.start();
            process.getOutputStream().close();
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() == 0) return;
            String shown = printed.lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("\tat "))
                    .limit(MOST_LINES_SHOWN)
                    .collect(Collectors.joining("\n"));
            throw new DiagnosticException(Diagnostic.error(name + " failed:\n" + shown, help));
        } catch (IOException failure) {
            throw new DiagnosticException(Diagnostic.error("cannot run " + name + ": " + failure.getMessage(), help));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }

    /** A command that runs a main class on the JDK that nts runs on. */
    static List<String> java(List<Path> classPath, String main) {
        String path = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        return new ArrayList<>(
                List.of(ofJdk("java"), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", path, main));
    }

    static String ofJdk(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
