package dev.nts.kernel.interop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The Java classes that a program has met, by number. */
final class Classes {
    private static final int NONE = -1;

    private final @Nullable ClassLoader loader;
    private final List<JavaClass> byId = new ArrayList<>();
    private final Map<Class<?>, Integer> ids = new HashMap<>();

    Classes(@Nullable ClassLoader loader) {
        this.loader = loader;
    }

    /** Null if this system lacks it. */
    @Nullable
    Class<?> find(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | LinkageError absent) {
            return null;
        }
    }

    int idOf(@Nullable Class<?> type) {
        if (type == null) return NONE;
        Integer known = ids.get(type);
        if (known != null) return known;
        ids.put(type, byId.size());
        byId.add(new JavaClass(type));
        return byId.size() - 1;
    }

    JavaClass at(int id) {
        return byId.get(id);
    }

    JavaClass of(Class<?> type) {
        return at(idOf(type));
    }

    /** Null if this system lacks one of them. */
    Class<?> @Nullable [] parametersOf(String descriptor) {
        List<Class<?>> types = new ArrayList<>();
        for (int at = 1, start = 1; descriptor.charAt(at) != ')'; ) {
            while (descriptor.charAt(at) == '[') at++;
            at = descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) + 1 : at + 1;
            // The name of an array class is its descriptor, whatever its elements.
            Class<?> array = find("[" + descriptor.substring(start, at).replace('/', '.'));
            if (array == null) return null;
            types.add(array.getComponentType());
            start = at;
        }
        return types.toArray(new Class<?>[0]);
    }
}
