package dev.nts.frontend;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place where a file names a module.
 *
 * @param site the declaration or the call
 * @param name the expression that gives the module's name
 */
record Specifier(Node site, Node name, Use use) {
    /** What is done with the name. Require picks other conditions of a package than import. */
    enum Use {
        IMPORT,
        REQUIRE,
        /** A call of something that may be {@code require}, for all that its name shows. */
        MAYBE_REQUIRE,
        IMPORT_RESOLVE,
        REQUIRE_RESOLVE;

        boolean isRequired() {
            return this != IMPORT && this != IMPORT_RESOLVE;
        }

        boolean loads() {
            return this != IMPORT_RESOLVE && this != REQUIRE_RESOLVE;
        }
    }

    /** Leaves out `import type` and `export type`, which load nothing. */
    static List<Specifier> allIn(Node root) {
        var aliases = new RequireAliases(root);
        List<Specifier> specifiers = new ArrayList<>();
        root.walk(node -> {
            Specifier specifier = node.has(Flag.AMBIENT) || LoadSites.isTypeOnly(node) ? null : of(node, aliases);
            if (specifier != null) specifiers.add(specifier);
        });
        return specifiers;
    }

    /** In CommonJS, an import or export declaration is compiled to a call of {@code require}. */
    Specifier inCommonJs() {
        return site.has(Role.MODULE_SPECIFIER) ? new Specifier(site, name, Use.REQUIRE) : this;
    }

    /** Whether the file cannot be loaded without loading this. */
    boolean isUnconditional() {
        return !site.is(Kind.CALL_EXPRESSION)
                || ((use == Use.IMPORT || use == Use.REQUIRE) && LoadSites.isUnconditional(site));
    }

    private static @Nullable Specifier of(Node node, RequireAliases aliases) {
        return switch (node.kind()) {
            case IMPORT_DECLARATION, EXPORT_DECLARATION -> at(node, node.optional(Role.MODULE_SPECIFIER), Use.IMPORT);
            case IMPORT_EQUALS_DECLARATION ->
                at(node, node.child(Role.MODULE_REFERENCE).optional(Role.EXPRESSION), Use.REQUIRE);
            case CALL_EXPRESSION ->
                at(node, node.optional(Role.ARGUMENTS), useOf(node.child(Role.EXPRESSION), aliases));
            default -> null;
        };
    }

    private static @Nullable Use useOf(Node callee, RequireAliases aliases) {
        if (callee.is(Kind.IMPORT_KEYWORD)) return Use.IMPORT;
        if (LoadSites.isImportSource(callee)) return Use.IMPORT_RESOLVE;
        if (callee.is(Kind.IDENTIFIER) && callee.text().equals("require")) return Use.REQUIRE;
        if (aliases.mayBeRequire(callee) || RequireAliases.nameOf(callee).equals("getBuiltinModule")) {
            return Use.MAYBE_REQUIRE;
        }
        if (!callee.is(Kind.PROPERTY_ACCESS_EXPRESSION)
                || !RequireAliases.nameOf(callee).equals("resolve")) return null;
        Node holder = callee.child(Role.EXPRESSION);
        if (holder.is(Kind.META_PROPERTY)) return Use.IMPORT_RESOLVE;
        return aliases.mayBeRequire(holder) ? Use.REQUIRE_RESOLVE : null;
    }

    private static @Nullable Specifier at(Node site, @Nullable Node name, @Nullable Use use) {
        return name == null || use == null ? null : new Specifier(site, name, use);
    }
}
