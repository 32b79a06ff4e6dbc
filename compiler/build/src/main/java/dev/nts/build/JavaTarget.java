package dev.nts.build;

import dev.nts.frontend.JavaPlatform;
import dev.nts.frontend.Project;
import dev.nts.java.ClassPath;
import dev.nts.java.Declarations;
import dev.nts.java.Hierarchy;
import dev.nts.snapshot.JavaUse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Java classes that one build is made against, and their declarations in the cache. */
final class JavaTarget implements JavaPlatform, AutoCloseable {
    private final Cache cache;
    private final JavaUse.Role role;
    private final List<Path> packed;
    private final List<Path> provided;
    private final ClassPath classPath;
    private final Hierarchy hierarchy;
    private @Nullable String key;

    /**
     * @param packed the jars that go into the product
     * @param provided those that are there when it runs, which come first
     */
    JavaTarget(Cache cache, JavaUse.Role role, List<Path> packed, List<Path> provided) {
        this.cache = cache;
        this.role = role;
        this.packed = packed;
        this.provided = provided;
        classPath =
                new ClassPath(Stream.concat(provided.stream(), packed.stream()).toList());
        hierarchy = new Hierarchy(classPath);
    }

    List<Path> packed() {
        return packed;
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    /** A platform's jar is hundreds of megabytes, and does not change under its name. */
    String key() {
        if (key != null) return key;
        var fingerprint = new Fingerprint().add(Runtime.version().toString()).addModulesOf(Declarations.class);
        packed.forEach(fingerprint::addFiles);
        provided.forEach(jar -> fingerprint.add(
                jar + " " + jar.toFile().length() + " " + jar.toFile().lastModified()));
        key = fingerprint.finish();
        return key;
    }

    @Override
    public JavaUse.Role role() {
        return role;
    }

    @Override
    public List<String> classesIn(String packageName) {
        return classPath.classesIn(packageName);
    }

    @Override
    public Path declarations(SortedSet<String> packages) {
        String name = new Fingerprint().add(key()).add(packages.toString()).finish() + ".d.ts";
        return Project.realPath(cache.get(
                "java-declarations",
                name,
                file -> Files.writeString(file, Declarations.write(hierarchy, packages, MARK))));
    }

    @Override
    public List<String> rivals(JavaUse.Call call, Set<Integer> nulls) {
        return hierarchy.rivals(call, nulls);
    }

    @Override
    public void close() {
        classPath.close();
    }
}
