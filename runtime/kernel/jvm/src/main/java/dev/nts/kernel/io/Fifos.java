package dev.nts.kernel.io;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.nts.kernel.system.Commands;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Named pipes, in a private folder. Java's own pipes will not do for a child: it closes them when the child ends, and
 * so loses what that child's children write later, and it cannot close one while a thread is reading it.
 */
final class Fifos {
    /** Making any takes a process. */
    private static final int MADE_AT_ONCE = 12;

    private static final Queue<Path> SPARE = new ArrayDeque<>();
    private static @Nullable Path folder;
    private static long count;

    private Fifos() {}

    /** The caller deletes it. */
    static synchronized Path take() throws IOException {
        // The system may clear out old temporary files.
        while (!SPARE.isEmpty() && !Files.exists(SPARE.element())) SPARE.remove();
        if (SPARE.isEmpty()) makeMore();
        return SPARE.remove();
    }

    /** Opening one end waits for the other, except while this channel, which is both, is open. */
    static FileChannel holdOpen(Path fifo) throws IOException {
        return FileChannel.open(fifo, READ, WRITE);
    }

    private static void makeMore() throws IOException {
        if (folder == null || !Files.isDirectory(folder)) folder = newFolder();
        List<Path> made = new ArrayList<>();
        for (int i = 0; i < MADE_AT_ONCE; i++) made.add(folder.resolve(Long.toString(count++)));
        List<String> command = new ArrayList<>(List.of(Executables.tool("mkfifo")));
        for (Path fifo : made) command.add(fifo.toString());
        Commands.outputOf(new ProcessBuilder(command));
        SPARE.addAll(made);
    }

    private static Path newFolder() throws IOException {
        Path made = Files.createTempDirectory("nts-pipes-");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(made.toFile())));
        return made;
    }

    private static synchronized void remove(File made) {
        File[] fifos = made.listFiles();
        if (fifos == null) return;
        for (File fifo : fifos) fifo.delete();
        made.delete();
    }
}
