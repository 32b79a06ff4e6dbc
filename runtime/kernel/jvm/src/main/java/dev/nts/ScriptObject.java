package dev.nts;

import dev.nts.kernel.interop.Script;
import org.jspecify.annotations.Nullable;

/** An object that stays in its runtime instance. Two are equal if they stand for the same one. */
public class ScriptObject {
    private final Script script;

    /** For generated code. */
    public ScriptObject(Script script) {
        this.script = script;
    }

    /** For generated code. */
    public final Script nts$script() {
        return script;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof ScriptObject object && object.script == script;
    }

    @Override
    public final int hashCode() {
        return script.hashCode();
    }

    @Override
    public String toString() {
        return script.toString();
    }
}
