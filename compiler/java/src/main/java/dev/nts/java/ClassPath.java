package dev.nts.java;

import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The classes that a program is built against: those of its jars, and then the JDK's that are exported. */
public final class ClassPath implements AutoCloseable {
    private static final String CLASS = ".class";

    private final List<ZipFile> jars = new ArrayList<>();

    /** By package, and then by binary name. */
    private final Map<String, Map<String, ZipFile>> packages = new HashMap<>();

    private final Map<String, Path> jdkPackages = new HashMap<>();
    private final Map<String, Optional<JavaType>> types = new HashMap<>();

    /** @throws DiagnosticException if a jar cannot be read */
    public ClassPath(List<Path> files) {
        FileSystem jdk = FileSystems.getFileSystem(URI.create("jrt:/"));
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            for (String name : exportedBy(module))
                jdkPackages.put(
                        name, jdk.getPath("/modules", module.descriptor().name(), name.replace('.', '/')));
        }
        files.forEach(this::open);
    }

    private static List<String> exportedBy(ModuleReference module) {
        return module.descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .toList();
    }

    /** The packages of one of the JDK's modules; empty if it has no such module. */
    public static List<String> packagesOfModule(String name) {
        return ModuleFinder.ofSystem().find(name).map(ClassPath::exportedBy).orElse(List.of());
    }

    private void open(Path file) {
        if (!Files.isRegularFile(file))
            throw unreadable(file.toString(), Files.exists(file) ? "it is not a file" : "there is no such file");
        try {
            var jar = new ZipFile(file.toFile());
            jars.add(jar);
            jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(CLASS) && !name.contains("-"))
                    .forEach(entry -> {
                        String name = entry.substring(0, entry.length() - CLASS.length())
                                .replace('/', '.');
                        packages.computeIfAbsent(packageOf(name), _ -> new TreeMap<>())
                                .putIfAbsent(name, jar);
                    });
        } catch (IOException | IllegalArgumentException failure) {
            close();
            throw unreadable(file.toString(), "it is not a jar, or is damaged (" + failure.getMessage() + ")");
        }
    }

    /** The packages that the jars have. */
    public Set<String> packagesOfJars() {
        return Collections.unmodifiableSet(packages.keySet());
    }

    private static String packageOf(String name) {
        return name.substring(0, Math.max(name.lastIndexOf('.'), 0));
    }

    /** The simple names of the public classes at the top level of a package. */
    public List<String> classesIn(String packageName) {
        return typesIn(packageName).stream().map(JavaType::simpleName).toList();
    }

    List<JavaType> typesIn(String packageName) {
        SortedSet<String> names =
                new TreeSet<>(packages.getOrDefault(packageName, Map.of()).keySet());
        Path folder = jdkPackages.get(packageName);
        if (folder != null && names.isEmpty()) {
            try (Stream<Path> files = Files.list(folder)) {
                files.map(file -> String.valueOf(file.getFileName()))
                        .filter(name -> name.endsWith(CLASS))
                        .forEach(name -> names.add(packageName + "." + name.replace(CLASS, "")));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return names.stream()
                .filter(name -> !name.contains("$"))
                .flatMap(name -> find(name).stream())
                .filter(this::isPublic)
                .toList();
    }

    Optional<JavaType> find(String name) {
        return types.computeIfAbsent(name, this::read);
    }

    JavaType get(String name) {
        return find(name)
                .orElseThrow(() -> new IllegalStateException(name + " was declared, and is not on the class path"));
    }

    /** Whether code in any package may name it. A protected member class counts, for the sake of subclasses. */
    boolean isPublic(JavaType type) {
        if (!type.is(ACC_PUBLIC | ACC_PROTECTED)
                || type.is(ACC_SYNTHETIC)
                || type.packageName().isEmpty()) return false;
        return type.outer().isEmpty()
                || find(type.outer()).filter(this::isPublic).isPresent();
    }

    private Optional<JavaType> read(String name) {
        ZipFile jar = packages.getOrDefault(packageOf(name), Map.of()).get(name);
        Path folder = jdkPackages.get(packageOf(name));
        try {
            if (jar != null)
                return Optional.of(JavaType.parse(jar.getInputStream(jar.getEntry(name.replace('.', '/') + CLASS))
                        .readAllBytes()));
            Path file = folder == null ? null : folder.resolve(name.substring(name.lastIndexOf('.') + 1) + CLASS);
            return file == null || !Files.exists(file)
                    ? Optional.empty()
                    : Optional.of(JavaType.parse(Files.readAllBytes(file)));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | ClassCastException failure) {
            throw unreadable(
                    jar == null ? "the JDK" : jar.getName(),
                    "its class " + name + " is damaged (" + failure.getMessage() + ")");
        }
    }

    private static DiagnosticException unreadable(String jar, String reason) {
        return new DiagnosticException(Diagnostic.error(
                "cannot read '" + jar + "' of the class path: " + reason, "check the path, or get the jar again"));
    }

    @Override
    public void close() {
        for (ZipFile jar : jars) {
            try {
                jar.close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
