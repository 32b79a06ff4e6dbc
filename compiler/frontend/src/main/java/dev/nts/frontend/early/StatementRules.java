package dev.nts.frontend.early;

import dev.nts.frontend.early.Context.Trait;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.Optional;

/** Jumps, labels, loops and the other statements that are not allowed everywhere. */
final class StatementRules {
    private final Report report;
    private final TargetRules targets;

    StatementRules(Report report, TargetRules targets) {
        this.report = report;
        this.targets = targets;
    }

    void check(Node node, Context context) {
        switch (node.kind()) {
            case RETURN_STATEMENT ->
                report.addIf(!context.has(Trait.RETURNS), node, "`return` is allowed only in functions");
            case BREAK_STATEMENT, CONTINUE_STATEMENT ->
                report.addIf(!hasDestination(node, context), node, "this statement has nowhere to jump to");
            case LABELED_STATEMENT ->
                report.addIf(
                        labelled(node.child(Role.LABEL), context).isPresent(),
                        node.child(Role.LABEL),
                        "an enclosing statement has the same label");
            case WITH_STATEMENT -> {
                if (context.has(Trait.STRICT))
                    report.add(node, "strict code cannot use `with`", "name the object in each access");
            }
            case CASE_BLOCK ->
                node.list(Role.CLAUSES).stream()
                        .filter(clause -> clause.is(Kind.DEFAULT_CLAUSE))
                        .skip(1)
                        .forEach(extra -> report.add(extra, "a switch can have only one default", "merge them"));
            case FOR_IN_STATEMENT, FOR_OF_STATEMENT -> checkForEach(node, context);
            case EXPRESSION_STATEMENT ->
                report.addIf(startsAsDeclaration(node), node, "a statement cannot start with `let [`");
            default -> {}
        }
    }

    private static Optional<Node> labelled(Node label, Context context) {
        return context.labels()
                .find(statement -> statement.child(Role.LABEL).text().equals(label.text()));
    }

    private static boolean hasDestination(Node jump, Context context) {
        boolean breaks = jump.is(Kind.BREAK_STATEMENT);
        if (!jump.has(Role.LABEL)) return context.has(breaks ? Trait.BREAKS : Trait.CONTINUES);
        Node destination = labelled(jump.child(Role.LABEL), context).orElse(null);
        while (destination != null && destination.is(Kind.LABELED_STATEMENT))
            destination = destination.child(Role.STATEMENT);
        return destination != null && (breaks || Nodes.isLoop(destination));
    }

    private void checkForEach(Node loop, Context context) {
        if (loop.has(Flag.AWAIT)) ExpressionRules.requireAwait(report, loop, context);
        Node target = loop.child(Role.INITIALIZER);
        if (target.is(Kind.VARIABLE_DECLARATION_LIST)) return;
        targets.checkAssigned(target, context);
        if (!loop.is(Kind.FOR_OF_STATEMENT)) return;
        Node first = target;
        while (!first.children().isEmpty()) first = first.children().getFirst();
        boolean isAmbiguous =
                (first.start() == target.start() && report.textOf(first).equals("let"))
                        || (report.textOf(target).equals("async") && !loop.has(Flag.AWAIT));
        if (isAmbiguous)
            report.add(target, "the target of for...of cannot start with this word", "put it in parentheses");
    }

    private boolean startsAsDeclaration(Node statement) {
        return report.isAt(statement.start(), "let")
                && report.isAt(report.token(statement.start() + "let".length()), "[");
    }
}
