package dev.nts.kernel.interop;

import dev.nts.ScriptObject;
import dev.nts.kernel.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What generated APIs do with an instance's objects. All but {@link #enter} must be called inside that. */
public final class Session {
    /** The Java code of a function that is given to the program. */
    public interface Body {
        Object run(Object[] arguments) throws Throwable;
    }

    /** What depends on a future runs where it is completed, and may wait for the instance. */
    private static final Executor COMPLETER = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "nts futures");
        thread.setDaemon(true);
        return thread;
    });

    private final Bridge bridge;
    private final Set<CompletableFuture<?>> unsettled = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Map<Class<?>, Wrappers> faces = new HashMap<>();

    /** How deep in a value a conversion is. */
    int nesting;

    Session(Bridge bridge) {
        this.bridge = bridge;
    }

    public static <T extends @Nullable Object> T enter(Script target, Function<Session, T> work) {
        return target.bridge.gate.enter(() -> work.apply(target.bridge.session));
    }

    public Object call(Script target, String method, Object... arguments) {
        return bridge.call(Entry.CALL_METHOD, target, method, arguments);
    }

    public Object invoke(Script function, Object... arguments) {
        return bridge.call(Entry.CALL_FUNCTION, function, arguments);
    }

    public Object construct(Script constructor, Object... arguments) {
        return bridge.call(Entry.CONSTRUCT, constructor, arguments);
    }

    public Object get(Script target, String name) {
        return bridge.call(Entry.GET, target, name);
    }

    public Object set(Script target, String name, Object value) {
        return bridge.call(Entry.SET, target, name, value);
    }

    /** A property that would be undefined is left out. */
    public Object object(Object... namesAndValues) {
        return bridge.call(Entry.MAKE_OBJECT, (Object) namesAndValues);
    }

    /** Runs the user's Java code, which may wait for another thread that calls the instance. */
    @SuppressWarnings({"unchecked", "NullAway"})
    public <T extends @Nullable Object> T outside(Supplier<T> call) {
        try {
            return (T) bridge.gate.leave(call::get);
        } catch (Throwable failure) {
            throw Bridge.<RuntimeException>unchecked(failure);
        }
    }

    public Object function(Body body) {
        return bridge.call(Entry.MAKE_FUNCTION, new Foreign(body));
    }

    /** What a Java object that implements an interface of the API is to the program: the same each time, while that holds it. */
    public Object faceOf(Object implementation, Class<?> type, Supplier<Object> make) {
        Wrappers known = faces.computeIfAbsent(type, unused -> new Wrappers());
        Object face = known.find(implementation);
        if (face != null) return face;
        face = make.get();
        known.keep(implementation, face);
        return face;
    }

    public static List<Double> listOf(double[] numbers) {
        return Arrays.stream(numbers).boxed().collect(Collectors.toList());
    }

    /** The arguments with the last, which is a list, spread out. */
    public static Object[] spread(Object... arguments) {
        Object[] rest = (Object[]) arguments[arguments.length - 1];
        Object[] all = Arrays.copyOf(arguments, arguments.length - 1 + rest.length);
        System.arraycopy(rest, 0, all, arguments.length - 1, rest.length);
        return all;
    }

    public static Object argument(Object[] arguments, int index) {
        return index < arguments.length ? arguments[index] : Values.UNDEFINED;
    }

    /** The object that a value is, which its declared type said it would be. */
    public Script script(Object neutral, String declared) {
        if (neutral instanceof Script script) return script;
        throw mismatch(neutral, declared);
    }

    public Script own(ScriptObject handle) {
        if (handle.nts$script().bridge != bridge)
            throw new IllegalArgumentException("the object belongs to another runtime instance");
        return handle.nts$script();
    }

    RuntimeException mismatch(Object neutral, String declared) {
        throw Bridge.<RuntimeException>unchecked(
                typeError("expected " + declared + ", as declared, but got " + Conversions.describe(neutral)));
    }

    /** A real TypeError, in case it gets back to the program. */
    Throwable typeError(String message) {
        return bridge.failureOf(new Object[] {bridge.call(Entry.MAKE_TYPE_ERROR, message), "TypeError", message});
    }

    Bridge bridge() {
        return bridge;
    }

    <T extends @Nullable Object> Object promise(CompletionStage<T> stage, Function<T, Object> convert) {
        Object[] promiseAndSettlers = (Object[]) bridge.call(Entry.MAKE_PROMISE);
        bridge.awaited++;
        var unused = stage.whenComplete((value, failure) -> bridge.gate.post(() -> {
            if (!bridge.gate.isClosed())
                bridge.gate.enter(() -> settle(promiseAndSettlers, failure, () -> convert.apply(value)));
        }));
        return promiseAndSettlers[0];
    }

    private Object settle(Object[] promiseAndSettlers, @Nullable Throwable failure, Supplier<Object> value) {
        bridge.awaited--;
        try {
            if (failure == null) return invoke((Script) promiseAndSettlers[1], value.get());
        } catch (RuntimeException unfit) {
            return invoke((Script) promiseAndSettlers[2], bridge.neutralOf(unfit));
        }
        return invoke((Script) promiseAndSettlers[2], bridge.neutralOf(failure));
    }

    <T extends @Nullable Object> CompletableFuture<T> future(Object promise, Function<Object, T> convert) {
        CompletableFuture<T> future = new CompletableFuture<>();
        unsettled.add(future);
        Body settle = arguments -> {
            unsettled.remove(future);
            Object[] outcome = (Object[]) arguments[0];
            try {
                if (outcome.length > 1) throw bridge.failureOf(outcome);
                T value = convert.apply(outcome[0]);
                COMPLETER.execute(() -> future.complete(value));
            } catch (Throwable failure) {
                COMPLETER.execute(() -> future.completeExceptionally(failure));
            }
            return Values.UNDEFINED;
        };
        bridge.call(Entry.SUBSCRIBE, promise, new Foreign(settle));
        return future;
    }

    void abandon(Throwable reason) {
        for (CompletableFuture<?> future : new ArrayList<>(unsettled)) future.completeExceptionally(reason);
    }
}
