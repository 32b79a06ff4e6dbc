package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads each package.json once. */
final class PackageManifests {
    static final String NAME = "package.json";
    static final String NODE_MODULES = "node_modules";

    /** The package.json of a folder. */
    record Manifest(Path folder, JsonObject json) {
        Path file() {
            return folder.resolve(NAME);
        }

        /** Null for a field that is absent or null, which Node treats alike. */
        @Nullable
        JsonElement field(String name) {
            JsonElement value = json.get(name);
            return value == null || value.isJsonNull() ? null : value;
        }

        /** Empty unless the field is a string. */
        String text(String name) {
            JsonElement value = field(name);
            return value != null && Json.isString(value) ? value.getAsString() : "";
        }
    }

    private final Map<Path, Optional<Manifest>> byFolder = new HashMap<>();

    List<Path> filesRead() {
        return byFolder.values().stream()
                .flatMap(Optional::stream)
                .map(Manifest::file)
                .toList();
    }

    @Nullable
    Manifest in(Path folder) {
        return byFolder.computeIfAbsent(folder, PackageManifests::read).orElse(null);
    }

    /** LOOKUP_PACKAGE_SCOPE: the nearest manifest above a file, short of a node_modules folder. */
    @Nullable
    Manifest scopeOf(Path file) {
        for (Path folder = file.getParent();
                folder != null && !folder.endsWith(NODE_MODULES);
                folder = folder.getParent()) {
            Manifest manifest = in(folder);
            if (manifest != null) return manifest;
        }
        return null;
    }

    /** The node_modules folders that a file finds packages in, nearest first. */
    static List<Path> packageFolders(Path file) {
        List<Path> folders = new ArrayList<>();
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (!folder.endsWith(NODE_MODULES)) folders.add(folder.resolve(NODE_MODULES));
        }
        return folders;
    }

    private static Optional<Manifest> read(Path folder) {
        Path file = folder.resolve(NAME);
        if (!Files.isRegularFile(file)) return Optional.empty();
        try {
            JsonElement json = JsonParser.parseString(SourceFiles.read(file));
            return Optional.of(new Manifest(folder, json instanceof JsonObject object ? object : new JsonObject()));
        } catch (JsonParseException malformed) {
            throw new DiagnosticException(Diagnostic.error(
                    "'" + file + "' is not valid JSON", "correct it; `npm pkg get type` shows where it goes wrong"));
        }
    }
}
