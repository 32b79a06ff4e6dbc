package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule.Format;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells ES modules from CommonJS as Node does: by extension, by package.json, then by syntax. Where
 * package.json says CommonJS and the syntax says otherwise, Node would fail, and we go by the syntax.
 */
final class ModuleFormats {
    private final Map<Path, Boolean> manifests = new HashMap<>();

    /** The package.json files that were read. */
    Set<Path> manifests() {
        return manifests.keySet();
    }

    Format of(Path file, Node root) {
        String name = file.toString();
        if (name.endsWith(".mts") || name.endsWith(".mjs")) return Format.ESM;
        if (name.endsWith(".cts") || name.endsWith(".cjs")) return Format.COMMONJS;
        Path manifest = SourceFiles.nearest(file, "package.json");
        if (manifest != null && manifests.computeIfAbsent(manifest, ModuleFormats::declaresModules)) return Format.ESM;
        return hasModuleSyntax(root) ? Format.ESM : Format.COMMONJS;
    }

    private static boolean declaresModules(Path manifest) {
        try {
            JsonElement json = JsonParser.parseString(SourceFiles.read(manifest));
            return json.isJsonObject()
                    && Json.of("module").equals(json.getAsJsonObject().get("type"));
        } catch (JsonParseException malformed) {
            throw new DiagnosticException(Diagnostic.error(
                    "'" + manifest + "' is not valid JSON",
                    "correct it; `npm pkg get type` shows where it goes wrong"));
        }
    }

    private static boolean hasModuleSyntax(Node root) {
        if (root.list(Role.STATEMENTS).stream().anyMatch(ModuleFormats::importsOrExports)) return true;
        boolean[] usesImportMeta = {false};
        root.walk(node -> usesImportMeta[0] |=
                node.is(Kind.META_PROPERTY) && node.child(Role.NAME).text().equals("meta"));
        return usesImportMeta[0] || awaitsAtTopLevel(root);
    }

    /** Node looks at the text that is left when the types are erased. */
    private static boolean importsOrExports(Node statement) {
        return switch (statement.kind()) {
            case IMPORT_DECLARATION, EXPORT_DECLARATION -> !Specifier.isTypeOnly(statement);
            case EXPORT_ASSIGNMENT -> !statement.has(Flag.EXPORT_EQUALS);
            case INTERFACE_DECLARATION, TYPE_ALIAS_DECLARATION -> false;
            default -> statement.has(Flag.EXPORT) && !statement.has(Flag.DECLARE);
        };
    }

    private static boolean awaitsAtTopLevel(Node root) {
        var pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (node.is(Kind.AWAIT_EXPRESSION) || node.has(Flag.AWAIT)) return true;
            if (!node.kind().roles().contains(Role.PARAMETERS)) pending.addAll(node.children());
        }
        return false;
    }
}
