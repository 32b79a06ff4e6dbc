package dev.nts.lowering.modules;

import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;

/** Checks the {@code with} clause of an import declaration as Node does. TypeScript lets JSON go without one. */
final class ImportAttributes {
    private ImportAttributes() {}

    static void check(ModuleFacts importer, Node declaration, LinkedModule target) {
        boolean isJson = target.isJsonWrapper();
        Node clause = declaration.optional(Role.ATTRIBUTES);
        List<Node> attributes = clause == null ? List.of() : clause.list(Role.ATTRIBUTES);
        for (Node attribute : attributes) {
            if (!Syntax.name(attribute).equals("type")
                    || !attribute.child(Role.VALUE).text().equals("json")) {
                throw importer.error(attribute, "Node has no import attribute but `type: \"json\"`", "remove it");
            }
            if (!isJson) throw importer.error(attribute, "this module is not JSON", "remove the attribute");
        }
        if (isJson && attributes.isEmpty() && importer.source().isJavaScript()) {
            throw importer.error(
                    declaration.child(Role.MODULE_SPECIFIER),
                    "an import of JSON needs an attribute",
                    "add `with { type: \"json\" }`");
        }
    }
}
