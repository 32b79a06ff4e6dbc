package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.JavaPlatform;
import dev.nts.java.ClassPath;
import dev.nts.java.Declarations;
import dev.nts.java.Hierarchy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What {@code nts bind java} does. */
public final class JavaBindings {
    private JavaBindings() {}

    /**
     * Declares the packages of each input, and gives how many those are.
     *
     * @param inputs jars, modules of the JDK, or packages
     * @param classPath more jars, for the classes that those refer to
     */
    public static int write(List<String> inputs, List<Path> classPath, Path output) {
        List<Path> jars =
                inputs.stream().filter(JavaBindings::isJar).map(Path::of).toList();
        List<Path> allJars = Stream.concat(jars.stream(), classPath.stream()).toList();
        try (var named = new ClassPath(jars);
                var all = new ClassPath(allJars)) {
            var file = OutputFile.replacingOwn(output, allJars, JavaPlatform.MARK);
            SortedSet<String> packages = new TreeSet<>(named.packagesOfJars());
            inputs.stream().filter(input -> !isJar(input)).forEach(name -> packages.addAll(packagesNamed(name, all)));
            packages.removeIf(name -> all.classesIn(name).isEmpty());
            file.write(Declarations.write(new Hierarchy(all), packages, JavaPlatform.MARK));
            return packages.size();
        }
    }

    private static boolean isJar(String input) {
        return input.endsWith(".jar") || input.contains("/") || Files.isRegularFile(Path.of(input));
    }

    private static List<String> packagesNamed(String name, ClassPath classPath) {
        List<String> ofModule = ClassPath.packagesOfModule(name);
        if (!ofModule.isEmpty()) return ofModule;
        if (!classPath.classesIn(name).isEmpty()) return List.of(name);
        throw new DiagnosticException(Diagnostic.error(
                "'" + name + "' is not a jar, a module of the JDK, or a package on the class path",
                "`java --list-modules` names the modules"));
    }
}
