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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The classes that a program is built against: those of its jars, and then those of Java 17. */
public final class ClassPath implements AutoCloseable {
    private static final String CLASS = ".class";
    private static final String JAVA_17 = "H";

    private record Place(ZipFile jar, ZipEntry entry) {}

    private final List<ZipFile> jars = new ArrayList<>();

    /** By package, and then by binary name. */
    private final Map<String, Map<String, Place>> packages = new HashMap<>();

    private final Map<String, Map<String, Place>> jdkPackages = new HashMap<>();
    private final Map<String, Optional<JavaType>> types = new HashMap<>();

    /** @throws DiagnosticException if a jar cannot be read */
    public ClassPath(List<Path> files) {
        files.forEach(this::open);
        // A platform with its own Object has all that is there when the program runs. Some have only part of java.lang.
        if (!packages.getOrDefault("java.lang", Map.of()).containsKey(JavaType.OBJECT)) openJdk();
    }

    /** The signatures that {@code javac --release} uses. An entry's folder names the releases that it is for, in base 36. */
    private void openJdk() {
        Set<String> exported = ModuleFinder.ofSystem().findAll().stream()
                .flatMap(module -> exportedBy(module).stream())
                .collect(Collectors.toSet());
        ZipFile signatures = zipAt(Path.of(System.getProperty("java.home"), "lib", "ct.sym"));
        for (ZipEntry entry : Collections.list(signatures.entries())) {
            String[] parts = entry.getName().split("/", 3);
            if (parts.length < 3 || !parts[0].contains(JAVA_17) || !parts[2].endsWith(".sig")) continue;
            String name = binaryName(parts[2]);
            if (exported.contains(packageOf(name))) add(jdkPackages, name, new Place(signatures, entry));
        }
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
        ZipFile jar = zipAt(file);
        for (ZipEntry entry : Collections.list(jar.entries())) {
            if (entry.getName().endsWith(CLASS) && !entry.getName().contains("-"))
                add(packages, binaryName(entry.getName()), new Place(jar, entry));
        }
    }

    private ZipFile zipAt(Path file) {
        if (!Files.isRegularFile(file))
            throw unreadable(file.toString(), Files.exists(file) ? "it is not a file" : "there is no such file");
        try {
            jars.add(new ZipFile(file.toFile()));
            return jars.getLast();
        } catch (IOException | IllegalArgumentException failure) {
            close();
            throw unreadable(file.toString(), "it is not a jar, or is damaged (" + failure.getMessage() + ")");
        }
    }

    private static String binaryName(String path) {
        return path.substring(0, path.lastIndexOf('.')).replace('/', '.');
    }

    private static void add(Map<String, Map<String, Place>> index, String name, Place place) {
        index.computeIfAbsent(packageOf(name), _ -> new TreeMap<>()).putIfAbsent(name, place);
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
        return Stream.of(packages, jdkPackages)
                .flatMap(index -> index.getOrDefault(packageName, Map.of()).keySet().stream())
                .distinct()
                .sorted()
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
        Place place = packages.getOrDefault(packageOf(name), Map.of())
                .getOrDefault(
                        name,
                        jdkPackages.getOrDefault(packageOf(name), Map.of()).get(name));
        if (place == null) return Optional.empty();
        try {
            return Optional.of(
                    JavaType.parse(place.jar().getInputStream(place.entry()).readAllBytes()));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | ClassCastException failure) {
            throw unreadable(place.jar().getName(), "its class " + name + " is damaged (" + failure.getMessage() + ")");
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
