package dev.nts.backend.jvm;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Class files by their internal names, such as {@code java/lang/Object}, in a reproducible order. */
public final class ClassFiles {
    private final SortedMap<String, byte[]> files = Collections.synchronizedSortedMap(new TreeMap<>());

    public void add(String internalName, byte[] bytes) {
        files.put(internalName, bytes);
    }

    /** Writes a class in the format of Java 17, which D8 also reads. */
    public void write(ClassFile format, ClassDesc name, Consumer<ClassBuilder> contents) {
        add(internalName(name), format.build(name, builder -> {
            builder.withVersion(ClassFile.JAVA_17_VERSION, 0);
            contents.accept(builder);
        }));
    }

    public void remove(String internalName) {
        files.remove(internalName);
    }

    public void addAll(ClassFiles other) {
        files.putAll(other.files);
    }

    public SortedMap<String, byte[]> byName() {
        return Collections.unmodifiableSortedMap(files);
    }

    public static String internalName(ClassDesc type) {
        String descriptor = type.descriptorString();
        return descriptor.substring(1, descriptor.length() - 1);
    }
}
