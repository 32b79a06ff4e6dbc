package dev.nts.lowering.syntax;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.Objects;

/** The {@code name} that a function or class takes from where it is written. */
public final class FunctionNames {
    private FunctionNames() {}

    /** Empty if it has none, or gets one from a computed key at run time. */
    public static String of(Node function) {
        if (Syntax.isMethod(function)) {
            String key = Literals.keyText(function.child(Role.NAME));
            return key == null ? "" : prefix(function) + key;
        }
        if (function.has(Role.NAME)) return Syntax.name(function);
        if (function.has(Flag.DEFAULT)) return "default";
        return fromContext(Syntax.wrapped(function));
    }

    /** What comes before the key in the name of a method or accessor. */
    public static String prefix(Node method) {
        if (method.is(Kind.GET_ACCESSOR)) return "get ";
        return method.is(Kind.SET_ACCESSOR) ? "set " : "";
    }

    /** IsAnonymousFunctionDefinition. */
    public static boolean isAnonymous(Node expression) {
        Node inner = Syntax.unwrap(expression);
        return (Syntax.isFunctionExpression(inner) || inner.is(Kind.CLASS_EXPRESSION)) && !inner.has(Role.NAME);
    }

    /** Whether the member is {@code __proto__: value}, which sets the prototype and defines nothing. */
    public static boolean setsPrototype(Node member) {
        return member.is(Kind.PROPERTY_ASSIGNMENT) && Syntax.name(member).equals("__proto__");
    }

    private static String fromContext(Node expression) {
        Node parent = Syntax.parent(expression);
        return switch (parent.kind()) {
            case VARIABLE_DECLARATION -> isNamespaceMember(parent) ? "" : Syntax.name(parent);
            case PARAMETER, BINDING_ELEMENT, SHORTHAND_PROPERTY_ASSIGNMENT -> Syntax.name(parent);
            case PROPERTY_ASSIGNMENT, PROPERTY_DECLARATION ->
                setsPrototype(parent) ? "" : Objects.requireNonNullElse(Literals.keyText(parent.child(Role.NAME)), "");
            case EXPORT_ASSIGNMENT -> "default";
            case BINARY_EXPRESSION -> assignedName(parent);
            default -> "";
        };
    }

    /** What a namespace exports is assigned to a property, which names nothing. */
    private static boolean isNamespaceMember(Node declarator) {
        Node statement = Syntax.parent(Syntax.parent(declarator));
        return statement.is(Kind.VARIABLE_STATEMENT) && Merging.exporter(statement) != null;
    }

    private static String assignedName(Node binary) {
        Node target = binary.child(Role.LEFT);
        Node left = target.is(Kind.NON_NULL_EXPRESSION) ? target.child(Role.EXPRESSION) : target;
        return switch (binary.operator()) {
            case ASSIGN, AND_ASSIGN, OR_ASSIGN, COALESCE_ASSIGN -> left.is(Kind.IDENTIFIER) ? left.text() : "";
            default -> "";
        };
    }
}
