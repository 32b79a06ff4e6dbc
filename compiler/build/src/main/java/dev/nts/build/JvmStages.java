package dev.nts.build;

import dev.nts.backend.jvm.ClassFiles;
import dev.nts.backend.jvm.JvmBackend;
import dev.nts.backend.jvm.Kernel;
import dev.nts.backend.jvm.SymbolTable;
import dev.nts.backend.shared.FunctionSplitter;
import dev.nts.ir.Capability;
import dev.nts.optimiser.Optimiser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stages from MIR to class files, with the kernel and the prebuilt library from the cache. */
final class JvmStages {
    /** Of a program that is alone in its process. */
    static final String PROGRAM_PACKAGE = "nts.program";

    static final Map<String, String> MANIFEST = Map.of("Main-Class", PROGRAM_PACKAGE + "." + JvmBackend.MAIN);

    private static final String SYMBOLS = "symbols";

    private final Installation installation;
    private final Cache cache;
    private final Stages stages;
    private final PrebuiltLibrary prebuilt;

    JvmStages(Installation installation, Cache cache, Stages stages, PrebuiltLibrary prebuilt) {
        this.installation = installation;
        this.cache = cache;
        this.stages = stages;
        this.prebuilt = prebuilt;
    }

    /** For one that has nothing to do with Java. */
    void writeProgram(Optimiser.Result result, Path jar) {
        ClassFiles classes = classes(result, PROGRAM_PACKAGE);
        stages.run("packing", () -> {
            MergedJar.write(jar, MANIFEST, classes, List.of());
            return jar;
        });
    }

    /** All that the program needs of ours. */
    ClassFiles classes(Optimiser.Result result, String packageName) {
        ClassFiles classes = stages.run("compiling the kernel", () -> JarWriter.classesIn(JarWriter.read(kernelJar())));
        var kernel = new Kernel(classes);
        SymbolTable symbols = !result.usesPrebuilt()
                ? new SymbolTable(packageName)
                : stages.run("compiling the library", () -> {
                    Map<String, byte[]> library = JarWriter.read(libraryJar(packageName, kernel));
                    classes.addAll(JarWriter.classesIn(library));
                    return SymbolTable.read(Objects.requireNonNull(library.get(SYMBOLS)));
                });
        classes.addAll(stages.run("generating code", () -> JvmBackend.compile(result.mir(), symbols, kernel)));
        Set<Capability> called = Capabilities.calledBy(result.mir()).keySet();
        for (Capability capability : Capability.values()) {
            if (!called.contains(capability)) leaveOut(capability, classes);
        }
        return classes;
    }

    /** The rest of the kernel and the prebuilt library never name a capability's package. */
    private static void leaveOut(Capability capability, ClassFiles classes) {
        String folder = "dev/nts/kernel/" + capability.prefix() + "/";
        for (String name : List.copyOf(classes.byName().keySet())) {
            if (name.startsWith(folder)) classes.remove(name);
        }
    }

    private String kernelKey() {
        return new Fingerprint()
                .addFiles(installation.jvmKernel())
                .add(Runtime.version().toString())
                .addModulesOf(JvmStages.class)
                .finish();
    }

    Path kernelJar() {
        return cache.get("jvm-kernels", kernelKey() + ".jar", file -> {
            Map<String, String> sources = new HashMap<>();
            try (Stream<Path> walk = Files.walk(installation.jvmKernel())) {
                for (Path source :
                        walk.filter(path -> path.toString().endsWith(".java")).toList()) {
                    sources.put(installation.jvmKernel().relativize(source).toString(), Files.readString(source));
                }
            }
            sources.keySet().removeIf(name -> name.endsWith("package-info.java"));
            try (var out = new JarWriter(file)) {
                out.add(JavaCompilation.compile(sources, List.of(Fingerprint.locationOf(Nullable.class))));
            }
        });
    }

    private Path libraryJar(String packageName, Kernel kernel) {
        String key = new Fingerprint()
                .add(prebuilt.key())
                .add(kernelKey())
                .add(packageName)
                .addModulesOf(FunctionSplitter.class, JvmBackend.class)
                .finish();
        return cache.get("prebuilt", key, file -> {
            var symbols = new SymbolTable(packageName);
            try (var out = new JarWriter(file)) {
                out.add(JvmBackend.compile(prebuilt.mir(), symbols, kernel));
                out.add(SYMBOLS, symbols.write());
            }
        });
    }
}
