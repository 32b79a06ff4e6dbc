package dev.nts.analysis.heap;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The tasks that have something new to look at. */
public final class Worklist {
    /** Something that must look again when a fact that it read has changed. */
    public abstract static class Reader {
        /** Set only while a signal drops its repeated readers. */
        boolean isListed;

        public abstract void wake();
    }

    private final Deque<Runnable> pending = new ArrayDeque<>();
    private @Nullable Reader current;
    private long budget = Long.MAX_VALUE;
    private boolean sealed;
    private @Nullable Reader last;
    private String whyAbandoned = "the analysis used up its budget of work about here";

    /** From now on no fact grows, so a rule that a late question sets up runs just once, at once. */
    public void seal() {
        sealed = true;
    }

    boolean isSealed() {
        return sealed;
    }

    /** Limits the steps of work, after which the tasks are abandoned. */
    public void setBudget(long steps) {
        budget = steps;
    }

    public void spend(int steps) {
        if (!sealed) budget -= steps;
    }

    /** @param reason what the program does, for its author */
    public void abandon(String reason) {
        if (!isAbandoned()) whyAbandoned = reason;
        budget = -1;
    }

    public String whyAbandoned() {
        return whyAbandoned;
    }

    /** The reader that {@link #setReader} was last given. */
    public @Nullable Reader lastReader() {
        return last;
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
        if (sealed) rule.run();
        else new Rule(rule).wake();
    }

    public void setReader(@Nullable Reader reader) {
        current = reader;
        last = reader;
    }

    @Nullable
    Reader reader() {
        return current;
    }

    public void drain() {
        while (!pending.isEmpty() && !isAbandoned()) {
            pending.remove().run();
            current = null;
        }
    }

    private final class Rule extends Reader {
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
