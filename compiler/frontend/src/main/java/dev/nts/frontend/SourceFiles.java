package dev.nts.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the name and place of a file say about it. */
final class SourceFiles {
    private static final Pattern TYPESCRIPT = Pattern.compile("\\.([cm]?ts|tsx)$");
    private static final Pattern JAVASCRIPT = Pattern.compile("\\.([cm]?js|jsx)$");
    private static final Pattern DECLARATIONS = Pattern.compile("\\.d\\.[cm]?ts$");
    private static final String BYTE_ORDER_MARK = "\ufeff";

    private SourceFiles() {}

    static boolean isTypeScript(Path file) {
        return TYPESCRIPT.matcher(file.toString()).find();
    }

    static boolean isDeclarations(Path file) {
        return DECLARATIONS.matcher(file.toString()).find();
    }

    static boolean isCode(Path file) {
        return JAVASCRIPT.matcher(file.toString()).find() || (isTypeScript(file) && !isDeclarations(file));
    }

    static boolean isJson(Path file) {
        return file.toString().endsWith(".json");
    }

    /** Whether Node runs it as it is, with no help from TypeScript. */
    static boolean isPlainJavaScript(Path file) {
        return !isTypeScript(file) && !file.toString().endsWith(".jsx");
    }

    static boolean isAddon(Path file) {
        return file.toString().endsWith(".node");
    }

    static boolean canBeName(String text) {
        return text.codePoints().noneMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    /** The file of this name that is beside the given one, or in the closest folder above. */
    static @Nullable Path nearest(Path file, String name) {
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(name))) return folder.resolve(name);
        }
        return null;
    }

    /** As Node reads it: UTF-8, less a byte order mark. */
    static String read(Path file) {
        try {
            String text = new String(Files.readAllBytes(file), UTF_8);
            return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
