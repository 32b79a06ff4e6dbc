package dev.nts.kernel.interop;

import dev.nts.kernel.Instance;
import dev.nts.kernel.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Which thread may run the program's code. A thread that calls Java gives up the lock, but keeps its turn unless it is
 * stuck there, so code is interleaved only where it would otherwise hang.
 */
final class Turns {
    static final long PATIENCE_MILLIS = 5;

    /** A thread that seems to be running may yet be waiting, as by polling. */
    private static final long LONG_PATIENCE_MILLIS = 2000;

    private static final long PAUSE_NANOS = 100_000;

    /** Any thread has this much stack. */
    private static final int GUEST_BUDGET = 128 << 10;

    /** A call of Java that is under way. */
    static final class Absence {
        private final Thread thread = Thread.currentThread();
        private final long start = System.nanoTime();

        private boolean isStuck() {
            long age = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            if (age < PATIENCE_MILLIS) return false;
            return age > LONG_PATIENCE_MILLIS || thread.getState() != Thread.State.RUNNABLE || isReading();
        }

        /** Android's main thread is often in native code, and may not wait there. */
        private boolean isReading() {
            if (Platform.IS_ANDROID) return false;
            StackTraceElement[] frames = thread.getStackTrace();
            return frames.length > 0 && frames[0].isNativeMethod();
        }
    }

    private final ReentrantLock lock = new ReentrantLock();
    private final Instance instance;

    /** Oldest first. */
    private final List<Absence> absences = new ArrayList<>();

    /** What each thread but the last holder has left of its stack. */
    private final Map<Thread, Integer> budgets = new WeakHashMap<>();

    private Thread holder = Thread.currentThread();

    Turns(Instance instance) {
        this.instance = instance;
    }

    boolean isMine() {
        return lock.isHeldByCurrentThread();
    }

    void take() {
        lock.lock();
        while (!areLaterCallsStuck()) {
            lock.unlock();
            LockSupport.parkNanos(PAUSE_NANOS);
            lock.lock();
        }
        noteHolder();
    }

    /** Succeeds only if that thread is stuck inside Java, as all others that are there must be too. */
    boolean takeFrom(Thread owner) {
        if (!lock.tryLock()) return false;
        boolean isFree = absences.stream().anyMatch(absence -> absence.thread == owner) && areLaterCallsStuck();
        if (isFree) noteHolder();
        else lock.unlock();
        return isFree;
    }

    void release() {
        lock.unlock();
    }

    Absence depart() {
        Absence absence = new Absence();
        absences.add(absence);
        lock.unlock();
        return absence;
    }

    void comeBack(Absence absence) {
        take();
        absences.remove(absences.lastIndexOf(absence));
    }

    /** Those before this thread's own were stuck when it took its turn, and now wait for it. */
    private boolean areLaterCallsStuck() {
        for (int i = absences.size() - 1; i >= 0 && absences.get(i).thread != Thread.currentThread(); i--) {
            if (!absences.get(i).isStuck()) return false;
        }
        return true;
    }

    private void noteHolder() {
        if (holder == Thread.currentThread()) return;
        budgets.put(holder, instance.stack);
        holder = Thread.currentThread();
        instance.stack = budgets.getOrDefault(holder, GUEST_BUDGET);
    }
}
