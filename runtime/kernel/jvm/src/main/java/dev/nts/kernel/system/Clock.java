package dev.nts.kernel.system;

import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.Weak;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/** Time. */
@Intrinsics
public final class Clock {
    private Clock() {}

    public static double wallClock() {
        Instant now = Instant.now();
        return (double) now.getEpochSecond() * 1e3 + now.getNano() / 1e6;
    }

    public static double monotonicClock() {
        return (double) System.nanoTime() / 1e6;
    }

    public static void sleep(Instance instance, double milliseconds) {
        Weak.dropAbandoned(instance);
        double end = monotonicClock() + milliseconds;
        for (double left = milliseconds; left > 0; left = end - monotonicClock())
            LockSupport.parkNanos((long) (left * 1e6));
    }
}
