package dev.nts.lowering.program;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import org.jspecify.annotations.Nullable;

/** Lowers what suspends: the frames of async functions and generators, {@code await} and {@code yield}. */
final class Coroutine {
    /** The coroutine, and what each suspension hands back: the promise or the generator object. */
    private record Frame(Instr coroutine, Instr result) {}

    private final ProgramBody body;
    private final Emitter emit;
    private @Nullable Frame frame;

    Coroutine(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
    }

    void lowerAsync(Runnable code) {
        Instr coroutine = emit.addToEntry(new Op.NewCoroutine());
        run(
                new Frame(coroutine, emit.call(Helper.ASYNC_START, coroutine)),
                code,
                Helper.ASYNC_RETURN,
                Helper.ASYNC_THROW);
    }

    /** The parameters must already have been bound. */
    void lowerGenerator(Runnable code) {
        Instr coroutine = emit.addToEntry(new Op.NewCoroutine());
        Helper start = isAsyncGenerator() ? Helper.ASYNC_GENERATOR_START : Helper.GENERATOR_START;
        Frame started = new Frame(coroutine, emit.call(start, coroutine, emit.implicit(Op.Input.CALLEE)));
        suspend(started);
        if (isAsyncGenerator()) run(started, code, Helper.ASYNC_GENERATOR_RETURN, Helper.ASYNC_GENERATOR_THROW);
        else run(started, code, Helper.GENERATOR_RETURN, Helper.GENERATOR_THROW);
    }

    private void run(Frame started, Runnable code, Helper onReturn, Helper onThrow) {
        frame = started;
        emit.tryCatch(() -> emit.call(onReturn, started.coroutine(), body.jumps.collectingReturns(code)), exception -> {
            emit.call(onThrow, started.coroutine(), exception);
            if (onThrow == Helper.GENERATOR_THROW) emit.unreachable();
        });
        emit.returnValue(started.result());
    }

    private boolean isAsyncGenerator() {
        return emit.header().kind() == Header.Kind.ASYNC_GENERATOR;
    }

    private void suspend(Frame running) {
        emit.add(new Op.Suspend(), running.coroutine(), running.result());
    }

    /** @param at blamed if the function cannot await */
    Instr await(Node at, Instr value) {
        Frame running = frame;
        if (running == null || emit.header().kind() == Header.Kind.GENERATOR) {
            throw body.error(
                    at, "`await` is allowed only in async functions and at the top level", "mark the function async");
        }
        emit.call(Helper.AWAIT_VALUE, running.coroutine(), value);
        suspend(running);
        return emit.call(Helper.AWAITED_VALUE, running.coroutine());
    }

    Instr yieldExpression(Node node) {
        Frame running = frame;
        if (running == null || emit.header().kind() == Header.Kind.ASYNC) {
            throw body.error(node, "`yield` is allowed only in the body of a generator", "write the function with a *");
        }
        Instr coroutine = running.coroutine();
        Instr value = node.has(Role.EXPRESSION) ? body.value(node, Role.EXPRESSION) : emit.undefined();
        if (node.has(Flag.STAR))
            emit.call(
                    isAsyncGenerator() ? Helper.ASYNC_GENERATOR_DELEGATE : Helper.GENERATOR_DELEGATE, coroutine, value);
        else if (isAsyncGenerator()) emit.call(Helper.ASYNC_GENERATOR_YIELD, coroutine, await(node, value));
        else emit.call(Helper.GENERATOR_YIELD, coroutine, value);
        suspend(running);
        Instr sent = emit.call(Helper.RESUMED_VALUE, coroutine);
        emit.when(emit.call(Helper.RESUMED_TO_RETURN, coroutine), () -> body.jumps.returnValue(sent));
        return sent;
    }
}
