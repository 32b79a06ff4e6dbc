package dev.nts.frontend.early;

import dev.nts.frontend.early.Context.Trait;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.List;

/** Operators, object literals, and the keywords that only some functions have. */
final class ExpressionRules {
    private final Report report;
    private final TargetRules targets;

    ExpressionRules(Report report, TargetRules targets) {
        this.report = report;
        this.targets = targets;
    }

    static void requireAwait(Report report, Node node, Context context) {
        if (!context.has(Trait.AWAITS) || context.has(Trait.IN_PARAMETERS)) {
            report.add(
                    node,
                    "`await` is allowed only in the body of an async function, and at the top level of a module",
                    "mark the function async");
        }
    }

    void check(Node node, Context context) {
        switch (node.kind()) {
            case BINARY_EXPRESSION -> checkBinary(node, context);
            case PREFIX_UNARY_EXPRESSION, POSTFIX_UNARY_EXPRESSION -> {
                if (node.operator() == Operator.INCREMENT || node.operator() == Operator.DECREMENT)
                    targets.checkUpdated(node.child(Role.OPERAND), context);
            }
            case DELETE_EXPRESSION -> checkDeleted(Nodes.unwrap(node.child(Role.EXPRESSION)), context);
            case AWAIT_EXPRESSION -> requireAwait(report, node, context);
            case YIELD_EXPRESSION -> {
                if (!context.has(Trait.YIELDS) || context.has(Trait.IN_PARAMETERS))
                    report.add(
                            node, "`yield` is allowed only in the body of a generator", "write the function with a *");
            }
            case OBJECT_LITERAL_EXPRESSION -> {
                if (!targets.isPattern(node)) checkObject(node);
            }
            case COMPUTED_PROPERTY_NAME ->
                report.addIf(
                        Nodes.isBinary(node.child(Role.EXPRESSION), Operator.COMMA),
                        node,
                        "a comma here needs parentheses");
            case TAGGED_TEMPLATE_EXPRESSION ->
                report.addIf(
                        node.has(Flag.OPTIONAL_CHAIN)
                                || node.has(Flag.QUESTION_DOT)
                                || node.child(Role.TAG).has(Flag.OPTIONAL_CHAIN),
                        node,
                        "an optional chain cannot be the tag of a template");
            case SUPER_KEYWORD -> checkSuper(node, context);
            case IMPORT_KEYWORD ->
                report.addIf(
                        !isImportCall(node),
                        node,
                        "import() takes a specifier and perhaps options, and can only be called");
            case JSX_ELEMENT, JSX_SELF_CLOSING_ELEMENT, JSX_FRAGMENT -> {
                if (node.role() != Role.CHILDREN)
                    report.add(
                            node,
                            "JSX cannot run unless it is turned into calls",
                            "set `jsx` in tsconfig.json to \"react-jsx\" or \"react\"");
            }
            case META_PROPERTY -> checkMetaProperty(node, context);
            default -> {}
        }
    }

    private void checkBinary(Node node, Context context) {
        Node left = node.child(Role.LEFT);
        switch (node.operator()) {
            case ASSIGN -> targets.checkAssigned(left, context);
            case AND_ASSIGN, OR_ASSIGN, COALESCE_ASSIGN -> targets.checkSimple(left, context);
            case AND, OR, COALESCE ->
                report.addIf(
                        mixes(node, left) || mixes(node, node.child(Role.RIGHT)),
                        node,
                        "?? cannot be mixed with && or || without parentheses");
            default -> {
                if (node.operator().assigns()) targets.checkUpdated(left, context);
            }
        }
    }

    private static boolean mixes(Node logical, Node operand) {
        if (logical.operator() != Operator.COALESCE) return Nodes.isBinary(operand, Operator.COALESCE);
        return Nodes.isBinary(operand, Operator.AND) || Nodes.isBinary(operand, Operator.OR);
    }

    private void checkDeleted(Node operand, Context context) {
        report.addIf(
                operand.is(Kind.IDENTIFIER) && context.has(Trait.STRICT),
                operand,
                "strict code cannot delete a variable");
        boolean isPrivate = operand.is(Kind.PROPERTY_ACCESS_EXPRESSION)
                && operand.child(Role.NAME).is(Kind.PRIVATE_IDENTIFIER);
        report.addIf(isPrivate, operand, "a private member cannot be deleted");
    }

    private void checkObject(Node literal) {
        boolean setsPrototype = false;
        for (Node member : literal.list(Role.PROPERTIES)) {
            if (member.has(Role.OBJECT_ASSIGNMENT_INITIALIZER))
                report.add(member, "only a pattern can have a default", "use `:`");
            if (member.is(Kind.PROPERTY_ASSIGNMENT) && Nodes.plainKey(member).equals("__proto__")) {
                report.addIf(setsPrototype, member, "an object literal can set __proto__ only once");
                setsPrototype = true;
            }
        }
    }

    private void checkSuper(Node keyword, Context context) {
        Node user = Nodes.parent(keyword);
        if (user.is(Kind.CALL_EXPRESSION)) {
            report.addIf(
                    !context.has(Trait.SUPER_CALL),
                    keyword,
                    "super() is allowed only in the constructor of a derived class");
        } else {
            report.addIf(
                    !context.has(Trait.SUPER_PROPERTY) || user.is(Kind.NEW_EXPRESSION),
                    keyword,
                    "`super` is allowed only in methods, before a property");
        }
    }

    private static boolean isImportCall(Node keyword) {
        Node call = Nodes.parent(keyword);
        List<Node> arguments = call.list(Role.ARGUMENTS);
        return call.is(Kind.CALL_EXPRESSION)
                && keyword.role() == Role.EXPRESSION
                && !call.has(Flag.QUESTION_DOT)
                && (arguments.size() == 1 || arguments.size() == 2)
                && arguments.stream().noneMatch(argument -> argument.is(Kind.SPREAD_ELEMENT));
    }

    private void checkMetaProperty(Node node, Context context) {
        String name = report.textOf(node.child(Role.NAME));
        if (name.equals("target") && report.isAt(node.start(), "new")) {
            report.addIf(!context.has(Trait.NEW_TARGET), node, "new.target is allowed only in functions");
        } else if (name.equals("meta") && report.isAt(node.start(), "import")) {
            report.addIf(report.goal != Goal.MODULE, node, "import.meta is allowed only in ES modules");
        } else if (name.equals("source") && report.isAt(node.start(), "import")) {
            report.addIf(
                    !isImportCall(node)
                            || Nodes.parent(node).list(Role.ARGUMENTS).size() > 1,
                    node,
                    "import.source() takes a specifier, and can only be called");
        } else {
            report.add(
                    node,
                    "there is no such property of `new` or `import`",
                    "write new.target, import.meta or import()");
        }
    }
}
