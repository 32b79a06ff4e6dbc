package dev.nts.analysis.heap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The tasks that have something new to look at. */
public final class Worklist {
    /** Something that must look again when a fact that it read has changed. */
    public interface Reader {
        void wake();
    }

    private final List<Runnable> pending = new ArrayList<>();
    private final @Nullable Random shuffle;
    private @Nullable Reader current;
    private int next;
    private long budget = Long.MAX_VALUE;

    /** @param shuffle picks the next task in tests; otherwise tasks run in the order they came */
    public Worklist(@Nullable Random shuffle) {
        this.shuffle = shuffle;
    }

    /** Limits the steps of work, after which the tasks are abandoned. */
    public void setBudget(long steps) {
        budget = steps;
    }

    public void spend(int steps) {
        budget -= steps;
    }

    public void abandon() {
        budget = -1;
    }

    /** Whether work stopped short of the fixed point, so that no fact can be relied on. */
    public boolean isAbandoned() {
        return budget < 0;
    }

    public void add(Runnable task) {
        pending.add(task);
    }

    /** Runs the rule soon, and again whenever something that it read changes. */
    public void maintain(Runnable rule) {
        new Rule(rule).wake();
    }

    public void setReader(@Nullable Reader reader) {
        current = reader;
    }

    @Nullable
    Reader reader() {
        return current;
    }

    public void drain() {
        while (next < pending.size() && !isAbandoned()) {
            if (shuffle != null) Collections.swap(pending, next, shuffle.nextInt(next, pending.size()));
            pending.get(next++).run();
            current = null;
        }
        pending.clear();
        next = 0;
    }

    private final class Rule implements Reader {
        private final Runnable body;
        private boolean queued;

        Rule(Runnable body) {
            this.body = body;
        }

        @Override
        public void wake() {
            if (queued) return;
            queued = true;
            add(() -> {
                queued = false;
                current = this;
                body.run();
            });
        }
    }
}
