package dev.nts.kernel;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Weak slots and ephemerons. The JVM has no ephemerons, so a pair's value hangs from its key, and the table holds only
 * a weak way to it. A value that refers to its own key then keeps neither alive.
 */
@Intrinsics
public final class Weak {
    /** What a table holds in a value's place. */
    private static final class Tie extends WeakReference<Cell> {
        Tie(Cell cell) {
            super(cell);
        }
    }

    /** Learns that its table has let go of its tie, so that a key that lives on does not keep the value. */
    private static final class Watch extends WeakReference<Tie> {
        final Cell cell;

        Watch(Tie tie, Cell cell, ReferenceQueue<Object> queue) {
            super(tie, queue);
            this.cell = cell;
        }
    }

    /** One of the values that hang from a key. */
    static final class Cell {
        final Anchor key;
        Object value;

        @Nullable
        Watch watch;

        @Nullable
        Cell previous;

        @Nullable
        Cell next;

        Cell(Anchor key, Object value) {
            this.key = key;
            this.value = value;
            next = key.cells;
            if (next != null) next.previous = this;
            key.cells = this;
        }

        void unlink() {
            if (watch == null) return;
            watch = null;
            if (previous == null) key.cells = next;
            else previous.next = next;
            if (next != null) next.previous = previous;
        }
    }

    private Weak() {}

    public static Object[] newWeakSlots(int length) {
        return new Object[length];
    }

    public static Object[] newEphemerons(int length) {
        return new Object[length];
    }

    public static Object weaken(Object target) {
        return new WeakReference<>(target);
    }

    public static @Nullable Object strengthen(@Nullable Object slot) {
        if (!(slot instanceof WeakReference<?> reference)) return slot;
        Object target = reference.get();
        if (target instanceof Cell cell) return cell.value;
        return target == null ? Values.NULL : target;
    }

    public static Object tie(Instance instance, Object value, Anchor key, @Nullable Object slot) {
        Cell known = slot instanceof Tie tie ? tie.get() : null;
        if (slot != null && known != null && known.key == key) {
            known.value = value;
            return slot;
        }
        dropAbandoned(instance);
        Cell cell = new Cell(key, value);
        Tie tie = new Tie(cell);
        cell.watch = new Watch(tie, cell, instance.abandonedTies);
        return tie;
    }

    public static void untie(@Nullable Object slot) {
        Cell cell = slot instanceof Tie tie ? tie.get() : null;
        if (cell != null) cell.unlink();
    }

    /** Takes from their keys the values of tables that have died. */
    public static void dropAbandoned(Instance instance) {
        while (instance.abandonedTies.poll() instanceof Watch watch) watch.cell.unlink();
    }
}
