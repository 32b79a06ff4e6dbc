package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.guess.Guess;
import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Operators on values that are not proved to be numbers, or that are kept boxed: inline paths for the likely kinds. */
final class GuessedOperators {
    private static final Set<Operation> BITWISE = EnumSet.of(
            Operation.BIT_AND,
            Operation.BIT_OR,
            Operation.BIT_XOR,
            Operation.BIT_NOT,
            Operation.SHIFT_LEFT,
            Operation.SHIFT_RIGHT,
            Operation.SHIFT_RIGHT_UNSIGNED);

    private final Site site;
    private final Values values;
    private final Emitter out;
    private final Operation operation;
    private final Merge merge;

    private GuessedOperators(Site site, Operation operation) {
        this.site = site;
        this.operation = operation;
        values = site.values();
        out = site.out();
        merge = site.merge();
    }

    static Value translate(Site site, Operation operation) {
        GuessedOperators operators = new GuessedOperators(site, operation);
        if (site.operands().stream().allMatch(operand -> operand.flow().may(Flow.NUMBER))) operators.addPaths();
        return operators.merge.finish(site.generic());
    }

    /** ToInt32 of a value that may be a number; any other goes to the block. */
    static Value int32(Values values, Value value, Block otherwise) {
        Flow numbers = value.flow().only(Flow.NUMBER);
        if (value.rep() != Rep.VALUE && !numbers.isNone()) return value;
        Merge merge = new Merge(values, Flow.INT32);
        merge.when(
                values.out().likely(values.out().test(MachineOp.IS_INT32, values.boxed(value))),
                () -> new Value(values.in(value, Rep.I32), Flow.INT32));
        values.out().require(Tests.hasKind(values, value, Flow.NUMBER), otherwise);
        Value wrapped = new Value(Operators.int32(values, value.as(numbers)), Flow.INT32);
        return values.narrow(merge.finish(wrapped), Flow.INT32);
    }

    private void addPaths() {
        if (BITWISE.contains(operation)) {
            path(otherwise -> Operators.numeric(values, operation, map(each -> int32(values, each, otherwise))));
            return;
        }
        if (operation == Operation.ADD && anyOperand(guess -> guess.may(Guess.STRING) && !guess.may(Guess.NUMBER)))
            return;
        boolean hasDouble = site.operands().stream().anyMatch(operand -> operand.rep() == Rep.F64);
        boolean givesFraction = operation == Operation.DIVIDE || operation == Operation.EXPONENTIATE;
        if (!hasDouble && !givesFraction) path(this::onIntegers);
        if (hasDouble || givesFraction || site.instance().header().isPlain() || mayBeFractional())
            path(otherwise -> Operators.numeric(values, operation, map(each -> number(each, otherwise))));
    }

    private boolean mayBeFractional() {
        return anyOperand(guess -> guess.may(Guess.FRACTION))
                || (operation == Operation.MULTIPLY && !anyOperand(guess -> guess.may(Guess.INTEGER)));
    }

    private void path(Function<Block, Value> guarded) {
        Block otherwise = out.newBlock();
        merge.add(guarded.apply(otherwise));
        out.enter(otherwise);
    }

    private Value onIntegers(Block otherwise) {
        List<Value> integers = map(each -> integer(each, otherwise));
        boolean isProduct = operation == Operation.MULTIPLY
                && !values.validates()
                && integers.stream().allMatch(each -> each.flow().isInt32());
        Value result = isProduct ? product(integers, otherwise) : Operators.numeric(values, operation, integers);
        return result.rep() == Rep.I64 && merge.isBoxed() && operation != Operation.MULTIPLY
                ? narrowed(result, otherwise)
                : result;
    }

    /** A product of zero may be -0, unless neither factor is negative. */
    private Value product(List<Value> factors, Block otherwise) {
        Instr a = values.in(factors.getFirst(), Rep.I64);
        Instr b = values.in(factors.getLast(), Rep.I64);
        Instr product = out.machine(MachineOp.MULTIPLY, Rep.I64, a, b);
        Instr zero = out.number(0, Rep.I64);
        Instr isNatural = out.test(MachineOp.LESS_OR_EQUAL, zero, out.machine(MachineOp.OR, Rep.I64, a, b));
        out.require(out.test(MachineOp.OR, isNatural, out.not(out.test(MachineOp.EQUAL, product, zero))), otherwise);
        return narrowed(new Value(product, Flow.SAFE_INTEGER), otherwise);
    }

    /** Leaving a large result to the slow path lets the next operation know that it has an int32. */
    private Value narrowed(Value wide, Block otherwise) {
        Instr low = out.machine(MachineOp.WRAP_TO_I32, Rep.I32, wide.instr());
        out.require(out.test(MachineOp.EQUAL, out.convert(low, Rep.I64), wide.instr()), otherwise);
        return new Value(low, Flow.INT32);
    }

    private Value integer(Value operand, Block otherwise) {
        if (operand.rep() != Rep.VALUE) return operand;
        out.require(out.test(MachineOp.IS_INT32, operand.instr()), otherwise);
        Flow integers = site.tests().filter(new Op.Machine(MachineOp.IS_INT32), operand.flow(), true);
        return new Value(out.convert(operand.instr(), Rep.I32), integers.isNone() ? Flow.INT32 : integers);
    }

    private Value number(Value operand, Block otherwise) {
        out.require(Tests.hasKind(values, operand, Flow.NUMBER), otherwise);
        return operand.as(operand.flow().only(Flow.NUMBER));
    }

    private List<Value> map(UnaryOperator<Value> guard) {
        return site.operands().stream().map(guard).toList();
    }

    private boolean anyOperand(Predicate<Guess> test) {
        return IntStream.range(0, site.operands().size()).mapToObj(site::guess).anyMatch(test);
    }
}
