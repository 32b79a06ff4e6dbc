package dev.nts.kernel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.Platform;
import dev.nts.kernel.system.Errno;
import dev.nts.kernel.system.Signals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.BitSet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A child process. */
@Intrinsics
public final class Child extends Handle {
    private static final int KILLED_BY = 128;
    private static final int SIGINT = 2;
    private static final int SIGTERM = 15;
    private static final long OUTPUT_PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long PAUSE_NANOS = 200_000;

    private final Process process;
    private final int processId;
    private final BitSet sentSignals = new BitSet();

    private Child(Loop loop, Process process) {
        super(loop);
        this.process = process;
        // Android tells it in no other way.
        processId = Platform.IS_ANDROID
                ? Integer.parseInt(process.toString().replaceFirst(".*pid=(\\d+).*", "$1"))
                : (int) process.pid();
    }

    public static int ioSpawn(Instance instance, byte[] texts, byte[] numbers) {
        return Io.attempt(instance, loop -> {
            Command command = new Command(texts, numbers);
            Launch launch = new Launch(command);
            Plumbing plumbing = new Plumbing(loop, command, launch);
            Child child = new Child(loop, start(launch, plumbing));
            Threads.WAITERS.execute(() -> child.awaitExit(plumbing));
            if (command.isDetached) child.awaitOwnGroup();
            command.storeProcessId(child.processId);
            return child.id;
        });
    }

    private static Process start(Launch launch, Plumbing plumbing) throws IOException {
        try {
            plumbing.connect();
            return launch.start();
        } catch (IOException | RuntimeException failure) {
            plumbing.abandon();
            throw failure;
        } finally {
            plumbing.afterStart();
        }
    }

    /** The program may signal the whole group at once, but {@code setsid} takes a moment to make it. */
    private void awaitOwnGroup() {
        while (process.isAlive() && Errno.attempt(() -> groupId() == processId ? 0 : 1) > 0)
            LockSupport.parkNanos(PAUSE_NANOS);
    }

    private int groupId() throws IOException {
        String stat = new String(Files.readAllBytes(Paths.get("/proc/" + processId + "/stat")), UTF_8);
        // After the command's name, which may itself hold spaces, come the state, the parent and the group.
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).trim().split(" ", -1);
        return fields.length > 2 ? Integer.parseInt(fields[2]) : 0;
    }

    /** In Node, what a child wrote nearly always comes before its exit, and programs rely on that. */
    private void awaitExit(Plumbing plumbing) {
        try {
            int status = process.waitFor();
            plumbing.afterExit();
            long deadline = System.nanoTime() + OUTPUT_PATIENCE_NANOS;
            for (ChildPipe pipe : plumbing.pipes) {
                if (!pipe.isInput && !pipe.ended.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) break;
            }
            loop.post(() -> reportExit(status));
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Java gives the end by a signal as a shell does, so it cannot be told from an exit with that code. We take it for
     * a signal if we sent that one, or if it is among those that commonly end a process.
     */
    private void reportExit(int status) {
        int signal = status - KILLED_BY;
        boolean wasKilled = (signal >= SIGINT && signal <= SIGTERM) || (signal > 0 && sentSignals.get(signal));
        queue(Event.Kind.EXITED, wasKilled ? 0 : status, wasKilled ? signal : 0, Event.NO_DATA);
    }

    /** Once it has been waited for, its id may be another process's. */
    public static int ioKill(Instance instance, int handle, int signal) {
        return Io.attempt(instance, loop -> {
            Child child = loop.handles.get(handle, Child.class);
            if (!child.process.isAlive()) return -Errno.ESRCH;
            child.sentSignals.set(signal);
            if (signal != SIGTERM) return Signals.sendSignal(child.processId, signal);
            child.process.destroy();
            return 0;
        });
    }

    @Override
    void release() {}
}
