package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.FileProblems;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.SourceVersion;

/** What {@code nts init} does. It only ever creates files. */
public final class NewProject {
    public static final String EDITOR_TYPES = "nts-env.d.ts";

    private static final int LONGEST_NAME = 64;

    public enum Kind {
        EXECUTABLE(ProductType.NATIVE_APP, "program.ts"),
        SHARED_LIBRARY(ProductType.NATIVE_LIBRARY, "library.ts"),
        STATIC_LIBRARY(ProductType.NATIVE_LIBRARY, "library.ts"),
        JVM_APP(ProductType.JVM_APP, "program.ts"),
        JVM_LIBRARY(ProductType.JVM_LIBRARY, "library.ts"),
        ANDROID_APP(ProductType.ANDROID_APP, "activity.ts"),
        ANDROID_LIBRARY(ProductType.ANDROID_LIBRARY, "library.ts");

        private final ProductType type;
        private final String template;

        Kind(ProductType type, String template) {
            this.type = type;
            this.template = template;
        }

        public boolean canBeRun() {
            return type.host.ownsProcess();
        }
    }

    /** @param isNew false for one that was there, and is as it was */
    public record File(Path path, boolean isNew) {}

    private final Installation installation;
    private final Path folder;
    private final Kind kind;
    private final String name;

    public NewProject(Installation installation, Path folder, Kind kind) {
        this.installation = installation;
        this.folder = folder;
        this.kind = kind;
        this.name = nameFor(folder);
    }

    /** The folder's name, cut down to what npm, C, Java and a file system all accept. */
    private static String nameFor(Path folder) {
        Path last = folder.toAbsolutePath().normalize().getFileName();
        String words = Normalizer.normalize(last == null ? "" : last.toString(), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceFirst("^-", "")
                .replaceFirst("^(?=\\d)", "app-");
        String name = words.substring(0, Math.min(words.length(), LONGEST_NAME)).replaceFirst("-$", "");
        return name.isEmpty() ? "app" : name;
    }

    /** In a folder that is a project already, it adds only the editor's declarations. */
    public List<File> write() {
        if (Files.exists(folder) && !Files.isDirectory(folder))
            throw refusal("'" + folder + "' is not a folder", "name a folder, or none for this one");
        boolean isProject = exists(Products.CONFIG_NAME);
        if (isProject && exists(EDITOR_TYPES)) {
            throw refusal(
                    "'" + folder.resolve(Products.CONFIG_NAME) + "' exists, so this is a project already",
                    "add products to that file, or name another folder");
        }
        try {
            List<File> files = new ArrayList<>();
            for (var file : (isProject ? Map.of(EDITOR_TYPES, editorTypes()) : contents()).entrySet())
                files.add(create(folder.resolve(file.getKey()).normalize(), file.getValue()));
            return files;
        } catch (IOException failure) {
            throw refusal(FileProblems.describe(failure), "check the path and its permissions");
        }
    }

    private boolean exists(String file) {
        return Files.exists(folder.resolve(file), LinkOption.NOFOLLOW_LINKS);
    }

    private static File create(Path file, String text) throws IOException {
        Path parent = file.getParent();
        if (parent != null && !Files.isDirectory(parent)) Files.createDirectories(parent);
        try {
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
            return new File(file, true);
        } catch (FileAlreadyExistsException kept) {
            return new File(file, false);
        }
    }

    /** The configuration comes last, so that a run that failed can be repeated. */
    private Map<String, String> contents() throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        files.put(entry(), Files.readString(installation.templates().resolve(kind.template)));
        files.put("package.json", manifest());
        files.put("tsconfig.json", Files.readString(installation.templates().resolve("tsconfig.template.json")));
        files.put(".gitignore", "build/\nnode_modules/\n");
        files.put(EDITOR_TYPES, editorTypes());
        files.put(Products.CONFIG_NAME, config());
        return files;
    }

    private String entry() {
        return kind.type.function.startsWith("app") ? "src/main.ts" : "src/index.ts";
    }

    /** nts is not among its dependencies, since it is installed from a tarball and not from a registry. */
    private String manifest() {
        return """
                {
                  "name": "%s",
                  "version": "0.1.0",
                  "private": true,
                  "type": "module",
                  "scripts": {
                    "build": "nts build",
                    "check": "nts check"
                  },
                  "devDependencies": {
                    "@types/node": "^%s"
                  }
                }
                """.formatted(name, installation.typescript().nodeTypesVersion());
    }

    private String config() {
        String function = kind.type.function;
        String imports = function.startsWith("app") ? "app, defineConfig" : "defineConfig, library";
        String product = kind.type == ProductType.NATIVE_LIBRARY ? cPrefix() : name;
        return """
                import { %s } from "@nts/config";

                export default defineConfig({
                  products: {
                    %s: %s({ entry: "%s"%s }),
                  },
                });
                """.formatted(
                        imports, product.contains("-") ? '"' + product + '"' : product, function, entry(), ownOption());
    }

    private String cPrefix() {
        return CLibrary.isUsableName(name) ? name.replace('-', '_') : name + "_api";
    }

    private String ownOption() {
        String word = name.replace("-", "");
        String javaPackage = "com.example." + (SourceVersion.isName(word) ? word : word + "app");
        return switch (kind) {
            case EXECUTABLE, JVM_APP -> "";
            case SHARED_LIBRARY -> ", linkage: \"shared\"";
            case STATIC_LIBRARY -> ", linkage: \"static\"";
            case JVM_LIBRARY, ANDROID_LIBRARY -> ", package: \"" + javaPackage + "\"";
            case ANDROID_APP -> ", id: \"" + javaPackage + "\"";
        };
    }

    /** A copy, since a path to this installation would mean nothing on the next machine. */
    private String editorTypes() throws IOException {
        String declarations = Files.readString(installation.configTypes()).replaceFirst("//.*\\s*", "");
        return "// For your editor; builds do not need it. To bring it up to date, delete it and run `nts init`.\n"
                + "declare module \"@nts/config\" {\n" + declarations.replaceAll("(?m)^(?=.)", "  ") + "}\n";
    }

    private static DiagnosticException refusal(String cause, String help) {
        return new DiagnosticException(Diagnostic.error(cause, help));
    }
}
