package dev.nts.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.FileProblems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32;

/**
 * Files named by a hash of what they were made from. Builds share it without locks: an entry appears by a
 * rename, and two builds that make the same entry make the same bytes. A checksum beside each entry lets
 * one that was damaged, as by a power cut, be made again.
 */
public final class Cache {
    public static final long DEFAULT_LIMIT_BYTES = 1L << 30;

    /** Makes an entry. */
    @FunctionalInterface
    interface Producer {
        void write(Path file) throws IOException;
    }

    private final Path store;
    private final long limitBytes;

    public Cache(Path folder, long limitBytes) {
        // The folder is the user's choice and may hold other things, so we keep to a corner of it.
        this.store = folder.toAbsolutePath().resolve("nts-store");
        this.limitBytes = limitBytes;
    }

    public static Cache forUser() {
        return new Cache(userFolder(System.getenv()), DEFAULT_LIMIT_BYTES);
    }

    static Path userFolder(Map<String, String> environment) {
        String chosen = environment.getOrDefault("NTS_CACHE_DIR", "");
        if (!chosen.isEmpty()) return Path.of(chosen);
        Path xdg = Path.of(environment.getOrDefault("XDG_CACHE_HOME", ""));
        if (xdg.isAbsolute()) return xdg.resolve("nts");
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        return home.resolve(System.getProperty("os.name").startsWith("Mac") ? "Library/Caches/nts" : ".cache/nts");
    }

    public Path location() {
        return store;
    }

    /** Where fetched tools are kept. It is not trimmed, since they may not be there to fetch again. */
    Path tools() {
        return store.resolveSibling("nts-tools");
    }

    /** A folder for entries of one kind, which is trimmed with the rest. */
    Path folder(String kind) {
        Path folder = store.resolve(kind);
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw unusable(FileProblems.describe(failure));
        }
        if (!Files.isWritable(folder)) throw unusable("permission denied");
        return folder;
    }

    /** The entry's file, made first if need be. A producer that fails leaves nothing behind. */
    Path get(String kind, String key, Producer producer) {
        Path entry = folder(kind).resolve(key);
        try {
            if (reuse(entry)) return entry;
            publish(entry, producer);
            publish(checksumFile(entry), file -> Files.writeString(file, checksum(entry)));
            CacheTrimmer.trimIfDue(store, limitBytes, Instant.now());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return entry;
    }

    /** The entry's file, if it is there and whole. */
    Optional<Path> find(String kind, String key) throws IOException {
        Path entry = store.resolve(kind).resolve(key);
        return reuse(entry) ? Optional.of(entry) : Optional.empty();
    }

    private static boolean reuse(Path entry) throws IOException {
        try {
            // Marked as used first, so that it is not trimmed between the check and the use.
            FileTime now = FileTime.from(Instant.now());
            Files.setLastModifiedTime(entry, now);
            Files.setLastModifiedTime(checksumFile(entry), now);
            return checksum(entry).equals(Files.readString(checksumFile(entry), ISO_8859_1));
        } catch (NoSuchFileException absent) {
            return false;
        }
    }

    private static void publish(Path entry, Producer producer) throws IOException {
        Path partial = entry.resolveSibling(UUID.randomUUID() + ".partial");
        partial.toFile().deleteOnExit();
        try {
            producer.write(partial);
            Files.move(partial, entry, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static Path checksumFile(Path entry) {
        return entry.resolveSibling(entry.getFileName() + ".crc");
    }

    private static String checksum(Path entry) throws IOException {
        var crc = new CRC32();
        try (FileChannel channel = FileChannel.open(entry)) {
            crc.update(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
        }
        return Long.toHexString(crc.getValue());
    }

    private DiagnosticException unusable(String reason) {
        return new DiagnosticException(Diagnostic.error(
                "cannot use the cache in '" + store + "': " + reason,
                "set NTS_CACHE_DIR to a folder that you can write to"));
    }
}
