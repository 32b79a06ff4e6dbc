package dev.nts.analysis.guess;

import dev.nts.analysis.heap.TypedArrayKind;
import dev.nts.analysis.heap.Worklist;
import dev.nts.ir.Constant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What a value, a variable or a property name probably holds. It only grows, and passes on what it gains. */
public final class Guess {
    public static final int INTEGER = 1;
    public static final int FRACTION = 1 << 1;
    public static final int STRING = 1 << 2;
    public static final int ARRAY = 1 << 3;

    /** An object that has none of the other bits. */
    public static final int OBJECT = 1 << 4;

    private static final int FIRST_TYPED = 1 << 5;
    public static final int TYPED = FIRST_TYPED * ((1 << TypedArrayKind.values().length) - 1);
    public static final int NUMBER = INTEGER | FRACTION;
    public static final int CONTAINER = STRING | ARRAY | TYPED;

    /** More would be no use as a guess, and would spread to every name through the generic helpers. */
    private static final int MOST_FUNCTIONS = 6;

    private final Worklist worklist;
    private final List<Constant> functions = new ArrayList<>(0);
    private final List<Runnable> followers = new ArrayList<>(0);
    private int kinds;
    private boolean isQueued;

    Guess(Worklist worklist) {
        this.worklist = worklist;
    }

    public static int of(TypedArrayKind kind) {
        return FIRST_TYPED << kind.ordinal();
    }

    /** Whether there is evidence for one of these kinds. */
    public boolean may(int mask) {
        return (kinds & mask) != 0;
    }

    public int kinds() {
        return kinds;
    }

    /** A {@code FunctionRef} stands for any closure of that function. */
    public List<Constant> functions() {
        return functions;
    }

    void add(int more) {
        if ((more & ~kinds) == 0) return;
        kinds |= more;
        changed();
    }

    void add(Constant function) {
        if (functions.size() == MOST_FUNCTIONS || functions.contains(function)) return;
        functions.add(function);
        changed();
    }

    void flowTo(Guess target) {
        follow(() -> {
            target.add(kinds);
            for (int i = 0; i < functions.size(); i++) target.add(functions.get(i));
        });
    }

    void flowTo(Guess target, int mask) {
        follow(() -> target.add(kinds & mask));
    }

    /** Runs the action once for each function that this has or comes to have. */
    void forEachFunction(Consumer<Constant> action) {
        int[] seen = {0};
        follow(() -> {
            while (seen[0] < functions.size()) action.accept(functions.get(seen[0]++));
        });
    }

    /** Runs the rule now, and after each change. */
    void follow(Runnable rule) {
        followers.add(rule);
        rule.run();
    }

    private void changed() {
        if (isQueued || followers.isEmpty()) return;
        isQueued = true;
        worklist.add(() -> {
            isQueued = false;
            for (int i = 0; i < followers.size(); i++) followers.get(i).run();
        });
    }
}
