package dev.nts.frontend;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayDeque;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Expands a glob a part at a time, so that only the folders that it can match are listed. */
final class FolderPattern {
    private FolderPattern() {}

    /**
     * As in npm's workspaces, a wildcard passes over node_modules and hidden folders.
     *
     * @throws PatternSyntaxException if a bracket or brace is not closed
     */
    static SortedSet<Path> expand(Path root, String pattern) {
        SortedSet<Path> folders = new TreeSet<>(List.of(pattern.startsWith("/") ? Path.of("/") : root));
        for (String part : pattern.split("/", -1)) folders = step(folders, part);
        return folders;
    }

    private static SortedSet<Path> step(SortedSet<Path> folders, String part) {
        if (part.equals("**")) return withDescendants(folders);
        PathMatcher matcher = Path.of("").getFileSystem().getPathMatcher("glob:" + part);
        boolean isLiteral = part.chars().noneMatch(c -> "*?[{\\\0".indexOf(c) >= 0);
        SortedSet<Path> next = new TreeSet<>();
        for (Path folder : folders) {
            Stream<Path> named = isLiteral
                    ? Stream.of(folder.resolve(part).normalize()).filter(Files::isDirectory)
                    : children(folder).stream().filter(child -> matcher.matches(folder.relativize(child)));
            named.forEach(next::add);
        }
        return next;
    }

    /** A link is not entered, since it could lead back here. */
    private static SortedSet<Path> withDescendants(SortedSet<Path> folders) {
        SortedSet<Path> all = new TreeSet<>(folders);
        var pending = new ArrayDeque<>(folders);
        while (!pending.isEmpty()) {
            for (Path child : children(pending.pop())) {
                if (all.add(child) && Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) pending.add(child);
            }
        }
        return all;
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !entry.endsWith(PackageManifests.NODE_MODULES)
                            && !String.valueOf(entry.getFileName()).startsWith(".")
                            && Files.isDirectory(entry))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
