package dev.nts.analysis.heap;

import java.util.ArrayList;
import java.util.List;

/** Some flags that only get set, and the readers of those flags and of the cells that share the signal. */
public class Signal {
    private static final int FIRST_LIMIT = 16;

    private final Worklist worklist;

    /** A list with repeats, since hashing at every read of a fact would take a third of the analysis. */
    private List<Worklist.Reader> readers = List.of();

    private int limit = FIRST_LIMIT;
    private int flags;

    public Signal(Worklist worklist) {
        this.worklist = worklist;
    }

    public final void subscribe() {
        Worklist.Reader reader = worklist.reader();
        if (reader == null) return;
        if (readers.isEmpty()) readers = new ArrayList<>(4);
        else if (readers.getLast().equals(reader)) return;
        readers.add(reader);
        if (readers.size() >= limit) dropRepeats();
    }

    private void dropRepeats() {
        int kept = 0;
        for (int i = 0; i < readers.size(); i++) {
            Worklist.Reader reader = readers.get(i);
            if (!reader.isListed) readers.set(kept++, reader);
            reader.isListed = true;
        }
        readers.subList(kept, readers.size()).clear();
        for (Worklist.Reader reader : readers) reader.isListed = false;
        limit = Math.max(FIRST_LIMIT, 3 * kept);
    }

    /** Wakes the readers, who subscribe again as they look. */
    public final void changed() {
        List<Worklist.Reader> woken = readers;
        readers = List.of();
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
