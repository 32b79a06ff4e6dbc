package dev.nts.kernel.interop;

import dev.nts.kernel.Program;
import dev.nts.kernel.Values;
import org.jspecify.annotations.Nullable;

/**
 * Joins the Java half of an object to its TypeScript half. Either may be constructed first, and a Java constructor may
 * call an override before it returns.
 */
public final class Peer {
    private final Bridge bridge;
    private final int heir;
    private @Nullable Script script;
    private boolean isJoined;

    /** Called before the Java superclass's constructor. On Android, the first of these starts the program. */
    public Peer(Program program, int heir) {
        bridge = program.instance().bridge instanceof Bridge running ? running : AndroidLoop.start(program);
        this.heir = heir;
        if (!bridge.gate.isInUseByThisThread()) return;
        script = bridge.constructing;
        bridge.constructing = null;
    }

    /** Called after it. If Java made the object, the TypeScript constructor runs now, with the same arguments. */
    public void constructed(Object self, @Nullable Object[] arguments) {
        scriptOf(self, arguments);
    }

    Script scriptOf(Object self, @Nullable Object @Nullable [] arguments) {
        return bridge.gate.enter(() -> {
            if (!isJoined) {
                isJoined = true;
                Session.Body join = made -> script = (Script) made[0];
                Object known = script == null ? Values.UNDEFINED : script;
                bridge.call(
                        Entry.ADOPT,
                        heir,
                        new Foreign(self),
                        known,
                        new Foreign(join),
                        bridge.conversions.toNeutrals(arguments));
            }
            if (script == null)
                throw new IllegalStateException(
                        "Java used " + self.getClass().getName() + " before its constructor called super()");
            return script;
        });
    }

    /** Runs an override. */
    public @Nullable Object call(Object self, String method, Class<?> result, @Nullable Object[] arguments) {
        return bridge.gate.<@Nullable Object>enter(() -> {
            Object returned = CallbackArguments.pass(
                    bridge, arguments, passed -> bridge.call(Entry.CALL_METHOD, scriptOf(self, null), method, passed));
            return bridge.conversions.toResult(returned, result, method);
        });
    }
}
