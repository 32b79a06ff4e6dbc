package dev.nts.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void anInputIsRefusedUnderAnyName() throws IOException {
        Path input = Files.writeString(folder.resolve("data.json"), "[]");
        List<Path> names = List.of(
                folder.resolve("./data.json"),
                Files.createSymbolicLink(folder.resolve("soft"), input),
                Files.createLink(folder.resolve("hard"), input));
        for (Path name : names) assertThrows(DiagnosticException.class, () -> new OutputFile(name, List.of(input)));
    }

    @Test
    void aFolderAndAnUnrelatedSourceAreRefused() throws IOException {
        Path source = Files.writeString(folder.resolve("other.ts"), "");
        assertThrows(DiagnosticException.class, () -> new OutputFile(source, List.of()));
        assertThrows(DiagnosticException.class, () -> new OutputFile(folder, List.of()));
    }

    @Test
    void anExecutableIsWrittenIntoANewFolderWithNothingLeftOver() throws IOException {
        Path output = folder.resolve("new/app");
        new OutputFile(output, List.of()).copy(Files.writeString(folder.resolve("built"), "code"), true);
        assertTrue(Files.isExecutable(output));
        try (Stream<Path> files = Files.list(output.getParent())) {
            assertEquals(List.of(output), files.toList());
        }
    }

    @Test
    void whoeverHasTheOldOutputOpenKeepsIt() throws IOException {
        Path output = Files.writeString(folder.resolve("app"), "old");
        try (var running = Files.newBufferedReader(output)) {
            new OutputFile(output, List.of()).write("new");
            assertEquals(List.of("old", "new"), List.of(running.readLine(), Files.readString(output)));
        }
    }

    @Test
    void aPipeIsWrittenToAndNotReplaced() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
        var writing = CompletableFuture.runAsync(() -> new OutputFile(pipe, List.of()).write("text"));
        assertEquals("text", Files.readString(pipe));
        writing.join();
        assertTrue(Files.exists(pipe) && !Files.isRegularFile(pipe));
    }
}
