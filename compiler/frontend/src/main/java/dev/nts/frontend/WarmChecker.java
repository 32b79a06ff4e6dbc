package dev.nts.frontend;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps TypeScript running from one reading of a program to the next, so that it parses again only the files that changed. */
public final class WarmChecker implements AutoCloseable {
    /** The server holds on to a little from each reading. */
    private static final int READINGS_PER_SERVER = 200;

    private final Set<Path> filesRead = new HashSet<>();
    private @Nullable TypeScriptServer server;
    private @Nullable Path root;
    private int readings;

    <T> T read(Path executable, Path directory, Function<TypeScriptServer, T> reading) {
        if (!directory.equals(root) || ++readings % READINGS_PER_SERVER == 0) close();
        if (server == null || !server.isAlive()) server = new TypeScriptServer(executable, directory);
        TypeScriptServer running = server;
        root = directory;
        running.startAfresh();
        try {
            return reading.apply(running);
        } finally {
            filesRead.clear();
            filesRead.addAll(running.filesOfPrograms());
        }
    }

    /** Those that the last reading parsed, even if it failed. */
    public Set<Path> filesRead() {
        return Set.copyOf(filesRead);
    }

    @Override
    public void close() {
        if (server != null) server.close();
        server = null;
    }
}
