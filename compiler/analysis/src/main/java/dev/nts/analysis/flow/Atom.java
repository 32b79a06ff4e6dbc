package dev.nts.analysis.flow;

import dev.nts.ir.Constant;
import org.jspecify.annotations.Nullable;

/** A member of a {@link Flow} that has an identity: a string constant, a symbol, or an abstract object. */
public class Atom {
    private final int id;
    private final int kind;
    private final String label;
    private final @Nullable Constant constant;

    /**
     * @param id orders atoms, so that results are reproducible
     * @param kind the one bit of {@link Flow} that covers it
     * @param constant the one value that it stands for, or null if it may stand for many
     */
    public Atom(int id, int kind, String label, @Nullable Constant constant) {
        this.id = id;
        this.kind = kind;
        this.label = label;
        this.constant = constant;
    }

    public int id() {
        return id;
    }

    public int kind() {
        return kind;
    }

    public @Nullable Constant constant() {
        return constant;
    }

    public @Nullable String text() {
        return constant instanceof Constant.Text(String text) ? text : null;
    }

    /** Whether it stays in a set that has grown too large. */
    public boolean isExemptFromWidening() {
        return false;
    }

    /** Whether the bit of its kind stands for it too. */
    public boolean isCoveredByKind() {
        return true;
    }

    @Override
    public String toString() {
        return label;
    }
}
