package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import dev.nts.kernel.system.OpenFile;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A child's descriptors. Java can pass on only our standard ones, each as itself, so all else is opened by its path. */
final class Plumbing {
    private static final int STDIN = 0;
    private static final int STDOUT = 1;
    private static final int STDERR = 2;
    private static final Path NOWHERE = Paths.get("/dev/null");

    /** Those that were made for the child. */
    final List<ChildPipe> pipes = new ArrayList<>();

    private final Loop loop;
    private final Command command;
    private final Launch launch;
    private final List<Closeable> heldUntilStart = new ArrayList<>();

    /** The prelude opens these, and we cannot tell when it has. */
    private final List<Closeable> heldUntilExit = new ArrayList<>();

    Plumbing(Loop loop, Command command, Launch launch) {
        this.loop = loop;
        this.command = command;
        this.launch = launch;
    }

    void connect() throws IOException {
        int[] sources = command.sources;
        for (int i = 0; i < sources.length; i++) sources[i] = asDescriptorIfAny(sources[i]);
        launch.builder.inheritIO();
        if (IntStream.range(0, sources.length).anyMatch(i -> isStandard(sources[i]) && sources[i] != i))
            copyStandard(sources);
        for (int i = 0; i < sources.length; i++) {
            if (!isStandard(sources[i])) connect(i, sources[i], i > STDERR || isCopied(i));
        }
    }

    /** Java must then leave ours in that place, for the prelude to copy before it replaces it. */
    private boolean isCopied(int standard) {
        return Arrays.stream(command.sources).anyMatch(source -> source == standard);
    }

    private static boolean isStandard(int source) {
        return source >= STDIN && source <= STDERR;
    }

    private int asDescriptorIfAny(int source) throws Errno {
        if (source > Command.FIRST_STREAM) return source;
        Stream shared = loop.handles.get(Command.FIRST_STREAM - source, Stream.class);
        return shared instanceof DescriptorStream stream ? stream.descriptor : source;
    }

    /** By way of spare numbers, since two may change places. */
    private void copyStandard(int[] sources) {
        int spare = sources.length;
        for (int i = STDIN; i <= STDERR; i++) launch.prelude.redirect(spare + i, ">&" + i);
        for (int i = 0; i < sources.length; i++) {
            if (isStandard(sources[i])) launch.prelude.redirect(i, ">&" + (spare + sources[i]));
        }
        for (int i = STDIN; i <= STDERR; i++) launch.prelude.redirect(spare + i, ">&-");
    }

    private void connect(int descriptor, int source, boolean isLate) throws IOException {
        boolean isInput = descriptor == STDIN;
        // A pipe that is held until the exit would give its reader no end.
        if (isInput && isLate && source <= Command.NEW_PIPE) throw new Errno(Errno.ENOTSUP);
        if (source == Command.NO_DESCRIPTOR) {
            if (descriptor <= STDERR) attach(descriptor, NOWHERE, isInput, isLate);
        } else if (source == Command.NEW_PIPE) {
            ChildPipe pipe = ChildPipe.open(loop, held(Fifos.take(), isLate), isInput);
            pipes.add(pipe);
            command.storePipe(descriptor, pipe.id);
            attach(descriptor, pipe.fifo, isInput, isLate);
        } else if (source >= 0) {
            OpenFile file = OpenFile.of(source);
            file.shareByPath(isInput);
            attach(descriptor, file.path(), isInput || !file.isWritable(), isLate);
        } else if (loop.handles.get(Command.FIRST_STREAM - source, Stream.class) instanceof ChildPipe shared) {
            if (shared.isInput == isInput) throw new Errno(Errno.ENOTSUP);
            shared.share();
            attach(descriptor, held(shared.fifo, isLate), isInput, isLate);
        } else {
            throw new Errno(Errno.ENOTSUP);
        }
    }

    private Path held(Path fifo, boolean isLate) throws IOException {
        (isLate ? heldUntilExit : heldUntilStart).add(Fifos.holdOpen(fifo));
        return fifo;
    }

    private void attach(int descriptor, Path path, boolean isRead, boolean isLate) {
        String text = Executables.textOf(path);
        if (isLate || !Prelude.canSpell(text) || isRead != (descriptor == STDIN))
            launch.prelude.redirect(descriptor, (isRead ? "<" : ">>") + Prelude.quoted(text));
        else if (descriptor == STDIN) launch.builder.redirectInput(new File(text));
        else if (descriptor == STDOUT) launch.builder.redirectOutput(Redirect.appendTo(new File(text)));
        else launch.builder.redirectError(Redirect.appendTo(new File(text)));
    }

    void afterStart() {
        for (Closeable held : heldUntilStart) Errno.perform(held::close);
    }

    /** From any thread. */
    void afterExit() {
        for (Closeable held : heldUntilExit) Errno.perform(held::close);
    }

    /** The child has not started. */
    void abandon() {
        afterStart();
        afterExit();
        for (ChildPipe pipe : pipes) pipe.close();
    }
}
