package dev.nts.build;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.ConfigValue;
import dev.nts.java.ClassPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** One product of nts.config.ts. Each setting is checked as it is read, and a mistake is reported at its line. */
final class Product {
    final String name;
    final ConfigValue settings;

    private final Path folder;

    Product(String name, ConfigValue settings, Path folder) {
        this.name = name;
        this.settings = settings;
        this.folder = folder;
        if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*"))
            throw settings.error("'" + name + "' cannot name a product's file", "use letters, digits, - and _");
    }

    String kind() {
        return settings.get(ConfigValue.KIND).text("");
    }

    Path entry() {
        return Objects.requireNonNull(file(required("entry")));
    }

    Path defaultOutput(String extension) {
        return folder.resolve("build").resolve(name + extension);
    }

    List<Path> classPath() {
        List<Path> jars = new ArrayList<>();
        for (ConfigValue setting : settings.get("classPath").elements()) {
            if (setting.text("").endsWith(".aar"))
                throw setting.error(
                        "an AAR cannot be on the class path",
                        "if it has no resources, use the classes.jar that is inside it");
            Path jar = Objects.requireNonNull(file(setting));
            try {
                new ClassPath(List.of(jar)).close();
            } catch (DiagnosticException unreadable) {
                throw new DiagnosticException(
                        unreadable.diagnostics().getFirst().at(setting.place()));
            }
            jars.add(jar);
        }
        return jars;
    }

    @Nullable
    Path file(ConfigValue setting) {
        return path(setting, Files::isRegularFile, "file");
    }

    @Nullable
    Path folder(ConfigValue setting) {
        return path(setting, Files::isDirectory, "folder");
    }

    private @Nullable Path path(ConfigValue setting, Predicate<Path> exists, String sort) {
        if (!setting.isPresent()) return null;
        Path path = folder.resolve(setting.text("").replace('\0', '?')).normalize();
        if (!exists.test(path))
            throw setting.error("there is no " + sort + " '" + path + "'", "paths are relative to nts.config.ts");
        return path;
    }

    ConfigValue required(String key) {
        if (!settings.get(key).isPresent()) throw settings.error("this product has no `" + key + "`", "add it");
        return settings.get(key);
    }

    /** Android wants two parts at least, in ASCII. */
    String packageName(String key) {
        String text = required(key).text("");
        if (!text.matches("[a-zA-Z]\\w*(\\.[a-zA-Z]\\w*)+")
                || !SourceVersion.isName(text)
                || text.startsWith("java.")) {
            throw required(key)
                    .error(
                            "'" + text + "' cannot be a Java package",
                            "write one such as com.example.notes, with two parts or more and no keyword of Java");
        }
        return text;
    }

    String className() {
        String usual = Stream.of(name.split("[-_.]+", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        String text = settings.get("className").text(usual);
        if (!SourceVersion.isIdentifier(text) || !Character.isUpperCase(text.charAt(0))) {
            throw settings.get("className")
                    .error(
                            "'" + text + "' cannot be the name of the API's class",
                            "set `className` to one that starts with a capital");
        }
        return text;
    }
}
