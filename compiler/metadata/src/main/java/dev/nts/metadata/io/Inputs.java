package dev.nts.metadata.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.FileProblems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the user's files. Every failure is an error that names the file. */
public final class Inputs {
    /** Ten times the largest real metadata or bundle. */
    private static final int LARGEST_MEGABYTES = 96;

    private Inputs() {}

    public static DiagnosticException error(String cause, String help) {
        return new DiagnosticException(Diagnostic.error(cause, help));
    }

    public static byte[] bytes(Path file) {
        try {
            if (!Files.isRegularFile(file)) throw error("there is no file '" + shown(file) + "'", "check the path");
            if (Files.size(file) > LARGEST_MEGABYTES << 20) {
                throw error("'" + shown(file) + "' is larger than the limit of " + LARGEST_MEGABYTES + " MB", "");
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw unreadable(file, failure);
        }
    }

    public static String text(Path file) {
        String text = new String(bytes(file), UTF_8);
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    /** Comments are allowed. */
    public static JsonObject json(Path file) {
        String text = text(file);
        if (text.indexOf(0) >= 0) throw error("'" + shown(file) + "' is not UTF-8", "save it as UTF-8");
        try {
            if (JsonParser.parseString(text) instanceof JsonObject object) return object;
            throw error("'" + shown(file) + "' does not hold a JSON object", "correct it");
        } catch (JsonParseException malformed) {
            Matcher place =
                    Pattern.compile(" at line \\d+ column \\d+").matcher(String.valueOf(malformed.getMessage()));
            throw error("'" + shown(file) + "' is not valid JSON" + (place.find() ? place.group() : ""), "correct it");
        }
    }

    /** The files below a folder whose names match, in order. Links are followed, and an absent folder is empty. */
    public static List<Path> below(Path folder, String namePattern) {
        return below(folder, namePattern, "");
    }

    /** @param skipped the name of the folders to stay out of */
    public static List<Path> below(Path folder, String namePattern, String skipped) {
        List<Path> found = new ArrayList<>();
        Pattern wanted = Pattern.compile(namePattern, Pattern.DOTALL);
        Set<Path> seen = new HashSet<>();
        Deque<Path> pending = new ArrayDeque<>(List.of(folder));
        while (!pending.isEmpty()) {
            Path next = pending.remove();
            if (!Files.isDirectory(next) || !seen.add(real(next))) continue;
            for (Path child : children(next)) {
                if (Files.isRegularFile(child) && wanted.matcher(name(child)).matches()) found.add(child);
                else if (!name(child).equals(skipped)) pending.add(child);
            }
        }
        return found;
    }

    public static List<Path> children(Path folder) {
        if (!Files.isDirectory(folder)) return List.of();
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException failure) {
            throw unreadable(folder, failure);
        }
    }

    /** With links resolved, as far as the path exists. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return Files.exists(absolute)
                    ? absolute.toRealPath()
                    : real(folderOf(absolute)).resolve(name(absolute)).normalize();
        } catch (IOException failure) {
            throw unreadable(path, failure);
        }
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    public static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** Relative to the working folder, if it lies there. */
    public static String shown(Path path) {
        Path here = Path.of("").toAbsolutePath();
        Path absolute = path.toAbsolutePath().normalize();
        return absolute.startsWith(here) && !absolute.equals(here)
                ? here.relativize(absolute).toString()
                : path.toString();
    }

    private static DiagnosticException unreadable(Path path, IOException failure) {
        return error("cannot read '" + shown(path) + "': " + FileProblems.describe(failure), "");
    }
}
