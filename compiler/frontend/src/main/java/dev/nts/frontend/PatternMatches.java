package dev.nts.frontend;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The specifiers that fit a pattern of {@link SpecifierPatterns}, found by listing the folder that it starts with. */
final class PatternMatches {
    static final int MAX_FILES = 1_000;

    private final Project project;
    private final Path importer;
    private final boolean isRequired;
    private final List<String> parts;
    /** The constant start, up to its last slash. */
    private final String folder;

    private final Set<String> specifiers = new TreeSet<>();
    private Optional<ExportedNames> exports = Optional.empty();
    private int files;

    PatternMatches(Project project, Path importer, String pattern, boolean isRequired, PackageManifests manifests) {
        this.project = project;
        this.importer = importer;
        this.isRequired = isRequired;
        this.parts = List.of(pattern.split(SpecifierPatterns.ANY, -1));
        this.folder = parts.getFirst().substring(0, parts.getFirst().lastIndexOf('/') + 1);
        if (!SourceFiles.canBeName(folder)) return;
        if (NodeResolver.isPath(folder)) {
            addFiles(importer.resolveSibling(folder));
            return;
        }
        exports = ExportedNames.of(importer, folder, manifests);
        if (exports.isPresent()) {
            addExports(exports.get());
            return;
        }
        Optional<Path> named = NodeResolver.packageFolder(importer, folder);
        for (Path packages : PackageManifests.packageFolders(importer)) {
            if (named.isPresent()) addFiles(packages.resolve(folder));
            else addPackages(packages.resolve(folder));
        }
    }

    /** Whether the pattern tells at least where to look. */
    static boolean hasStart(String pattern) {
        return !pattern.matches("(?s)(\\.*|/|file:/*|node:)" + SpecifierPatterns.ANY + ".*");
    }

    Set<String> specifiers() {
        return specifiers;
    }

    boolean areTooMany() {
        return files > MAX_FILES;
    }

    /** Present if the pattern is within a package that has {@code exports}. */
    Optional<ExportedNames> exports() {
        return exports;
    }

    private void addExports(ExportedNames names) {
        names.exact().forEach(name -> offer(List.of(name)));
        if (!names.starts().isEmpty()) addFiles(names.manifest().folder(), names::matching);
    }

    private void addPackages(Path packages) {
        String[] names = packages.toFile().list();
        if (names != null) Stream.of(names).forEach(name -> offer(List.of(folder + name)));
    }

    private void addFiles(Path written) {
        addFiles(written, file -> spellings(folder + file));
    }

    /** @param names gives the specifiers of a file from its path within the folder */
    private void addFiles(Path written, Function<Path, List<String>> names) {
        if (!Files.isDirectory(written)) return;
        Path start = Project.realPath(written);
        try {
            Files.walkFileTree(start, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    String name = String.valueOf(inner.getFileName());
                    boolean isForeign = name.startsWith(".") || name.equals(PackageManifests.NODE_MODULES);
                    return isForeign && !inner.equals(start) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (isLoadable(file)) offer(names.apply(start.relativize(file)));
                    return areTooMany() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Node runs no TypeScript in node_modules, where it lies beside what was compiled from it. */
    private boolean isLoadable(Path file) {
        if (SourceFiles.isTypeScript(file) && project.isInstalled(file)) return false;
        return SourceFiles.isCode(file) || SourceFiles.isJson(file) || SourceFiles.isAddon(file);
    }

    private List<String> spellings(String exact) {
        if (!isRequired && SourceFiles.isPlainJavaScript(importer)) return List.of(exact);
        String bare = exact.substring(0, exact.lastIndexOf('.'));
        String compiled = exact.replaceFirst("\\.([cm]?)tsx?$", ".$1js");
        return List.of(exact, compiled, bare, bare.replaceFirst("/(index|package)$", ""));
    }

    private void offer(List<String> spellings) {
        List<String> fitting = spellings.stream().filter(this::fits).toList();
        specifiers.addAll(fitting);
        if (!fitting.isEmpty()) files++;
    }

    private boolean fits(String specifier) {
        if (!specifier.startsWith(parts.getFirst())) return false;
        int position = parts.getFirst().length();
        for (String part : parts.subList(1, parts.size() - 1)) {
            position = specifier.indexOf(part, position);
            if (position < 0) return false;
            position += part.length();
        }
        return specifier.substring(position).endsWith(parts.getLast());
    }
}
