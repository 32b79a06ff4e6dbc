package dev.nts.frontend.early;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** What may be assigned to. */
final class TargetRules {
    private final Report report;
    private final Set<Node> patterns = Collections.newSetFromMap(new IdentityHashMap<>());

    TargetRules(Report report) {
        this.report = report;
    }

    static void checkRest(Report report, Node rest, boolean hasDefault) {
        report.addIf(report.isFollowedByComma(rest), rest, "nothing may follow the rest, not even a comma");
        report.addIf(hasDefault, rest, "the rest cannot have a default");
    }

    /** Whether the literal has been met as a target, which happens before it is visited. */
    boolean isPattern(Node literal) {
        return patterns.contains(literal);
    }

    /** The target of {@code =} or of a loop. */
    void checkAssigned(Node target, Context context) {
        if (isLiteral(target)) checkPattern(target, context);
        else checkUpdated(target, context);
    }

    /** V8 lets a call stand here, in strict code too, and throws when it has run. */
    void checkUpdated(Node target, Context context) {
        Node node = Nodes.unwrap(target);
        boolean isCall = node.is(Kind.CALL_EXPRESSION)
                && !node.has(Flag.OPTIONAL_CHAIN)
                && !LoadSites.isImportCall(node)
                && !LoadSites.isImportSource(node.child(Role.EXPRESSION));
        if (!isCall) checkSimple(target, context);
    }

    void checkSimple(Node target, Context context) {
        Node node = Nodes.unwrap(target);
        boolean isAccess = node.is(Kind.PROPERTY_ACCESS_EXPRESSION) || node.is(Kind.ELEMENT_ACCESS_EXPRESSION);
        if (node.is(Kind.IDENTIFIER)) NameRules.checkWritable(report, node, context);
        else if (!isAccess || node.has(Flag.OPTIONAL_CHAIN)) refuse(target);
    }

    private void refuse(Node target) {
        report.add(target, "this cannot be assigned to", "assign to a variable or a property");
    }

    private static boolean isLiteral(Node node) {
        return node.is(Kind.ARRAY_LITERAL_EXPRESSION) || node.is(Kind.OBJECT_LITERAL_EXPRESSION);
    }

    private void checkPattern(Node pattern, Context context) {
        patterns.add(pattern);
        for (Node element : pattern.children()) {
            switch (element.kind()) {
                case OMITTED_EXPRESSION -> {}
                case SPREAD_ELEMENT, SPREAD_ASSIGNMENT -> checkSpread(element, context);
                case SHORTHAND_PROPERTY_ASSIGNMENT -> checkSimple(element.child(Role.NAME), context);
                case PROPERTY_ASSIGNMENT -> checkElement(element.child(Role.INITIALIZER), context);
                default -> checkElement(element, context);
            }
        }
    }

    private void checkSpread(Node spread, Context context) {
        Node target = spread.child(Role.EXPRESSION);
        checkRest(report, spread, false);
        if (isLiteral(target) && spread.is(Kind.SPREAD_ELEMENT)) checkPattern(target, context);
        else checkSimple(target, context);
    }

    /** An element with a default is an assignment, whose own visit checks a pattern on its left. */
    private void checkElement(Node element, Context context) {
        if (isLiteral(element)) {
            checkPattern(element, context);
        } else if (!Nodes.isBinary(element, Operator.ASSIGN)) {
            checkSimple(element, context);
        } else if (Nodes.unwrap(element.child(Role.LEFT)).is(Kind.CALL_EXPRESSION)) {
            refuse(element.child(Role.LEFT));
        }
    }
}
