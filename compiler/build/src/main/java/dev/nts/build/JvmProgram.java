package dev.nts.build;

import dev.nts.backend.jvm.ClassFiles;
import dev.nts.frontend.Frontend;
import dev.nts.java.ApiSource;
import dev.nts.java.InteropClasses;
import dev.nts.optimiser.Optimiser;
import dev.nts.snapshot.JavaUse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An optimised program on its way to the JVM, with the classes that tie it to Java. */
record JvmProgram(JvmStages jvm, Stages stages, JavaTarget java, Frontend.Sources sources, Optimiser.Result optimised) {
    /** Where a product that shares its process keeps the program's own classes. */
    static String internalTo(String packageName) {
        return packageName + ".internal";
    }

    List<Path> packed() {
        return java.packed();
    }

    JavaUse use() {
        return sources.snapshot().java();
    }

    ClassFiles classes(String packageName, String heirPackage) {
        ClassFiles classes = jvm.classes(optimised, packageName);
        if (use().role() == JavaUse.Role.NONE) return classes;
        classes.addAll(stages.run(
                "generating code",
                () -> InteropClasses.write(java.hierarchy(), sources.snapshot(), packageName, heirPackage)));
        return classes;
    }

    void writeJar(Path file) throws IOException {
        MergedJar.write(
                file,
                JvmStages.MANIFEST,
                classes(JvmStages.PROGRAM_PACKAGE, JvmStages.PROGRAM_PACKAGE + ".classes"),
                packed());
    }

    Map<String, String> apiSources(String packageName, String className) {
        String source =
                ApiSource.write(Objects.requireNonNull(sources.api()), packageName, className, internalTo(packageName));
        return Map.of(packageName.replace('.', '/') + "/" + className + ".java", source);
    }

    /** The subclasses of Java's are inside too, since each instance has its own. */
    ClassFiles libraryClasses(String packageName, Map<String, String> api) {
        ClassFiles classes = classes(internalTo(packageName), internalTo(packageName) + ".classes");
        classes.addAll(stages.run("compiling the API", () -> JavaCompilation.compile(api, List.of(jvm.kernelJar()))));
        return classes;
    }
}
