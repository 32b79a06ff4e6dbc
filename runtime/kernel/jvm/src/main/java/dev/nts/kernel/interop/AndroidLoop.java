package dev.nts.kernel.interop;

import dev.nts.kernel.Exit;
import dev.nts.kernel.Launcher;
import dev.nts.kernel.Program;
import java.lang.reflect.Method;

/** Runs an app's program on the main thread's Looper. It uses reflection, so that the kernel builds without Android. */
final class AndroidLoop implements Gate.Loop {
    /** The main thread has 8 MB, and the runtime's frames are larger than we reckon. */
    private static final int STACK_BUDGET = 768 << 10;

    private final Object handler;
    private final Method postDelayed;
    private final Method removeCallbacks;
    private final Bridge bridge;
    private final Runnable turn = this::turn;
    private boolean isTurning;

    private AndroidLoop(Program program) throws ReflectiveOperationException {
        Class<?> looper = Class.forName("android.os.Looper");
        Object main = looper.getMethod("getMainLooper").invoke(null);
        if (looper.getMethod("getThread").invoke(main) != Thread.currentThread()) {
            throw new IllegalStateException("the program must be started on the main thread");
        }
        Class<?> type = Class.forName("android.os.Handler");
        handler = type.getConstructor(looper).newInstance(main);
        postDelayed = type.getMethod("postDelayed", Runnable.class, long.class);
        removeCallbacks = type.getMethod("removeCallbacks", Runnable.class);
        bridge = new Bridge(program, this);
    }

    static Bridge start(Program program) {
        Bridge bridge;
        try {
            bridge = new AndroidLoop(program).bridge;
        } catch (ReflectiveOperationException notAndroid) {
            throw new IllegalStateException(
                    "a TypeScript class cannot be constructed before its program runs", notAndroid);
        }
        Embedding.start(bridge, program, STACK_BUDGET);
        if (bridge.exports.isCompletedExceptionally()) bridge.exports.join();
        return bridge;
    }

    private void turn() {
        if (bridge.gate.isClosed()) return;
        isTurning = true;
        try {
            bridge.gate.serve(0);
            double wait = Embedding.turn(bridge);
            // A top-level await that failed ends the app, as it would end Node.
            if (bridge.exports.isCompletedExceptionally()) bridge.exports.join();
            send(removeCallbacks, turn);
            if (wait >= 0 || bridge.gate.hasTasks())
                send(postDelayed, turn, bridge.gate.hasTasks() ? 0 : (long) Math.ceil(wait));
        } finally {
            isTurning = false;
        }
    }

    @Override
    public void wake() {
        send(postDelayed, turn, 0L);
    }

    @Override
    public void afterCall() {
        if (isTurning) return;
        send(removeCallbacks, turn);
        wake();
    }

    /** After a failure, the gate's own exception crashes the app, which is how Android reports one. */
    @Override
    public void end(Exit exit) {
        if (exit.code == 0) Launcher.exit(0);
    }

    private void send(Method method, Object... arguments) {
        try {
            method.invoke(handler, arguments);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
