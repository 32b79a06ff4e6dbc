package dev.nts.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Keeps the cache within its size by deleting what has gone unused for longest. */
final class CacheTrimmer {
    /** Another build may be about to read what it used this recently. */
    static final Duration IN_USE = Duration.ofMinutes(30);

    private static final Duration BETWEEN_TRIMS = Duration.ofMinutes(5);

    private record Entry(Path file, long size, Instant used) {}

    private CacheTrimmer() {}

    /** Listing a full cache takes a good part of a quick build, so most builds leave it to another. */
    static void trimIfDue(Path store, long limitBytes, Instant now) throws IOException {
        Path marker = store.resolve("trimmed");
        if (marker.toFile().lastModified() > now.minus(BETWEEN_TRIMS).toEpochMilli()) return;
        Files.writeString(marker, now.toString());
        trim(store, limitBytes, now);
    }

    static void trim(Path store, long limitBytes, Instant now) {
        try {
            List<Entry> entries = entries(store);
            long total = entries.stream().mapToLong(Entry::size).sum();
            entries.sort(Comparator.comparing(Entry::used));
            for (Entry entry : entries) {
                if (total <= limitBytes || entry.used().isAfter(now.minus(IN_USE))) return;
                Files.deleteIfExists(entry.file());
                total -= entry.size();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static List<Entry> entries(Path store) throws IOException {
        List<Entry> entries = new ArrayList<>();
        Files.walkFileTree(store, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                entries.add(new Entry(
                        file, attributes.size(), attributes.lastModifiedTime().toInstant()));
                return FileVisitResult.CONTINUE;
            }

            /** Other builds rename and delete files while we look. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException vanished) {
                return FileVisitResult.CONTINUE;
            }
        });
        return entries;
    }
}
