package dev.nts.frontend;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A module's name as another module wrote it.
 *
 * @param isRequired whether it is loaded with require, which picks other conditions of a package
 */
record Specifier(String text, boolean isRequired) {
    /** Leaves out `import type` and `export type`, which load nothing. */
    static List<Specifier> allIn(Node root) {
        List<Specifier> specifiers = new ArrayList<>();
        root.walk(node -> {
            Specifier specifier = node.has(Flag.AMBIENT) || isTypeOnly(node) ? null : of(node);
            if (specifier != null) specifiers.add(specifier);
        });
        return specifiers;
    }

    static boolean isTypeOnly(Node node) {
        Node clause = node.optional(Role.IMPORT_CLAUSE);
        return (clause == null ? node : clause).has(Flag.TYPE_ONLY);
    }

    private static @Nullable Specifier of(Node node) {
        return switch (node.kind()) {
            case IMPORT_DECLARATION, EXPORT_DECLARATION -> literal(node.optional(Role.MODULE_SPECIFIER), false);
            case IMPORT_EQUALS_DECLARATION ->
                literal(node.child(Role.MODULE_REFERENCE).optional(Role.EXPRESSION), true);
            case CALL_EXPRESSION -> ofCall(node.child(Role.EXPRESSION), node.optional(Role.ARGUMENTS));
            default -> null;
        };
    }

    private static @Nullable Specifier ofCall(Node callee, @Nullable Node argument) {
        if (callee.is(Kind.IMPORT_KEYWORD)) return literal(argument, false);
        return callee.is(Kind.IDENTIFIER) && callee.text().equals("require") ? literal(argument, true) : null;
    }

    private static @Nullable Specifier literal(@Nullable Node node, boolean isRequired) {
        if (node == null || !(node.is(Kind.STRING_LITERAL) || node.is(Kind.NO_SUBSTITUTION_TEMPLATE_LITERAL))) {
            return null;
        }
        return new Specifier(node.text(), isRequired);
    }
}
