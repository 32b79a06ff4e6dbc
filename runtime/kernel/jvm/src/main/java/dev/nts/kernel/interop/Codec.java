package dev.nts.kernel.interop;

import dev.nts.ScriptObject;
import dev.nts.kernel.Values;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Converts the values of one declared type for a generated API. What TypeScript gives is tested, never believed. */
public final class Codec<T extends @Nullable Object> {
    /** Past this, a value is taken to contain itself. */
    private static final int DEEPEST = 2000;

    public static final Codec<Double> NUMBER = new Codec<>(
            (session, value) -> Values.isNumber(value)
                    ? Values.unboxDouble(value)
                    : checked(session, value, Double.class, "a number"),
            (session, number) -> Values.box(number));
    public static final Codec<String> STRING = plain(String.class, "a string");
    public static final Codec<Boolean> BOOLEAN = new Codec<>(
            (session, value) -> checked(session, value, Boolean.class, "a boolean"),
            (session, truth) -> Boolean.valueOf(truth.booleanValue()));
    public static final Codec<BigInteger> BIGINT = plain(BigInteger.class, "a bigint");
    public static final Codec<@Nullable Void> VOID =
            new Codec<>((session, value) -> null, (session, nothing) -> Values.UNDEFINED, true);
    public static final Codec<byte[]> BYTES = new Codec<>(
            (session, value) -> ((ByteView) session.bridge()
                            .call(Entry.BYTES, ofKind(session, value, Script.Kind.BYTES, "a Uint8Array")))
                    .copy(),
            (session, bytes) -> ByteView.copyOf(bytes));
    public static final Codec<@Nullable Object> ANY = new Codec<>(Codec::readAny, Codec::writeAny, true);

    private final BiFunction<Session, Object, T> reader;
    private final BiFunction<Session, T, Object> writer;
    private final boolean takesNull;

    public Codec(BiFunction<Session, Object, T> reader, BiFunction<Session, T, Object> writer) {
        this(reader, writer, false);
    }

    private Codec(BiFunction<Session, Object, T> reader, BiFunction<Session, T, Object> writer, boolean takesNull) {
        this.reader = reader;
        this.writer = writer;
        this.takesNull = takesNull;
    }

    public T read(Session session, Object neutral) {
        return nested(session, () -> reader.apply(session, neutral));
    }

    public Object write(Session session, T value) {
        if (value == null && !takesNull)
            throw new NullPointerException("the TypeScript type of this value does not allow null");
        return nested(session, () -> writer.apply(session, value));
    }

    private static <R extends @Nullable Object> R nested(Session session, Supplier<R> conversion) {
        try {
            if (++session.nesting > DEEPEST)
                throw new IllegalArgumentException(
                        "a value that is copied may not contain itself, or nest over " + DEEPEST + " deep");
            return conversion.get();
        } finally {
            session.nesting--;
        }
    }

    /** @param isUndefined which of the two Java's null stands for */
    public Codec<@Nullable T> orNull(boolean isUndefined) {
        return new Codec<@Nullable T>(
                (session, value) -> Values.isNullish(value) ? null : read(session, value),
                (session, value) ->
                        value != null ? write(session, value) : isUndefined ? Values.UNDEFINED : Values.NULL,
                true);
    }

    public Codec<List<T>> list() {
        return new Codec<>(
                (session, value) -> {
                    List<T> list = new ArrayList<>();
                    for (Object element : session.bridge()
                            .conversions
                            .elementsOf(ofKind(session, value, Script.Kind.ARRAY, "an array")))
                        list.add(read(session, element));
                    return list;
                },
                (session, list) ->
                        list.stream().map(element -> write(session, element)).toArray());
    }

    public Codec<Map<String, T>> map() {
        return new Codec<>(
                (session, value) -> {
                    Object[] pairs =
                            (Object[]) session.bridge().call(Entry.ENTRIES, session.script(value, "an object"));
                    Map<String, T> map = new LinkedHashMap<>();
                    for (int i = 0; i < pairs.length; i += 2) map.put((String) pairs[i], read(session, pairs[i + 1]));
                    return map;
                },
                (session, map) -> {
                    List<Object> pairs = new ArrayList<>();
                    map.forEach((name, value) ->
                            Collections.addAll(pairs, STRING.write(session, name), write(session, value)));
                    return session.object(pairs.toArray());
                });
    }

    public Codec<CompletableFuture<T>> future() {
        return new Codec<>(
                (session, value) -> session.future(value, result -> read(session, result)),
                (session, future) -> session.promise(future, result -> write(session, result)));
    }

    private static <T> Codec<T> plain(Class<T> type, String declared) {
        return new Codec<>((session, value) -> checked(session, value, type, declared), (session, value) -> value);
    }

    private static <T> T checked(Session session, Object value, Class<T> type, String declared) {
        if (!type.isInstance(value)) throw session.mismatch(value, declared);
        return type.cast(value);
    }

    private static Script ofKind(Session session, Object value, Script.Kind kind, String declared) {
        if (value instanceof Script script && script.kind == kind) return script;
        throw session.mismatch(value, declared);
    }

    private static @Nullable Object readAny(Session session, Object value) {
        if (Values.isNullish(value)) return null;
        if (value instanceof Script script) return new ScriptObject(script);
        if (value instanceof Foreign foreign) return foreign.target;
        return value instanceof Integer whole ? (Object) whole.doubleValue() : value;
    }

    private static Object writeAny(Session session, @Nullable Object value) {
        if (value instanceof ScriptObject handle) return session.own(handle);
        return value instanceof BigInteger
                ? value
                : session.bridge().conversions.toNeutral(value);
    }
}
