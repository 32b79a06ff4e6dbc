package dev.nts.kernel.interop;

import dev.nts.kernel.Platform;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;

/** What reflection tells of a class: the members that the program may use, found in types that it may use. */
final class JavaClass {
    // The traits that the host layer gives JavaScript's own protocols to.
    private static final Class<?>[] TRAITS = {
        Throwable.class, Iterable.class, Iterator.class, AutoCloseable.class, CompletionStage.class
    };

    final Class<?> type;

    private final Map<String, List<Overload>> methods = new LinkedHashMap<>();
    private final Map<String, List<Overload>> staticMethods = new LinkedHashMap<>();
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final Map<String, Optional<Method>> accessors = new HashMap<>();

    /** The ancestors whose methods only typed calls can reach. */
    private final Set<String> unreadable = new LinkedHashSet<>();

    JavaClass(Class<?> type) {
        this.type = type;
        for (Class<?> ancestor : ancestry()) {
            if (isUsable(ancestor)) collect(ancestor);
        }
    }

    /** The classes, nearest first, and then the interfaces. */
    private Set<Class<?>> ancestry() {
        List<Class<?>> found = new ArrayList<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) found.add(each);
        Set<Class<?>> seen = new LinkedHashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            for (Class<?> implemented : found.get(i).getInterfaces()) {
                if (seen.add(implemented)) found.add(implemented);
            }
        }
        return seen;
    }

    private static boolean isUsable(Class<?> type) {
        return Modifier.isPublic(type.getModifiers()) && !Heir.class.isAssignableFrom(type) && isExported(type);
    }

    /** Android has no modules, and so not these methods. */
    private static boolean isExported(Class<?> type) {
        try {
            Object module = Platform.IS_ANDROID
                    ? null
                    : Class.class.getMethod("getModule").invoke(type);
            String name = type.getName().substring(0, Math.max(type.getName().lastIndexOf('.'), 0));
            return module == null
                    || (Boolean) module.getClass()
                            .getMethod("isExported", String.class)
                            .invoke(module, name);
        } catch (ReflectiveOperationException noModules) {
            return true;
        }
    }

    private void collect(Class<?> ancestor) {
        Method[] none = {};
        Method[] found = readable(ancestor::getDeclaredMethods, none);
        if (found == none) unreadable.add(ancestor.getName());
        List<Method> declared = new ArrayList<>(Arrays.asList(found));
        // A bridge stands for a method of a class that is not public, unless there is a real one with its parameters.
        declared.sort(Comparator.comparing(Method::isBridge).thenComparing(Method::getName));
        for (Method method : declared) {
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            if (!isVisible(method) || (isStatic && ancestor.isInterface() && ancestor != type)) continue;
            Overload overload = new Overload(method);
            List<Overload> known =
                    (isStatic ? staticMethods : methods).computeIfAbsent(method.getName(), name -> new ArrayList<>());
            if (known.stream().noneMatch(overload::hasParametersOf)) known.add(overload);
        }
        for (Field field : readable(ancestor::getDeclaredFields, new Field[0])) {
            if (isVisible(field)) fields.putIfAbsent(field.getName(), field);
        }
    }

    /** Reflection fails for a whole class if one member names an optional library that is not there. */
    private static <T> T readable(Supplier<T> members, T none) {
        try {
            return members.get();
        } catch (LinkageError incomplete) {
            return none;
        }
    }

    private static boolean isVisible(Member member) {
        return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    List<Overload> methods(String name, boolean isStatic) {
        return (isStatic ? staticMethods : methods).getOrDefault(name, Collections.emptyList());
    }

    List<Overload> constructors() {
        List<Overload> all = new ArrayList<>();
        for (Constructor<?> constructor : readable(type::getConstructors, new Constructor<?>[0]))
            all.add(new Overload(constructor));
        return all;
    }

    Field field(String name) {
        return Objects.requireNonNull(fields.get(name));
    }

    /** A method through which a generated subclass lets the program at what it inherits. */
    Optional<Method> accessor(String name, Class<?>... parameters) {
        return accessors.computeIfAbsent(name + Arrays.toString(parameters), key -> {
            try {
                return Optional.of(type.getMethod(name, parameters));
            } catch (NoSuchMethodException absent) {
                return Optional.empty();
            }
        });
    }

    /** Its name, its parent, its traits, and the names of its members of each sort. */
    Object[] describe(Classes classes, JavaTable table) {
        int traits = type.isInterface() ? 1 << TRAITS.length : 0;
        for (int i = 0; i < TRAITS.length; i++) traits |= TRAITS[i].isAssignableFrom(type) ? 1 << i : 0;
        Set<String> own = new LinkedHashSet<>(methods.keySet());
        Set<String> statics = new LinkedHashSet<>(staticMethods.keySet());
        for (int call = 0; !unreadable.isEmpty() && call < table.calls(); call++) {
            String[] words = table.overloads(call).split(" ", -1);
            if (!unreadable.contains(words[1]) || words[2].startsWith("<")) continue;
            (words[2].startsWith("static:") ? statics : own).add(words[2].replace("static:", ""));
        }
        List<String> instanceFields = new ArrayList<>();
        List<String> staticFields = new ArrayList<>();
        for (Field field : fields.values())
            (Modifier.isStatic(field.getModifiers()) ? staticFields : instanceFields).add(field.getName());
        List<String> nested = new ArrayList<>();
        for (Class<?> member : readable(type::getDeclaredClasses, new Class<?>[0])) nested.add(member.getSimpleName());
        return new Object[] {
            type.getName(),
            classes.idOf(type.getSuperclass()),
            traits,
            own.toArray(),
            instanceFields.toArray(),
            statics.toArray(),
            staticFields.toArray(),
            nested.toArray()
        };
    }
}
