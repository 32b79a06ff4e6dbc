package dev.nts.metadata.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.diagnostics.FileProblems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers a run's files and folders apart, then puts all of them in the output folder, or none. */
public final class Outputs {
    private record Copy(Path original, Path replaced, byte[] content) {}

    private final Path folder;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final Map<String, Copy> copies = new LinkedHashMap<>();

    public Outputs(Path folder) {
        this.folder = folder;
    }

    public void add(String name, byte[] content) {
        files.put(name, content);
    }

    public void addLines(String name, Collection<String> lines) {
        add(
                name,
                lines.stream()
                        .map(line -> line + "\n")
                        .collect(Collectors.joining())
                        .getBytes(UTF_8));
    }

    /** A copy of a folder in which one file has other content. Both paths are real. */
    public void addCopy(Path original, Path replaced, byte[] content) {
        copies.put(Inputs.name(original), new Copy(original, replaced, content));
    }

    /** Returns what was written. Other files in the folder stay as they are. */
    public List<Path> publish(Collection<Path> inputs) {
        List<String> names =
                Stream.concat(files.keySet().stream(), copies.keySet().stream()).toList();
        names.forEach(name -> requireApart(folder.resolve(name), inputs));
        try {
            Path scratch = Files.createTempDirectory(Files.createDirectories(folder), ".nts-");
            try {
                stage(Files.createDirectory(scratch.resolve("new")));
                swap(names, scratch.resolve("new"), Files.createDirectory(scratch.resolve("old")));
            } finally {
                delete(scratch);
            }
        } catch (IOException failure) {
            throw Inputs.error(
                    "cannot write to '" + folder + "': " + FileProblems.describe(failure),
                    "choose another folder with --out");
        }
        return names.stream().map(folder::resolve).toList();
    }

    private static void requireApart(Path output, Collection<Path> inputs) {
        Path real = Inputs.real(output);
        for (Path input : inputs) {
            if (!Inputs.real(input).startsWith(real) && !real.startsWith(Inputs.real(input))) continue;
            throw Inputs.error(
                    "writing '" + output + "' would change the input '" + Inputs.shown(input) + "'",
                    "choose another folder with --out");
        }
    }

    private void stage(Path staging) throws IOException {
        for (var file : files.entrySet()) Files.write(staging.resolve(file.getKey()), file.getValue());
        for (var named : copies.entrySet()) copy(named.getValue(), staging.resolve(named.getKey()));
    }

    private static void copy(Copy copy, Path target) throws IOException {
        for (Path source : tree(copy.original())) {
            Path made = target.resolve(copy.original().relativize(source));
            if (source.equals(copy.replaced()))
                Files.write(made, copy.content()).toFile().setExecutable(true, false);
            else if (Files.isDirectory(source, LinkOption.NOFOLLOW_LINKS)) Files.createDirectory(made);
            else Files.copy(source, made, LinkOption.NOFOLLOW_LINKS);
        }
    }

    private void swap(List<String> names, Path fresh, Path old) throws IOException {
        Deque<Path[]> moves = new ArrayDeque<>();
        try {
            for (String name : names) {
                Path target = folder.resolve(name);
                if (files.containsKey(name) && Files.isDirectory(target))
                    throw new IOException(target + " is a folder");
                if (Files.exists(target, LinkOption.NOFOLLOW_LINKS))
                    moves.push(new Path[] {Files.move(target, old.resolve(name)), target});
                moves.push(new Path[] {Files.move(fresh.resolve(name), target), fresh.resolve(name)});
            }
        } catch (IOException failure) {
            for (Path[] back : moves) Files.move(back[0], back[1]);
            throw failure;
        }
    }

    private static void delete(Path root) throws IOException {
        for (Path path : tree(root).reversed()) Files.delete(path);
    }

    private static List<Path> tree(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.toList();
        } catch (UncheckedIOException failure) {
            throw Objects.requireNonNull(failure.getCause());
        }
    }
}
