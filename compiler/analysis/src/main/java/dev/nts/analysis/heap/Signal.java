package dev.nts.analysis.heap;

import java.util.LinkedHashSet;
import java.util.Set;

/** Some flags that only get set, and the readers of those flags and of the cells that share the signal. */
public class Signal {
    private final Worklist worklist;
    private Set<Worklist.Reader> readers = Set.of();
    private int flags;

    public Signal(Worklist worklist) {
        this.worklist = worklist;
    }

    public final void subscribe() {
        Worklist.Reader reader = worklist.reader();
        if (reader == null) return;
        if (readers.isEmpty()) readers = new LinkedHashSet<>(4);
        readers.add(reader);
    }

    /** Wakes the readers, who subscribe again as they look. */
    public final void changed() {
        Set<Worklist.Reader> woken = readers;
        readers = Set.of();
        woken.forEach(Worklist.Reader::wake);
    }

    public final int flags() {
        subscribe();
        return flags;
    }

    public final boolean has(int mask) {
        return (flags() & mask) != 0;
    }

    /** Whether that set any flag. */
    public final boolean raise(int mask) {
        if ((flags & mask) == mask) return false;
        flags |= mask;
        changed();
        return true;
    }
}
