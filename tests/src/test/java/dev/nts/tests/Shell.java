package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** A user in a temporary folder, who reaches nts through its launcher. */
abstract class Shell {
    static final String LAUNCHER = Checkout.HOME.resolve("nts").toString();

    @TempDir
    Path folder;

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    ProcessBuilder command(String program, String... arguments) {
        List<String> words = new ArrayList<>(List.of(program));
        words.addAll(List.of(arguments));
        var command = new ProcessBuilder(words).directory(folder.toFile());
        command.environment().put("NTS_CACHE_DIR", Checkout.CACHE.toString());
        return command;
    }

    Outcome nts(String... arguments) throws IOException, InterruptedException {
        return Outcome.of(command(LAUNCHER, arguments));
    }

    Outcome ntsWith(String variable, String value, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = command(LAUNCHER, arguments);
        command.environment().put(variable, value);
        return Outcome.of(command);
    }

    Outcome execute(String name) throws IOException, InterruptedException {
        return Outcome.of(command(folder.resolve(name).toString()));
    }

    static void assertPrints(String expected, Outcome outcome) {
        assertEquals(0, outcome.status(), outcome.err());
        assertEquals(expected, outcome.out());
    }

    static void assertFails(int status, String message, Outcome outcome) {
        assertEquals(status, outcome.status(), outcome.err());
        assertTrue(outcome.err().contains(message), outcome.err());
        assertFalse(outcome.err().contains("\tat "), outcome.err());
    }
}
