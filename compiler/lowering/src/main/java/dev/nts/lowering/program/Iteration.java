package dev.nts.lowering.program;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * An iteration in progress. An array that nobody has tampered with is stepped by index, anything else
 * through an iterator record. Each step tests which, and the optimiser drops the side that it rules out.
 */
final class Iteration {
    private final Emitter emit;
    private final Instr subject;
    private final Instr byIndex;
    private final int record;

    Iteration(Emitter emit, Instr subject, Instr method) {
        this.emit = emit;
        this.subject = subject;
        this.byIndex = emit.call(Helper.ITERATES_AS_ARRAY, subject, method);
        this.record = emit.newLocal();
        emit.unless(byIndex, () -> emit.store(record, emit.call(Helper.OPEN_ITERATOR_WITH, subject, method)));
    }

    /** The next value, or a jump to the block if there is none. The index is asked for only if it is used. */
    Instr next(Supplier<Instr> index, Consumer<Instr> afterIndex, Block exhausted) {
        return emit.choose(
                byIndex,
                () -> {
                    Instr at = index.get();
                    requireIndex(at, exhausted);
                    afterIndex.accept(at);
                    return emit.generic(Operation.ARRAY_ELEMENT, subject, at);
                },
                () -> {
                    advance(exhausted);
                    return emit.call(Helper.ITERATOR_VALUE, emit.load(record));
                });
    }

    /** Steps past a hole of a pattern, for which an iterator's value is not read. */
    void skip(int index, Block exhausted) {
        emit.either(
                byIndex,
                () -> {
                    requireIndex(emit.number(index), exhausted);
                    emit.generic(Operation.ARRAY_ELEMENT, subject, emit.number(index));
                },
                () -> advance(exhausted));
    }

    private void requireIndex(Instr index, Block exhausted) {
        Instr length = emit.add(new Op.LoadField(Names.ARRAY, "length"), subject);
        emit.jumpIf(emit.generic(Operation.LESS_THAN, index, length), false, exhausted);
    }

    private void advance(Block exhausted) {
        emit.jumpIf(emit.call(Helper.ADVANCE_ITERATOR, emit.load(record)), false, exhausted);
    }

    /** An array of all that is left. */
    Instr rest(int index) {
        return emit.choose(
                byIndex,
                () -> emit.call(Helper.ELEMENTS_FROM, subject, emit.number(index)),
                () -> emit.call(Helper.REMAINING_VALUES, emit.load(record)));
    }

    /** Ends early. The index is that of the first element not yet visited. */
    void close(Supplier<Instr> index) {
        emit.either(
                byIndex,
                () -> emit.call(Helper.CLOSE_ARRAY_ITERATION, subject, index.get()),
                () -> closeRecord(Helper.CLOSE_ITERATOR));
    }

    /** Ends early when no code has run that could give array iterators a {@code return} method. */
    void closeUndisturbed() {
        emit.unless(byIndex, () -> closeRecord(Helper.CLOSE_ITERATOR));
    }

    void closeAfterThrow() {
        emit.either(
                byIndex,
                () -> emit.call(Helper.CLOSE_ARRAY_ITERATION_AFTER_THROW, subject),
                () -> closeRecord(Helper.CLOSE_ITERATOR_AFTER_THROW));
    }

    private void closeRecord(Helper close) {
        emit.call(close, emit.load(record));
    }
}
