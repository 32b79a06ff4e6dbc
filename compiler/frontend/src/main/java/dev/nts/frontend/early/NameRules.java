package dev.nts.frontend.early;

import dev.nts.frontend.early.Context.Trait;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.Set;

/** Which words may name a variable or a label. */
final class NameRules {
    private static final Set<String> RESERVED = Set.of("""
            break case catch class const continue debugger default delete do else enum export extends false \
            finally for function if import in instanceof new null return super switch this throw true try \
            typeof var void while with""".split(" ", -1));
    private static final Set<String> RESERVED_WHEN_STRICT =
            Set.of("implements", "interface", "let", "package", "private", "protected", "public", "static", "yield");

    private final Report report;

    NameRules(Report report) {
        this.report = report;
    }

    void check(Node identifier, Context context) {
        if (!namesVariableOrLabel(identifier)) return;
        String name = identifier.text();
        if (name.isEmpty()) {
            report.add(identifier, "an expression is missing here", "put it on the same line");
        } else if (isReserved(name, context)) {
            report.add(identifier, "`" + name + "` is a reserved word here", "choose another name");
        } else if (isDeclared(identifier)) {
            checkWritable(report, identifier, context);
        } else if (name.equals("arguments") && context.has(Trait.NO_ARGUMENTS) && identifier.role() != Role.LABEL) {
            report.add(
                    identifier,
                    "a field's initialiser or a static block has no `arguments`",
                    "move the code to a method");
        }
    }

    static void checkWritable(Report report, Node identifier, Context context) {
        String name = identifier.text();
        if (context.has(Trait.STRICT) && (name.equals("eval") || name.equals("arguments"))) {
            report.add(identifier, "strict code cannot declare or assign to `" + name + "`", "choose another name");
        }
    }

    private boolean isReserved(String name, Context context) {
        if (name.equals("await"))
            return report.goal == Goal.MODULE || context.has(Trait.AWAITS) || context.has(Trait.AWAIT_RESERVED);
        if (name.equals("yield") && context.has(Trait.YIELDS)) return true;
        return RESERVED.contains(name) || (context.has(Trait.STRICT) && RESERVED_WHEN_STRICT.contains(name));
    }

    private boolean namesVariableOrLabel(Node identifier) {
        Node parent = Nodes.parent(identifier);
        if (identifier.role() == Role.PROPERTY_NAME || identifier.role() == Role.TAG_NAME) return false;
        if (parent.is(Kind.QUALIFIED_NAME) || parent.is(Kind.JSX_NAMESPACED_NAME)) return false;
        if (identifier.role() != Role.NAME || parent.is(Kind.SHORTHAND_PROPERTY_ASSIGNMENT)) return true;
        boolean isThisParameter = report.isTypeScript
                && parent.is(Kind.PARAMETER)
                && identifier.text().equals("this");
        return isDeclared(identifier) && !isThisParameter;
    }

    private static boolean isDeclared(Node identifier) {
        return identifier.role() == Role.NAME
                && switch (Nodes.parent(identifier).kind()) {
                    case VARIABLE_DECLARATION,
                            BINDING_ELEMENT,
                            PARAMETER,
                            FUNCTION_DECLARATION,
                            FUNCTION_EXPRESSION,
                            CLASS_DECLARATION,
                            CLASS_EXPRESSION,
                            IMPORT_CLAUSE,
                            IMPORT_SPECIFIER,
                            NAMESPACE_IMPORT -> true;
                    default -> false;
                };
    }
}
