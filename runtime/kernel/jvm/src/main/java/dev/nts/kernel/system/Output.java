package dev.nts.kernel.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Intrinsics;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Standard output and standard error. In a process of its own, a program's output is buffered, and a thread empties
 * the buffer, so that what a busy program has printed shows soon. Inside another program it goes to System.out.
 */
@Intrinsics
public final class Output {
    private static final int STDOUT = 1;
    private static final int BUFFER_SIZE = 16 << 10;
    private static final int LONGEST_DELAY_MILLIS = 5;

    private static final byte[] BUFFER = new byte[BUFFER_SIZE];
    private static int buffered;

    /** Of a write whose caller has already gone on. */
    private static int lateError;

    // Null while we are a guest. Unlike System's streams, these tell of their failures.
    private static @Nullable OutputStream ownOut;
    private static @Nullable OutputStream ownErr;

    private static final class Flusher extends Thread {
        @Override
        public void run() {
            try {
                while (true) {
                    awaitOutput();
                    Thread.sleep(LONGEST_DELAY_MILLIS);
                    emptyBuffer();
                }
            } catch (InterruptedException stopped) {
                emptyBuffer();
            }
        }
    }

    private Output() {}

    public static synchronized void startBuffering() {
        ownOut = new FileOutputStream(FileDescriptor.out);
        ownErr = new FileOutputStream(FileDescriptor.err);
        Flusher flusher = new Flusher();
        flusher.setDaemon(true);
        flusher.start();
    }

    private static synchronized void awaitOutput() throws InterruptedException {
        while (buffered == 0) Output.class.wait();
    }

    public static int writeFile(int descriptor, byte[] bytes, int start, int count) {
        OutputStream own = descriptor == STDOUT ? ownOut : ownErr;
        OutputStream stream = own != null ? own : descriptor == STDOUT ? System.out : System.err;
        try {
            stream.write(bytes, start, count);
            stream.flush();
            return 0;
        } catch (IOException failure) {
            return -Errno.of(failure);
        }
    }

    public static synchronized int writeOutput(byte[] bytes, int start, int count) {
        if (buffered + (long) count > BUFFER_SIZE) emptyBuffer();
        if (ownOut == null || count > BUFFER_SIZE) return writeFile(STDOUT, bytes, start, count);
        if (buffered == 0) Output.class.notifyAll();
        System.arraycopy(bytes, start, BUFFER, buffered, count);
        buffered += count;
        return takeLateError();
    }

    public static synchronized int flushOutput() {
        emptyBuffer();
        return takeLateError();
    }

    /** Java code is about to run, and may print too. */
    public static void flushIfAny() {
        if (buffered > 0) emptyBuffer();
    }

    private static synchronized void emptyBuffer() {
        int error = buffered == 0 ? 0 : writeFile(STDOUT, BUFFER, 0, buffered);
        if (error != 0) lateError = error;
        buffered = 0;
    }

    private static int takeLateError() {
        int error = lateError;
        lateError = 0;
        return error;
    }

    public static void report(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        writeFile(2, bytes, 0, bytes.length);
    }
}
