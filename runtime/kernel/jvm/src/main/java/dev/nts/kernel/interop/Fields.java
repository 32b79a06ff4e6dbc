package dev.nts.kernel.interop;

import dev.nts.kernel.Values;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The program's reads and writes of Java fields. */
final class Fields {
    private final Bridge bridge;

    Fields(Bridge bridge) {
        this.bridge = bridge;
    }

    /** @param holder undefined for a static field */
    Object get(JavaClass type, String name, Object holder) {
        Field field = type.field(name);
        Object target = targetOf(field, holder);
        Method getter = accessor(field, target, "get$");
        return bridge.conversions.toNeutral(attempt(() -> getter != null ? getter.invoke(target) : field.get(target)));
    }

    Object set(JavaClass type, String name, Object holder, Object value) {
        Field field = type.field(name);
        Object target = targetOf(field, holder);
        if (Modifier.isFinal(field.getModifiers())) throw bridge.typeError(nameOf(field) + " is final");
        if (bridge.conversions.cost(value, field.getType()) >= Conversions.IMPOSSIBLE) {
            throw bridge.typeError(nameOf(field) + " is " + field.getType().getSimpleName() + ", and cannot hold "
                    + Conversions.describe(value));
        }
        Object converted = bridge.conversions.toJava(value, field.getType(), new ArrayList<>());
        Method setter = accessor(field, target, "set$", field.getType());
        attempt(() -> {
            if (setter != null) return setter.invoke(target, converted);
            field.set(target, converted);
            return null;
        });
        return Values.UNDEFINED;
    }

    private @Nullable Object targetOf(Field field, Object holder) {
        if (Modifier.isStatic(field.getModifiers())) return null;
        if (holder instanceof Foreign foreign && field.getDeclaringClass().isInstance(foreign.target))
            return foreign.target;
        throw bridge.typeError(nameOf(field) + " is not a field of " + Conversions.describe(holder));
    }

    /** Null for a public field. */
    private @Nullable Method accessor(Field field, @Nullable Object target, String prefix, Class<?>... parameters) {
        if (Modifier.isPublic(field.getModifiers())) return null;
        Optional<Method> found = target instanceof Heir
                ? bridge.classes.of(target.getClass()).accessor(prefix + field.getName(), parameters)
                : Optional.empty();
        return found.orElseThrow(() -> bridge.typeError(nameOf(field) + " is protected"));
    }

    /** Reading a static field may run the class's initialiser. */
    private @Nullable Object attempt(Gate.JavaCall access) {
        try {
            return bridge.gate.leave(access);
        } catch (Throwable failure) {
            throw bridge.raise(failure);
        }
    }

    private static String nameOf(Field field) {
        return field.getDeclaringClass().getName() + "." + field.getName();
    }
}
