package dev.nts.android;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A folder for a build's intermediate files. */
public final class Scratch implements AutoCloseable {
    private final Path folder;
    private final boolean isKept;

    private Scratch(Path folder, boolean isKept) {
        this.folder = folder;
        this.isKept = isKept;
    }

    /** A new one inside this folder, which is removed at the end. */
    public Scratch(Path parent) throws IOException {
        this(Files.createTempDirectory(parent, "nts-"), false);
    }

    public static Scratch keptIn(Path folder) throws IOException {
        return new Scratch(Files.createDirectories(folder).toAbsolutePath(), true);
    }

    public Path resolve(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() throws IOException {
        if (isKept) return;
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList().reversed()) Files.delete(file);
        }
    }
}
