package dev.nts.kernel.system;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The watched signals that have come, and who must be woken by them besides those who wait here. */
public final class SignalQueue {
    private static final BlockingQueue<Integer> ARRIVED = new LinkedBlockingQueue<>();
    private static final List<Runnable> SUBSCRIBERS = new CopyOnWriteArrayList<>();

    private SignalQueue() {}

    public static void subscribe(Runnable wake) {
        SUBSCRIBERS.add(wake);
        if (!ARRIVED.isEmpty()) wake.run();
    }

    public static void unsubscribe(Runnable wake) {
        SUBSCRIBERS.remove(wake);
    }

    static void add(int signal) {
        ARRIVED.add(signal);
        for (Runnable wake : SUBSCRIBERS) wake.run();
    }

    /** Zero if none comes in time. */
    static int take(double milliseconds) {
        try {
            Integer signal = ARRIVED.poll((long) Math.ceil(milliseconds), TimeUnit.MILLISECONDS);
            return signal == null ? 0 : signal;
        } catch (InterruptedException interrupted) {
            return 0;
        }
    }
}
