package dev.nts.frontend;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule.Format;
import java.nio.file.Path;
import java.util.Set;

/**
 * Tells ES modules from CommonJS as Node does: by extension, by package.json, then by syntax. Where
 * package.json says CommonJS and the syntax says otherwise, Node would fail, and we go by the syntax.
 */
final class ModuleFormats {
    private static final Set<String> WRAPPER_PARAMETERS =
            Set.of("exports", "require", "module", "__filename", "__dirname");

    private ModuleFormats() {}

    static Format of(Path file, Node root, PackageManifests manifests) {
        String name = file.toString();
        if (name.endsWith(".mts") || name.endsWith(".mjs")) return Format.ESM;
        if (name.endsWith(".cts") || name.endsWith(".cjs")) return Format.COMMONJS;
        PackageManifests.Manifest scope = manifests.scopeOf(file);
        if (scope != null && scope.text("type").equals("module")) return Format.ESM;
        return hasModuleSyntax(root) ? Format.ESM : Format.COMMONJS;
    }

    private static boolean hasModuleSyntax(Node root) {
        if (LoadSites.importsOrExports(root)) return true;
        if (root.list(Role.STATEMENTS).stream().anyMatch(ModuleFormats::redeclaresParameter)) return true;
        boolean[] usesImportMeta = {false};
        root.walk(node -> usesImportMeta[0] |=
                node.is(Kind.META_PROPERTY) && node.child(Role.NAME).text().equals("meta"));
        return usesImportMeta[0]
                || LoadSites.hasAtTopLevel(root, node -> node.is(Kind.AWAIT_EXPRESSION) || node.has(Flag.AWAIT));
    }

    /** As in {@code const require = 1}, which only an ES module may say. */
    private static boolean redeclaresParameter(Node statement) {
        if (statement.has(Flag.AMBIENT)) return false;
        if (statement.is(Kind.CLASS_DECLARATION)) return declaresParameter(statement);
        Node list = statement.optional(Role.DECLARATION_LIST);
        return list != null
                && (list.has(Flag.LET) || list.has(Flag.CONST))
                && list.list(Role.DECLARATIONS).stream().anyMatch(ModuleFormats::declaresParameter);
    }

    private static boolean declaresParameter(Node declaration) {
        Node name = declaration.optional(Role.NAME);
        return name != null
                && (WRAPPER_PARAMETERS.contains(name.text())
                        || name.list(Role.ELEMENTS).stream().anyMatch(ModuleFormats::declaresParameter));
    }
}
