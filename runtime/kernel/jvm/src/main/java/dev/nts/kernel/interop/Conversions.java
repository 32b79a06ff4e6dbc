package dev.nts.kernel.interop;

import dev.nts.ScriptObject;
import dev.nts.kernel.Values;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Between neutral values and Java's. Arrays are copied, and what Java changes in an argument is copied back. */
final class Conversions {
    static final int IMPOSSIBLE = 1_000_000;

    // How much worse than a perfect fit each way of passing a value is. Primitives and boxes cost less than these.
    private static final int AS_ARRAY = 20;
    private static final int AS_FUNCTION = 40;
    private static final int AS_IMPLEMENTATION = 50;
    private static final int AS_LIST = 60;
    private static final int AS_SUPERTYPE = 200;

    private final Bridge bridge;

    Conversions(Bridge bridge) {
        this.bridge = bridge;
    }

    int cost(Object neutral, Class<?> type) {
        if (Values.isNullish(neutral)) return type.isPrimitive() ? IMPOSSIBLE : 0;
        int rank = Primitives.rankOf(type);
        if (rank >= 0) return Primitives.convert(neutral, type) == null ? IMPOSSIBLE : 1 + rank;
        if (neutral instanceof Script script) return costOfScript(script, type);
        if (type == neutral.getClass()) return neutral instanceof BigInteger ? AS_ARRAY : 0;
        if (!type.isInstance(natural(neutral))) return IMPOSSIBLE;
        // A Java object fits all its supertypes alike, and the most specific overload is chosen among those.
        return neutral instanceof Foreign foreign && Primitives.rankOf(foreign.target.getClass()) < 0
                ? 0
                : AS_SUPERTYPE;
    }

    private int costOfScript(Script script, Class<?> type) {
        if (type == Object.class) return AS_SUPERTYPE;
        if (script.kind == Script.Kind.BYTES && type == byte[].class) return 0;
        if (script.kind == Script.Kind.ARRAY || script.kind == Script.Kind.BYTES) return costOfElements(script, type);
        if (!type.isInterface()) return IMPOSSIBLE;
        if (script.declared.stream().anyMatch(type::isAssignableFrom)) return 0;
        List<Method> required = Implementation.abstractMethods(type);
        if (script.kind == Script.Kind.FUNCTION) {
            return required.size() != 1
                    ? IMPOSSIBLE
                    : AS_FUNCTION + (required.get(0).getReturnType() == void.class ? 1 : 0);
        }
        boolean hasAll =
                required.stream().allMatch(method -> (Boolean) bridge.call(Entry.HAS_METHOD, script, method.getName()));
        return hasAll && !required.isEmpty() ? AS_IMPLEMENTATION : IMPOSSIBLE;
    }

    private int costOfElements(Script array, Class<?> type) {
        if (!type.isArray()) return isList(type) ? AS_LIST : IMPOSSIBLE;
        int worst = 0;
        for (Object element : elementsOf(array)) worst = Math.max(worst, cost(element, type.getComponentType()));
        return worst >= IMPOSSIBLE ? IMPOSSIBLE : AS_ARRAY + Math.min(worst, AS_ARRAY - 1);
    }

    private static boolean isList(Class<?> type) {
        return type == List.class || type == Collection.class || type == Iterable.class;
    }

    Object[] elementsOf(Script array) {
        return (Object[]) bridge.call(Entry.ELEMENTS, array);
    }

    /** What a value is where Java asks for any object. */
    private static Object natural(Object neutral) {
        if (neutral instanceof Foreign foreign) return foreign.target;
        return neutral instanceof BigInteger big && big.bitLength() < Long.SIZE ? (Object) big.longValue() : neutral;
    }

    /** @param afterwards gets what must be done when Java has had its turn with the value */
    @Nullable
    Object toJava(Object neutral, Class<?> type, List<Runnable> afterwards) {
        if (Values.isNullish(neutral)) return null;
        if (Primitives.rankOf(type) >= 0) return Primitives.convert(neutral, type);
        if (!(neutral instanceof Script script)) return type == neutral.getClass() ? neutral : natural(neutral);
        if (script.kind == Script.Kind.BYTES && type == byte[].class) return lendBytes(script, afterwards);
        if (type.isArray()) return lendElements(script, type, afterwards);
        if (isList(type) && (script.kind == Script.Kind.ARRAY || script.kind == Script.Kind.BYTES)) {
            return lendList(script, afterwards);
        }
        return type == Object.class && script.declared.isEmpty() ? script : Implementation.of(script, type);
    }

    Object toArray(Object[] elements, Class<?> type, List<Runnable> afterwards) {
        Object array = Array.newInstance(type.getComponentType(), elements.length);
        for (int i = 0; i < elements.length; i++)
            Array.set(array, i, toJava(elements[i], type.getComponentType(), afterwards));
        return array;
    }

    private byte[] lendBytes(Script bytes, List<Runnable> afterwards) {
        ByteView view = (ByteView) bridge.call(Entry.BYTES, bytes);
        byte[] before = view.copy();
        byte[] lent = before.clone();
        afterwards.add(() -> {
            if (!Arrays.equals(before, lent)) System.arraycopy(lent, 0, view.buffer, view.start, view.count);
        });
        return lent;
    }

    @SuppressWarnings("SuspiciousSystemArraycopy")
    private Object lendElements(Script array, Class<?> type, List<Runnable> afterwards) {
        Object[] elements = elementsOf(array);
        Object lent = toArray(elements, type, afterwards);
        Object before = Array.newInstance(type.getComponentType(), elements.length);
        System.arraycopy(lent, 0, before, 0, elements.length);
        afterwards.add(() -> {
            List<Object> changes = new ArrayList<>();
            for (int i = 0; i < elements.length; i++) {
                Object now = Array.get(lent, i);
                boolean isSame = type.getComponentType().isPrimitive()
                        ? now.equals(Array.get(before, i))
                        : now == Array.get(before, i);
                if (!isSame) Collections.addAll(changes, i, toNeutral(now));
            }
            if (!changes.isEmpty()) bridge.call(Entry.STORE_ELEMENTS, array, changes.toArray(), Integer.MAX_VALUE);
        });
        return lent;
    }

    private List<Object> lendList(Script array, List<Runnable> afterwards) {
        Object[] before = (Object[]) toArray(elementsOf(array), Object[].class, afterwards);
        // Java cannot compare an Integer with a Double.
        boolean hasFractions = Arrays.stream(before).anyMatch(Double.class::isInstance);
        for (int i = 0; hasFractions && i < before.length; i++) {
            if (before[i] instanceof Integer whole) before[i] = whole.doubleValue();
        }
        List<Object> lent = new ArrayList<>(Arrays.asList(before));
        afterwards.add(() -> {
            List<Object> changes = new ArrayList<>();
            for (int i = 0; i < lent.size(); i++) {
                if (i >= before.length || lent.get(i) != before[i])
                    Collections.addAll(changes, i, toNeutral(lent.get(i)));
            }
            if (changes.isEmpty() && lent.size() == before.length) return;
            bridge.call(Entry.STORE_ELEMENTS, array, changes.toArray(), lent.size());
        });
        return lent;
    }

    /** For the result of a callback. */
    @Nullable
    Object toResult(Object neutral, Class<?> type, String method) {
        if (type == void.class) return null;
        if (cost(neutral, type) < IMPOSSIBLE) return toJava(neutral, type, new ArrayList<>());
        String message = method + " must return " + type.getSimpleName() + ", not " + describe(neutral);
        throw Bridge.<RuntimeException>unchecked(bridge.session.typeError(message));
    }

    Object toNeutral(@Nullable Object value) {
        if (value == null) return Values.NULL;
        if (value instanceof String || value instanceof Integer || value == Values.UNDEFINED) return value;
        if (value instanceof Boolean truth) return Boolean.valueOf(truth.booleanValue());
        if (value instanceof Long wide) return BigInteger.valueOf(wide);
        if (value instanceof Character unit) return unit.toString();
        if (Primitives.rankOf(value.getClass()) >= 0) return Values.box(((Number) value).doubleValue());
        if (value instanceof byte[] bytes) return ByteView.copyOf(bytes);
        if (value.getClass().isArray()) return elementsToNeutral(value, 0);
        Script own = scriptBehind(value);
        return own != null && own.bridge == bridge ? own : new Foreign(value);
    }

    /** An array can hold itself, but no array type has more dimensions than this. */
    private Object[] elementsToNeutral(Object array, int depth) {
        Object[] elements = new Object[Array.getLength(array)];
        for (int i = 0; i < elements.length; i++) {
            Object element = Array.get(array, i);
            if (!(element instanceof Object[])) elements[i] = toNeutral(element);
            else
                elements[i] =
                        element == array || depth > 255 ? new Foreign(element) : elementsToNeutral(element, depth + 1);
        }
        return elements;
    }

    Object[] toNeutrals(@Nullable Object @Nullable [] values) {
        return values == null ? new Object[0] : elementsToNeutral(values, 0);
    }

    private static @Nullable Script scriptBehind(Object value) {
        if (value instanceof Script script) return script;
        if (value instanceof Heir heir) return heir.nts$peer().scriptOf(value, null);
        if (value instanceof ScriptObject handle) return handle.nts$script();
        return Proxy.isProxyClass(value.getClass()) && Proxy.getInvocationHandler(value) instanceof Implementation ours
                ? ours.script
                : null;
    }

    static String describe(Object neutral) {
        if (Values.isNullish(neutral)) return neutral == Values.NULL ? "null" : "undefined";
        if (neutral instanceof Foreign foreign) return foreign.target.getClass().getName();
        if (neutral instanceof Script script) return script.kind.name().toLowerCase(Locale.ROOT);
        return neutral instanceof String ? "string" : neutral + (neutral instanceof BigInteger ? "n" : "");
    }
}
