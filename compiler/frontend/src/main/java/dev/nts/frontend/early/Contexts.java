package dev.nts.frontend.early;

import dev.nts.frontend.early.Context.Trait;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import org.jspecify.annotations.Nullable;

/** How the context changes from a node to its children. */
final class Contexts {
    private Contexts() {}

    /** The context that the node opens, which most of its children get. */
    static Context inside(Node node, Context outer, Report report) {
        return switch (node.kind()) {
            case SOURCE_FILE -> outer.with(Trait.STRICT, outer.has(Trait.STRICT) || useStrict(node, report) != null);
            case FUNCTION_DECLARATION, FUNCTION_EXPRESSION ->
                inFunction(node, outer.inBody().with(Trait.NEW_TARGET), report);
            case METHOD_DECLARATION, GET_ACCESSOR, SET_ACCESSOR -> inFunction(node, inMember(outer), report);
            case CONSTRUCTOR ->
                inFunction(node, inMember(outer), report).with(Trait.SUPER_CALL, Nodes.isDerived(Nodes.parent(node)));
            case ARROW_FUNCTION ->
                inFunction(
                        node,
                        outer.inBody(Trait.SUPER_PROPERTY, Trait.SUPER_CALL, Trait.NEW_TARGET, Trait.NO_ARGUMENTS),
                        report);
            case PROPERTY_DECLARATION -> inMember(outer).with(Trait.NO_ARGUMENTS);
            case CLASS_STATIC_BLOCK_DECLARATION ->
                inMember(outer).with(Trait.NO_ARGUMENTS).with(Trait.AWAIT_RESERVED);
            case CLASS_DECLARATION, CLASS_EXPRESSION -> outer.with(Trait.STRICT);
            case MODULE_BLOCK -> outer.inBody();
            // A body shares its scope with the parameters, whose names it may not declare again.
            case BLOCK -> node.role() == Role.BODY || node.role() == Role.BLOCK ? outer : outer.inBlock();
            case CASE_BLOCK -> outer.inBlock().with(Trait.BREAKS);
            case CATCH_CLAUSE, FOR_STATEMENT, FOR_IN_STATEMENT, FOR_OF_STATEMENT -> outer.inBlock();
            case LABELED_STATEMENT -> outer.inLabelled(node);
            default -> outer;
        };
    }

    static Context ofChildren(Node node, Role role, Context outer, Context inner) {
        return switch (role) {
            case DECORATORS -> outer;
            case NAME -> ofName(node, outer, inner);
            case PARAMETERS -> ofParameters(node, outer, inner);
            case MEMBERS -> inner.inClass(ClassRules.privateNames(node));
            case STATEMENT -> Nodes.isLoop(node) ? inner.with(Trait.BREAKS).with(Trait.CONTINUES) : inner;
            default -> inner;
        };
    }

    /** The "use strict" directive among the statements of a file or body. */
    static @Nullable Node useStrict(Node body, Report report) {
        for (Node statement : body.list(Role.STATEMENTS)) {
            Node expression = statement.is(Kind.EXPRESSION_STATEMENT) ? statement.child(Role.EXPRESSION) : statement;
            if (!expression.is(Kind.STRING_LITERAL)) return null;
            if (expression.text().equals("use strict") && report.isAt(expression.start() + 1, "use strict"))
                return statement;
        }
        return null;
    }

    private static Context inMember(Context outer) {
        return outer.inBody().with(Trait.SUPER_PROPERTY).with(Trait.NEW_TARGET);
    }

    private static Context inFunction(Node function, Context body, Report report) {
        boolean hasDirective = function.has(Role.BODY) && useStrict(function.child(Role.BODY), report) != null;
        return body.with(Trait.STRICT, body.has(Trait.STRICT) || hasDirective)
                .with(Trait.RETURNS)
                .with(Trait.YIELDS, function.has(Flag.STAR))
                .with(Trait.AWAITS, function.has(Flag.ASYNC));
    }

    private static Context ofName(Node node, Context outer, Context inner) {
        return switch (node.kind()) {
            case FUNCTION_EXPRESSION, CLASS_DECLARATION, CLASS_EXPRESSION -> inner;
            case FUNCTION_DECLARATION -> outer.with(Trait.STRICT, inner.has(Trait.STRICT));
            default -> outer;
        };
    }

    /** An arrow's parameters are first read as an expression of the code around it. */
    private static Context ofParameters(Node function, Context outer, Context inner) {
        Context parameters = inner.with(Trait.IN_PARAMETERS);
        if (!function.is(Kind.ARROW_FUNCTION)) return parameters;
        return parameters
                .with(Trait.YIELDS, outer.has(Trait.YIELDS))
                .with(Trait.AWAITS, outer.has(Trait.AWAITS) || inner.has(Trait.AWAITS))
                .with(Trait.AWAIT_RESERVED, outer.has(Trait.AWAIT_RESERVED));
    }
}
