package dev.nts.kernel.interop;

import dev.nts.kernel.Values;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The program's calls of Java methods and constructors. */
final class Invocations {
    private static final String CONSTRUCTOR = "<init>";

    /** The overloads that the checker chose for one call in the source. */
    private static final class Chosen {
        @Nullable
        Class<?> owner;

        String name = "";
        final List<Overload> overloads = new ArrayList<>();
    }

    private final Bridge bridge;
    private final Map<Integer, Chosen> chosen = new HashMap<>();

    Invocations(Bridge bridge) {
        this.bridge = bridge;
    }

    Object call(int call, Object target, String name, Object[] arguments) {
        JavaClass type = bridge.classes.of(target.getClass());
        return bridge.conversions.toNeutral(
                invoke(stubs(call, type, name), type.methods(name, false), type, name, target, arguments));
    }

    Object callStatic(int call, JavaClass type, String name, Object[] arguments) {
        return bridge.conversions.toNeutral(
                invoke(stubs(call, type, "static " + name), type.methods(name, true), type, name, null, arguments));
    }

    /** Gives the object itself, even if it is a string or a box. */
    Object construct(int call, JavaClass type, Object[] arguments) {
        if (Modifier.isAbstract(type.type.getModifiers()))
            throw bridge.typeError(type.type.getName() + " is abstract, and can only be extended");
        return new Foreign(Objects.requireNonNull(
                invoke(stubs(call, type, CONSTRUCTOR), type.constructors(), type, CONSTRUCTOR, null, arguments)));
    }

    Object constructHeir(int heir, Script object, Object[] arguments) {
        JavaClass type = bridge.classes.of(bridge.table.heir(heir));
        bridge.constructing = object;
        try {
            invoke(Collections.emptyList(), type.constructors(), type, CONSTRUCTOR, null, arguments);
            return Values.UNDEFINED;
        } finally {
            bridge.constructing = null;
        }
    }

    Object run(Session.Body body, Object[] arguments) {
        try {
            return body.run(arguments);
        } catch (Throwable failure) {
            throw bridge.raise(failure);
        }
    }

    /** The checker's choice counts only if this is the method that it took the call for. */
    private List<Overload> stubs(int call, JavaClass type, String name) {
        if (call < 0) return Collections.emptyList();
        Chosen known = chosen.computeIfAbsent(call, this::read);
        boolean isOwner = name.equals(CONSTRUCTOR)
                ? known.owner == type.type
                : known.owner != null && known.owner.isAssignableFrom(type.type);
        return isOwner && known.name.equals(name) ? known.overloads : Collections.emptyList();
    }

    private Chosen read(int call) {
        String[] words = bridge.table.overloads(call).split(" ", -1);
        Chosen found = new Chosen();
        found.owner = bridge.classes.find(words[1]);
        found.name = words[2].replace(':', ' ');
        for (int i = 3; i < words.length; i++) {
            Class<?>[] parameters = bridge.classes.parametersOf(words[i]);
            if (parameters != null)
                found.overloads.add(
                        new Overload(Integer.parseInt(words[0]) + i - 3, parameters, words[i].endsWith("...")));
        }
        return found;
    }

    private @Nullable Object invoke(
            List<Overload> stubs,
            List<Overload> all,
            JavaClass type,
            String name,
            @Nullable Object target,
            Object[] arguments) {
        Choice choice = new Choice(bridge.conversions, stubs, arguments);
        Overload overload = choice.winner();
        if (overload == null) {
            choice = new Choice(bridge.conversions, all, arguments);
            overload = choice.winner();
        }
        if (overload == null) throw bridge.typeError(mismatch(type, name, choice.candidates(), all, arguments));
        List<Runnable> afterwards = new ArrayList<>(0);
        Gate.JavaCall call = callOf(overload, type, name, target, choice.convertFor(overload, afterwards));
        try {
            return bridge.gate.leave(call);
        } catch (InvocationTargetException failure) {
            throw bridge.raise(Objects.requireNonNull(failure.getCause()));
        } catch (Throwable failure) {
            throw bridge.raise(failure);
        } finally {
            afterwards.forEach(Runnable::run);
        }
    }

    private Gate.JavaCall callOf(
            Overload overload, JavaClass type, String name, @Nullable Object target, @Nullable Object[] arguments) {
        // If the program has got past its own override, it wants the inherited method.
        Method inherited = target instanceof Heir
                ? type.accessor("super$" + name, overload.parameters).orElse(null)
                : null;
        if (inherited != null) return () -> reflect(inherited, target, arguments);
        if (overload.reflected instanceof Constructor<?> constructor) return () -> constructor.newInstance(arguments);
        if (!(overload.reflected instanceof Method method))
            return () -> bridge.table.invoke(overload.stub, target, arguments);
        if (!Modifier.isPublic(method.getModifiers()))
            throw bridge.typeError(type.type.getName() + "." + name + " is protected");
        return () -> reflect(method, target, arguments);
    }

    private static @Nullable Object reflect(Method method, @Nullable Object target, @Nullable Object[] arguments)
            throws ReflectiveOperationException {
        Object result = method.invoke(target, arguments);
        return method.getReturnType() == void.class ? Values.UNDEFINED : result;
    }

    private static String mismatch(
            JavaClass type, String name, List<Overload> fitting, List<Overload> all, Object[] arguments) {
        StringJoiner given = new StringJoiner(", ", "(", ")");
        for (Object argument : arguments) given.add(Conversions.describe(argument));
        String what = name.equals(CONSTRUCTOR) ? "new " + type.type.getName() : type.type.getName() + "." + name;
        if (!fitting.isEmpty()) return what + given + " is ambiguous: it could be any of " + fitting;
        return what + " cannot take " + given + (all.isEmpty() ? "" : "; it takes " + all);
    }
}
