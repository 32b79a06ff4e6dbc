package dev.nts.kernel.interop;

import dev.nts.ScriptException;
import dev.nts.kernel.Code;
import dev.nts.kernel.Exit;
import dev.nts.kernel.Instance;
import dev.nts.kernel.Launcher;
import dev.nts.kernel.Program;
import dev.nts.kernel.Thrown;
import dev.nts.kernel.Values;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** One instance's connection with Java. */
public final class Bridge {
    private static final String DESTROYER = "DestroyJavaVM";

    final Instance instance;
    final JavaTable table;
    final Gate gate;
    final Classes classes;
    final Conversions conversions = new Conversions(this);
    final Session session = new Session(this);
    final Requests requests;

    /** Of an embedded program's entry, once its modules have been evaluated. */
    final CompletableFuture<Object> exports = new CompletableFuture<>();

    /** The object whose Java half is being constructed. */
    @Nullable
    Script constructing;

    /** How many Java futures the program is waiting for. */
    int awaited;

    private @Nullable Code code;
    private Object dispatcher = Values.UNDEFINED;

    /** For the thread that calls this. */
    Bridge(Program program, Gate.Loop loop) {
        instance = program.instance();
        table = program.javaTable();
        gate = new Gate(this, loop);
        classes = new Classes(program.getClass().getClassLoader());
        requests = new Requests(this);
        instance.bridge = this;
        instance.wake = gate::wake;
    }

    static Bridge of(Instance instance) {
        if (instance.bridge instanceof Bridge bridge) return bridge;
        // Nothing embeds the program, so it runs its own loop, and is on its thread now.
        Bridge bridge = new Bridge(Objects.requireNonNull(instance.program), exit -> Launcher.exit(exit.code));
        bridge.gate.takeForGood();
        instance.exit = bridge::exit;
        return bridge;
    }

    /** As a call of Java, since a shutdown hook may call the program. */
    private void exit(int status) {
        session.outside(() -> {
            Launcher.exit(status);
            return null;
        });
    }

    void attach(Code entry, Object function) {
        code = entry;
        dispatcher = function;
    }

    /** Runs the program's half. The gate has been entered. */
    private Object dispatch(Entry entry, Object... operands) {
        Object none = Values.UNDEFINED;
        return Objects.requireNonNull(code)
                .invoke(dispatcher, none, 2, entry.ordinal(), operands, none, none, Values.NULL);
    }

    /** Likewise, and throws what it throws as Java should see it. */
    Object call(Entry entry, Object... operands) {
        int stack = instance.stack;
        try {
            Object[] outcome = (Object[]) dispatch(entry, operands);
            if (outcome.length == 1) return outcome[0];
            throw Bridge.<RuntimeException>unchecked(failureOf(outcome));
        } catch (Thrown unreported) {
            unreported.caught(instance, stack);
            throw new ScriptException(
                    "RangeError", "Maximum call stack size exceeded", "Maximum call stack size exceeded");
        }
    }

    /** @param failure the value that was thrown, its name and its message */
    Throwable failureOf(Object[] failure) {
        if (failure[0] instanceof Foreign foreign && foreign.target instanceof Throwable javas) return javas;
        return new ScriptException((String) failure[1], (String) failure[2], failure[0]);
    }

    /** What the program should see of a Java exception. */
    Object neutralOf(Throwable failure) {
        boolean isWrapper = failure instanceof UndeclaredThrowableException || failure instanceof CompletionException;
        Throwable cause = isWrapper && failure.getCause() != null ? failure.getCause() : failure;
        if (cause instanceof ScriptException own && !(own.value() instanceof Script script && script.bridge != this))
            return own.value();
        return conversions.toNeutral(cause);
    }

    /** Throws a Java exception to the program's handlers. */
    RuntimeException raise(Throwable failure) {
        if (failure instanceof Exit exit) throw exit;
        // A class or member that was there at build time is not on this Java, or this Android.
        if (failure instanceof IncompatibleClassChangeError || failure instanceof NoClassDefFoundError) {
            return typeError("not available on this system: " + failure.getMessage());
        }
        dispatch(Entry.THROW, neutralOf(failure));
        return new IllegalStateException("the program did not throw");
    }

    RuntimeException typeError(String message) {
        dispatch(Entry.THROW_TYPE_ERROR, message);
        return new IllegalStateException("the program did not throw");
    }

    /** Whether Java may yet call the program. As with any Java program, a thread that is not a daemon counts. */
    boolean isBusy() {
        if (awaited > 0 || gate.hasTasks()) return true;
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        Thread[] threads = new Thread[2 * group.activeCount() + 8];
        for (Thread thread : Arrays.copyOf(threads, group.enumerate(threads))) {
            if (!thread.isDaemon()
                    && thread != Thread.currentThread()
                    && !thread.getName().equals(DESTROYER)) return true;
        }
        return false;
    }

    /** A callback may throw a checked exception of Java's, as Kotlin's may. */
    @SuppressWarnings("unchecked")
    static <T extends Throwable> T unchecked(Throwable failure) throws T {
        throw (T) failure;
    }
}
