package dev.nts.lowering.code;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers blocks, branches, counted loops, jumps and exceptions. */
public final class Statements {
    private final Body body;
    private final Emitter emit;

    Statements(Body body) {
        this.body = body;
        this.emit = body.emit;
    }

    public void lower(Node node) {
        switch (node.kind()) {
            case EMPTY_STATEMENT, DEBUGGER_STATEMENT, INTERFACE_DECLARATION, TYPE_ALIAS_DECLARATION -> {}
            case FUNCTION_DECLARATION -> lowerFunction(node);
            case BLOCK -> body.variables.within(body.bindings.scope(node), () -> lowerAll(node.list(Role.STATEMENTS)));
            case EXPRESSION_STATEMENT -> body.value(node, Role.EXPRESSION);
            case VARIABLE_STATEMENT -> declareAll(node.child(Role.DECLARATION_LIST));
            case IF_STATEMENT -> lowerIf(node);
            case WHILE_STATEMENT -> loop(node, node.child(Role.EXPRESSION), () -> {});
            case DO_STATEMENT -> lowerDo(node);
            case FOR_STATEMENT -> lowerFor(node);
            case SWITCH_STATEMENT -> new SwitchStatement(body, node).lower();
            case LABELED_STATEMENT -> lowerLabelled(node);
            case BREAK_STATEMENT, CONTINUE_STATEMENT -> lowerJump(node);
            case RETURN_STATEMENT ->
                body.jumps.returnValue(
                        node.has(Role.EXPRESSION) ? body.value(node, Role.EXPRESSION) : emit.undefined());
            case THROW_STATEMENT -> emit.throwValue(body.value(node, Role.EXPRESSION), false);
            case TRY_STATEMENT -> lowerTry(node);
            default -> throw body.error(node, "this " + Syntax.describe(node) + " is not allowed here", "");
        }
    }

    public void lowerAll(List<Node> statements) {
        body.withResources(statements, () -> statements.forEach(body::statement));
    }

    /** The labels that are written directly before a loop. */
    public static List<String> labelsOf(Node loop) {
        List<String> labels = new ArrayList<>();
        for (Node outer = Syntax.parent(loop); outer.is(Kind.LABELED_STATEMENT); outer = Syntax.parent(outer)) {
            labels.add(outer.child(Role.LABEL).text());
        }
        return labels;
    }

    /** It has been hoisted, unless it is a branch of an {@code if} and so has a scope to itself. */
    private void lowerFunction(Node function) {
        Scope own = body.bindings.optionalScope(function);
        if (own == null) copyToVar(function);
        else body.variables.within(own, () -> copyToVar(function));
    }

    private void copyToVar(Node function) {
        Variable copy = body.bindings.blockFunctionVar(function);
        if (copy != null) body.variables.initialise(copy, body.variables.load(body.bindings.variable(function)));
    }

    private void declareAll(Node list) {
        for (Node declaration : list.list(Role.DECLARATIONS)) {
            body.moveTo(declaration);
            body.declare(declaration);
        }
    }

    private void lowerIf(Node node) {
        Block otherwise = emit.newBlock();
        Block after = node.has(Role.ELSE_STATEMENT) ? emit.newBlock() : otherwise;
        body.conditions.jumpIf(node.child(Role.EXPRESSION), false, otherwise);
        body.statement(node.child(Role.THEN_STATEMENT));
        if (node.has(Role.ELSE_STATEMENT)) {
            emit.jump(after);
            emit.start(otherwise);
            body.statement(node.child(Role.ELSE_STATEMENT));
        }
        emit.start(after);
    }

    private void loop(Node node, @Nullable Node condition, Runnable step) {
        Block header = emit.newBlock();
        Block next = emit.newBlock();
        Block after = emit.newBlock();
        emit.start(header);
        if (condition != null) body.conditions.jumpIf(condition, false, after);
        body.jumps.inLoop(labelsOf(node), after, next, () -> body.statement(node.child(Role.STATEMENT)));
        emit.start(next);
        step.run();
        emit.jump(header);
        emit.start(after);
    }

    private void lowerDo(Node node) {
        Block header = emit.newBlock();
        Block next = emit.newBlock();
        Block after = emit.newBlock();
        emit.start(header);
        body.jumps.inLoop(labelsOf(node), after, next, () -> body.statement(node.child(Role.STATEMENT)));
        emit.start(next);
        body.conditions.jumpIf(node.child(Role.EXPRESSION), true, header);
        emit.start(after);
    }

    private void lowerFor(Node node) {
        Scope scope = body.bindings.scope(node);
        Node head = node.optional(Role.INITIALIZER);
        boolean perIteration = head != null && head.has(Flag.LET) && scope.hasStruct();
        boolean headKeepsScope =
                perIteration && node.list(Role.INITIALIZER).stream().anyMatch(Statements::makesClosures);
        body.variables.within(
                scope,
                () -> body.withResources(node.list(Role.INITIALIZER), () -> {
                    if (head != null && head.is(Kind.VARIABLE_DECLARATION_LIST)) declareAll(head);
                    else if (head != null) body.value(head);
                    if (headKeepsScope) body.variables.renew(scope);
                    loop(node, node.optional(Role.CONDITION), () -> {
                        if (perIteration) body.variables.renew(scope);
                        body.values(node.list(Role.INCREMENTOR));
                    });
                }));
    }

    private static boolean makesClosures(Node node) {
        return node.has(Role.BODY)
                || node.is(Kind.CLASS_EXPRESSION)
                || node.children().stream().anyMatch(Statements::makesClosures);
    }

    private void lowerLabelled(Node node) {
        Block after = emit.newBlock();
        body.jumps.inLabelled(node.child(Role.LABEL).text(), after, () -> body.statement(node.child(Role.STATEMENT)));
        emit.start(after);
    }

    private void lowerJump(Node node) {
        String label = node.has(Role.LABEL) ? node.child(Role.LABEL).text() : "";
        boolean found = node.is(Kind.BREAK_STATEMENT) ? body.jumps.breakOut(label) : body.jumps.continueLoop(label);
        if (!found) throw body.error(node, "this " + Syntax.describe(node) + " has nowhere to jump to", "");
    }

    private void lowerTry(Node node) {
        Runnable block = () -> body.statement(node.child(Role.TRY_BLOCK));
        Node clause = node.optional(Role.CATCH_CLAUSE);
        Runnable guarded =
                clause == null ? block : () -> emit.tryCatch(block, exception -> lowerCatch(clause, exception));
        Node finaliser = node.optional(Role.FINALLY_BLOCK);
        if (finaliser == null) guarded.run();
        else body.jumps.withFinally(guarded, () -> body.statement(finaliser));
    }

    private void lowerCatch(Node clause, Instr exception) {
        body.variables.within(body.bindings.scope(clause), () -> {
            for (Node parameter : clause.list(Role.VARIABLE_DECLARATION))
                body.bind(parameter.child(Role.NAME), exception);
            body.statement(clause.child(Role.BLOCK));
        });
    }
}
