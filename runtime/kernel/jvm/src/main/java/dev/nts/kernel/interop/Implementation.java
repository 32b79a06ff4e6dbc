package dev.nts.kernel.interop;

import dev.nts.kernel.Platform;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A function or an object of the program, as the Java interfaces that it is passed for. */
final class Implementation implements InvocationHandler {
    private static final int ALL_RIGHTS = -1;

    final Script script;

    private Implementation(Script script) {
        this.script = script;
    }

    static Object of(Script script, Class<?> type) {
        for (Object proxy : script.proxies) {
            if (type.isInstance(proxy)) return proxy;
        }
        Set<Class<?>> interfaces = new LinkedHashSet<>(script.declared);
        if (type.isInterface()) interfaces.add(type);
        ClassLoader loader = script.bridge.table.getClass().getClassLoader();
        Object proxy = Proxy.newProxyInstance(loader, interfaces.toArray(new Class<?>[0]), new Implementation(script));
        script.proxies.add(proxy);
        return proxy;
    }

    /** One for each name. */
    static List<Method> abstractMethods(Class<?> type) {
        Map<String, Method> required = new LinkedHashMap<>();
        for (Method method : type.getMethods()) {
            if (Modifier.isAbstract(method.getModifiers()) && !isOfObject(method))
                required.putIfAbsent(method.getName(), method);
        }
        return new ArrayList<>(required.values());
    }

    private static boolean isOfObject(Method method) {
        int count = method.getParameterCount();
        String name = method.getName();
        return count == 0
                ? name.equals("hashCode") || name.equals("toString")
                : count == 1 && name.equals("equals") && method.getParameterTypes()[0] == Object.class;
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        Bridge bridge = script.bridge;
        boolean isFunction = script.kind == Script.Kind.FUNCTION;
        boolean isRequired = Modifier.isAbstract(method.getModifiers()) && !isOfObject(method);
        if (!isRequired
                && (isFunction
                        || !bridge.gate.enter(
                                () -> (Boolean) bridge.call(Entry.HAS_METHOD, script, method.getName())))) {
            return isOfObject(method)
                    ? invokeOfObject(proxy, method, arguments)
                    : invokeDefault(proxy, method, arguments);
        }
        return bridge.gate.<@Nullable Object>enter(() -> {
            Object result = CallbackArguments.pass(
                    bridge,
                    arguments,
                    passed -> isFunction
                            ? bridge.call(Entry.CALL_FUNCTION, script, passed)
                            : bridge.call(Entry.CALL_METHOD, script, method.getName(), passed));
            return bridge.conversions.toResult(result, method.getReturnType(), method.getName());
        });
    }

    private Object invokeOfObject(Object proxy, Method method, @Nullable Object @Nullable [] arguments) {
        if (arguments != null && arguments.length == 1) return arguments[0] == proxy;
        return method.getName().equals("hashCode") ? (Object) script.hashCode() : script.toString();
    }

    /** Android lacks {@code invokeDefault}, but lets us make a lookup with the interface's own rights. */
    private static @Nullable Object invokeDefault(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        Object[] passed = arguments == null ? new Object[0] : arguments;
        if (Platform.IS_ANDROID) {
            Constructor<MethodHandles.Lookup> lookup =
                    MethodHandles.Lookup.class.getDeclaredConstructor(Class.class, int.class);
            lookup.setAccessible(true);
            return lookup.newInstance(method.getDeclaringClass(), ALL_RIGHTS)
                    .unreflectSpecial(method, method.getDeclaringClass())
                    .bindTo(proxy)
                    .invokeWithArguments(passed);
        }
        try {
            return InvocationHandler.class
                    .getMethod("invokeDefault", Object.class, Method.class, Object[].class)
                    .invoke(null, proxy, method, passed);
        } catch (InvocationTargetException failure) {
            throw Objects.requireNonNull(failure.getCause());
        }
    }
}
