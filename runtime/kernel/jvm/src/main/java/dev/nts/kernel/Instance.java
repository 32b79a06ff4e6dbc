package dev.nts.kernel;

import java.io.Closeable;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The state of one running program, besides its globals. Compiled code has it in a constant. */
@Intrinsics
public final class Instance {
    /** For making the RangeError. */
    private static final int STACK_MARGIN = 64 << 10;

    /**
     * Roughly how many more bytes of stack recursion may take. Counting them makes an overflow come only where the
     * compiler expects one; a StackOverflowError could leave the library's tables half changed.
     */
    public int stack;

    public List<String> arguments = List.of();

    public @Nullable Program program;

    /** What the program has of Java, if it uses any. */
    public @Nullable Object bridge;

    /** Its sockets, pipes and child processes, if it has any. */
    public @Nullable Closeable io;

    /** From any thread, ends the wait of a loop that is not the program's own. */
    public @Nullable Runnable wake;

    /** Ends the process, when the program has run to its end. */
    public IntConsumer exit = Launcher::exit;

    final ReferenceQueue<Object> abandonedTies = new ReferenceQueue<>();

    /** See {@link Owned}. */
    final List<@Nullable Object> owned = new ArrayList<>();

    @Nullable
    String throwFile;

    long throwPosition;

    /** Gives what the function must leave in {@link #stack} when it returns. */
    public int enter(int frameBytes) {
        int before = stack;
        stack = before - frameBytes;
        return before;
    }

    public boolean isStackExhausted() {
        if (stack >= 0) return false;
        stack = STACK_MARGIN;
        return true;
    }

    public static byte[] lastThrowPlace(Instance instance) {
        if (instance.throwFile == null) return Bytes.newBytes(0);
        return Bytes.of(instance.throwFile + ":" + (instance.throwPosition >> 32) + ":" + (int) instance.throwPosition);
    }
}
