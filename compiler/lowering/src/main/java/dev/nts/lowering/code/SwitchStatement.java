package dev.nts.lowering.code;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;

/** Lowers a switch to a chain of tests. One over {@code typeof} tests the value, and makes no string. */
final class SwitchStatement {
    private final Body body;
    private final Emitter emit;
    private final Node subject;
    private final Node cases;
    private final List<Node> clauses;
    private final boolean overTypes;

    SwitchStatement(Body body, Node statement) {
        this.body = body;
        this.emit = body.emit;
        this.subject = Syntax.skipParentheses(statement.child(Role.EXPRESSION));
        this.cases = statement.child(Role.CASE_BLOCK);
        this.clauses = cases.list(Role.CLAUSES);
        this.overTypes = subject.is(Kind.TYPE_OF_EXPRESSION)
                && clauses.stream()
                        .flatMap(clause -> clause.list(Role.EXPRESSION).stream())
                        .allMatch(Syntax::isStringLiteral);
    }

    void lower() {
        Instr value = overTypes ? body.typeofOperand(subject.child(Role.EXPRESSION)) : body.value(subject);
        Block after = emit.newBlock();
        List<Block> starts = clauses.stream().map(clause -> emit.newBlock()).toList();
        List<Node> statements = clauses.stream()
                .flatMap(clause -> clause.list(Role.STATEMENTS).stream())
                .toList();
        body.variables.within(
                body.bindings.scope(cases),
                () -> body.withResources(statements, () -> {
                    dispatch(value, starts, after);
                    body.jumps.inSwitch(after, () -> lowerClauses(starts));
                    emit.start(after);
                }));
    }

    private void dispatch(Instr value, List<Block> starts, Block after) {
        Block otherwise = after;
        for (int i = 0; i < clauses.size(); i++) {
            Node label = clauses.get(i).optional(Role.EXPRESSION);
            if (label == null) otherwise = starts.get(i);
            else test(value, label, starts.get(i));
        }
        emit.jump(otherwise);
    }

    private void test(Instr value, Node label, Block matched) {
        Block next = emit.newBlock();
        if (overTypes) TypeTest.branch(emit, value, label.text(), matched, next);
        else emit.branch(emit.generic(Operation.STRICT_EQUALS, value, body.value(label)), matched, next);
        emit.start(next);
    }

    private void lowerClauses(List<Block> starts) {
        for (int i = 0; i < clauses.size(); i++) {
            emit.start(starts.get(i));
            clauses.get(i).list(Role.STATEMENTS).forEach(body::statement);
        }
    }
}
