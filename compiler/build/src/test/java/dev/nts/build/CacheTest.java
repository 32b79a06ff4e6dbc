package dev.nts.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    @TempDir
    Path folder;

    private Path get(String key, String content) {
        return new Cache(folder, 2500).get("kind", key, file -> Files.writeString(file, content));
    }

    @Test
    void anEntryIsMadeOnce() throws IOException {
        get("key", "first");
        assertEquals("first", Files.readString(get("key", "second")));
    }

    @Test
    void aDamagedEntryIsMadeAgain() throws IOException {
        Files.writeString(get("key", "whole"), "who");
        assertEquals("whole", Files.readString(get("key", "whole")));
    }

    @Test
    void aFailedProducerLeavesNothing() throws IOException {
        var cache = new Cache(folder, 2500);
        assertThrows(
                UncheckedIOException.class,
                () -> cache.get("kind", "key", file -> {
                    Files.writeString(file, "half");
                    throw new IOException("no space left");
                }));
        try (Stream<Path> files = Files.list(cache.folder("kind"))) {
            assertEquals(List.of(), files.toList());
        }
    }

    @Test
    void anotherBuildDoesNotSeeAnEntryThatIsHalfWritten() throws IOException {
        Path entry = new Cache(folder, 2500).get("kind", "key", file -> {
            Files.writeString(file, "wh");
            assertEquals("whole", Files.readString(get("key", "whole")));
            Files.writeString(file, "whole");
        });
        assertEquals("whole", Files.readString(entry));
    }

    @Test
    void theLeastRecentlyUsedEntriesGoFirstAndNothingElseIsTouched() throws IOException {
        Path foreign = age(Files.writeString(folder.resolve("notes.txt"), "x".repeat(5000)), 9);
        Path reused = age(get("reused", "x".repeat(1000)), 3);
        Path unused = age(get("unused", "x".repeat(1000)), 2);
        get("reused", "");
        makeTrimmingDue();
        get("new", "x".repeat(1000));
        assertFalse(Files.exists(unused));
        assertTrue(Files.exists(reused) && Files.exists(foreign));
    }

    @Test
    void whatAnotherBuildMayBeUsingStays() throws IOException {
        Path recent = get("recent", "x".repeat(5000));
        makeTrimmingDue();
        get("new", "x".repeat(5000));
        assertTrue(Files.exists(recent));
    }

    @Test
    void anUnusableFolderIsExplained() throws IOException {
        var cache = new Cache(Files.writeString(folder.resolve("file"), ""), 2500);
        var failure = assertThrows(DiagnosticException.class, () -> cache.folder("kind"));
        assertTrue(failure.getMessage().contains("NTS_CACHE_DIR"));
    }

    @Test
    void theEnvironmentChoosesTheFolder() {
        assertEquals(Path.of("/a"), Cache.userFolder(Map.of("NTS_CACHE_DIR", "/a", "XDG_CACHE_HOME", "/b")));
        assertEquals(Path.of("/b/nts"), Cache.userFolder(Map.of("NTS_CACHE_DIR", "", "XDG_CACHE_HOME", "/b")));
    }

    @Test
    void aFingerprintFollowsTheNamesAndContentsOfFiles() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "1");
        String original = new Fingerprint().addFiles(folder).finish();
        Files.writeString(file, "2");
        String edited = new Fingerprint().addFiles(folder).finish();
        Files.move(file, folder.resolve("b"));
        assertNotEquals(original, edited);
        assertNotEquals(edited, new Fingerprint().addFiles(folder).finish());
    }

    private void makeTrimmingDue() throws IOException {
        age(folder.resolve("nts-store/trimmed"), 1);
    }

    private static Path age(Path file, int days) throws IOException {
        return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
    }
}
