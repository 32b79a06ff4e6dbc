package dev.nts.lowering.program;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.Statements;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.syntax.ErrorText;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.function.Consumer;

/** Lowers {@code for...in}, {@code for...of} and {@code for await}. */
final class ForEachLoop {
    private final ProgramBody body;
    private final Emitter emit;
    private final Node loop;
    private final Block next;
    private final Block after;

    ForEachLoop(ProgramBody body, Node loop) {
        this.body = body;
        this.emit = body.emit;
        this.loop = loop;
        this.next = emit.newBlock();
        this.after = emit.newBlock();
    }

    void lower() {
        Node expression = loop.child(Role.EXPRESSION);
        // Annex B: the `var` of a for...in may have an initialiser.
        for (Node declaration : loop.child(Role.INITIALIZER).list(Role.DECLARATIONS)) {
            if (declaration.has(Role.INITIALIZER)) body.declare(declaration);
        }
        Scope deadZone = body.bindings.subjectScope(loop);
        Instr subject = body.variables.valueWithin(deadZone, () -> body.value(expression));
        body.moveTo(expression);
        if (loop.is(Kind.FOR_IN_STATEMENT)) forIn(subject);
        else if (loop.has(Flag.AWAIT)) forAwait(subject, ErrorText.ofIterable(expression));
        else forOf(subject, ErrorText.ofIterable(expression));
        emit.jump(next);
        emit.start(after);
    }

    private void forIn(Instr subject) {
        Instr keys = emit.call(Helper.OPEN_KEYS, subject);
        emit.start(next);
        Instr key = emit.call(Helper.NEXT_KEY, keys);
        emit.jumpIf(emit.is(key, Constant.HOLE), true, after);
        iterate(key, after);
    }

    private void forOf(Instr subject, String text) {
        Iteration iteration =
                new Iteration(emit, subject, emit.call(Helper.ITERATOR_METHOD_OF, subject, emit.text(text)));
        int index = emit.newLocal(emit.number(0));
        emit.start(next);
        Instr value = iteration.next(
                () -> emit.load(index), at -> emit.store(index, emit.generic(Operation.INCREMENT, at)), after);
        iterateAndClose(value, () -> iteration.close(() -> emit.load(index)), iteration::closeAfterThrow);
    }

    private void forAwait(Instr subject, String text) {
        Instr record = emit.call(Helper.OPEN_ASYNC_ITERATOR, subject, emit.text(text));
        emit.start(next);
        Instr result = body.coroutine.await(loop, emit.call(Helper.ASYNC_ITERATOR_NEXT, record));
        emit.jumpIf(emit.call(Helper.ITERATOR_RESULT_DONE, result), true, after);
        iterateAndClose(
                emit.generic(Operation.GET, result, emit.text("value")),
                () -> closeAsync(record, closed -> emit.call(Helper.REQUIRE_ITERATOR_RESULT, closed)),
                () -> emit.tryCatch(() -> closeAsync(record, closed -> {}), ignored -> {}));
    }

    private void closeAsync(Instr record, Consumer<Instr> check) {
        Instr closing = emit.call(Helper.ASYNC_ITERATOR_RETURN, record);
        emit.unless(emit.is(closing, Constant.HOLE), () -> check.accept(body.coroutine.await(loop, closing)));
    }

    /** The cleanup is for jumps to outer statements: this loop's own {@code break} does not pass it. */
    private void iterateAndClose(Instr value, Runnable close, Runnable closeAfterThrow) {
        Block broken = emit.newBlock();
        body.jumps.withCleanup(() -> iterate(value, broken), close, closeAfterThrow);
        emit.jump(next);
        emit.start(broken);
        close.run();
        emit.jump(after);
    }

    private void iterate(Instr value, Block onBreak) {
        Node target = loop.child(Role.INITIALIZER);
        Runnable step = () -> body.withResources(List.of(target), () -> {
            if (target.is(Kind.VARIABLE_DECLARATION_LIST)) body.bindDeclared(target.child(Role.DECLARATIONS), value);
            else body.target(target).store(value);
            body.statement(loop.child(Role.STATEMENT));
        });
        body.jumps.inLoop(
                Statements.labelsOf(loop), onBreak, next, () -> body.variables.within(body.bindings.scope(loop), step));
    }
}
