package dev.nts.kernel.interop;

import java.io.IOException;
import java.io.InputStream;

/** Loads a program's classes afresh, so that it has globals and static data of its own. */
final class InstanceLoader extends ClassLoader {
    private final String prefix;

    InstanceLoader(ClassLoader parent, String packageName) {
        super(parent);
        prefix = packageName + ".";
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(prefix)) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        try (InputStream file = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (file == null) throw new ClassNotFoundException(name);
            byte[] bytes = file.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException failure) {
            throw new ClassNotFoundException(name, failure);
        }
    }
}
