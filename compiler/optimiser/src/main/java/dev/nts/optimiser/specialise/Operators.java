package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Arithmetic;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Linker;
import dev.nts.optimiser.link.Reps;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Arithmetic, ordering and concatenation. Integers stay integers wherever their ranges allow. */
final class Operators {
    /** The kinds that convert to a number with no call and no failure. */
    static final int SIMPLE = Flow.NUMBER | Flow.NULLISH | Flow.BOOLEAN;

    private Operators() {}

    static Value translate(Site site, Operation operation) {
        Values values = site.values();
        List<Value> operands = site.operands();
        if (operands.stream().allMatch(operand -> operand.flow().is(SIMPLE)) && !staysBoxed(site)) {
            return numeric(
                    values,
                    operation,
                    operands.stream().map(operand -> number(values, operand)).toList());
        }
        if (operation == Operation.ADD
                && isConcatenation(site.operand(0).flow(), site.operand(1).flow())) {
            return values.runtime("concat", text(values, site.operand(0)), text(values, site.operand(1)));
        }
        if (Operation.ORDERINGS.contains(operation) && (areStrings(site) || ordersCharacters(site)))
            return orderStrings(site, operation);
        if (site.isHot()) return GuessedOperators.translate(site, operation);
        if (site.analysis() != null
                || operands.size() > 1
                || !site.operand(0).flow().may(Flow.NUMBER)) return site.generic();
        Merge merge = site.merge();
        Value number = site.operand(0).as(site.operand(0).flow().only(Flow.NUMBER));
        merge.when(
                values.out().likely(Tests.hasKind(values, site.operand(0), Flow.NUMBER)),
                () -> numeric(values, operation, List.of(number)));
        return merge.finish(site.generic());
    }

    private static boolean areStrings(Site site) {
        return site.operands().stream().allMatch(operand -> operand.flow().is(Flow.STRING));
    }

    private static boolean ordersCharacters(Site site) {
        return site.isHot()
                && site.operands().stream().allMatch(operand -> operand.flow().may(Flow.STRING))
                && (Characters.isLikelyOne(site, 0) || Characters.isLikelyOne(site, 1));
    }

    private static Value orderStrings(Site site, Operation operation) {
        Values values = site.values();
        Merge merge = new Merge(values, Flow.ANY_BOOLEAN);
        if (ordersCharacters(site))
            Characters.addPath(site, merge, (a, b) -> numeric(values, operation, List.of(a, b)));
        if (!areStrings(site)) return merge.finish(site.generic());
        Value order = values.runtime("compareStrings", site.operands());
        return merge.finish(numeric(values, operation, List.of(order, values.constant(Constant.of(0)))));
    }

    /** See {@link Linker#repOf}. */
    private static boolean staysBoxed(Site site) {
        return site.isHot()
                && site.values().linker().hasPrebuilt()
                && site.operands().stream()
                        .anyMatch(operand ->
                                operand.rep() == Rep.VALUE && operand.flow().may(Flow.NUMBER));
    }

    static Value text(Values values, Value value) {
        Flow flow = value.flow();
        if (flow.is(Flow.STRING)) return value;
        if (flow.is(Flow.NUMBER)) return values.runtime(flow.isInt32() ? "integerToText" : "numberToText", value);
        if (!flow.is(Flow.STRING | Flow.NULLISH | Flow.BOOLEAN))
            return values.runtime(Operation.TO_TEXT.functionName(), value);
        Merge merge = new Merge(values, Flow.ANY_STRING);
        for (Constant special : List.of(Constant.UNDEFINED, Constant.NULL, Constant.TRUE, Constant.FALSE)) {
            if (!flow.covers(values.linker().local().constant(special))) continue;
            Constant name = Constant.of(special.toString().toLowerCase(Locale.ROOT));
            merge.when(values.out().is(values.boxed(value), special), () -> values.constant(name));
        }
        return merge.finish(value.as(flow.only(Flow.STRING)));
    }

    /** ToNumber of a {@link #SIMPLE} value. */
    static Value number(Values values, Value value) {
        Flow flow = value.flow();
        if (flow.is(Flow.NUMBER)) return value;
        if (flow.is(Flow.BOOLEAN))
            return new Value(values.out().convert(values.in(value, Rep.BOOL), Rep.I32), Arithmetic.toNumber(flow));
        Flow result = Arithmetic.toNumber(flow);
        Merge merge = new Merge(values, result);
        if (flow.may(Flow.NUMBER)) {
            Flow numbers = flow.only(Flow.NUMBER);
            merge.when(
                    values.out().likely(Tests.hasKind(values, value, Flow.NUMBER)),
                    () -> new Value(values.in(value, Reps.of(numbers)), numbers));
        }
        if (flow.may(Flow.TRUE))
            merge.when(values.out().is(value.instr(), Constant.TRUE), () -> values.constant(Constant.of(1)));
        if (flow.may(Flow.UNDEFINED) && flow.may(Flow.NULL | Flow.FALSE)) {
            merge.when(
                    values.out().is(value.instr(), Constant.UNDEFINED), () -> values.constant(Constant.of(Double.NaN)));
        }
        Value last = flow.may(Flow.NULLISH | Flow.FALSE)
                ? values.constant(Constant.of(flow.may(Flow.NULL | Flow.FALSE) ? 0 : Double.NaN))
                : values.none();
        return values.narrow(merge.finish(last), result);
    }

    /** ToInt32 of a number. */
    static Instr int32(Values values, Value number) {
        Rep rep = Reps.of(number.flow());
        Instr raw = values.in(number, rep);
        return rep == Rep.I32 ? raw : values.out().machine(MachineOp.WRAP_TO_I32, Rep.I32, raw);
    }

    static Value compareNumbers(Values values, MachineOp comparison, Value a, Value b) {
        Rep rep = Reps.of(a.flow().join(b.flow()));
        return values.bool(values.out().test(comparison, values.in(a, rep), values.in(b, rep)));
    }

    private static boolean isConcatenation(Flow a, Flow b) {
        return (a.is(Flow.STRING) && b.is(Flow.PRIMITIVE)) || (b.is(Flow.STRING) && a.is(Flow.PRIMITIVE));
    }

    static Value numeric(Values values, Operation operation, List<Value> operands) {
        Value a = operands.getFirst();
        Value b = operands.getLast();
        Value one = values.constant(Constant.of(1));
        return switch (operation) {
            case ADD -> arithmetic(values, MachineOp.ADD, Arithmetic.add(a.flow(), b.flow()), a, b);
            case SUBTRACT -> arithmetic(values, MachineOp.SUBTRACT, Arithmetic.subtract(a.flow(), b.flow()), a, b);
            case MULTIPLY -> arithmetic(values, MachineOp.MULTIPLY, Arithmetic.multiply(a.flow(), b.flow()), a, b);
            case DIVIDE -> arithmetic(values, MachineOp.DIVIDE, Flow.ANY_NUMBER, a, b);
            case REMAINDER -> remainder(values, a, b);
            case EXPONENTIATE -> power(values, a, b);
            case NEGATE -> arithmetic(values, MachineOp.NEGATE, Arithmetic.negate(a.flow()), a);
            case INCREMENT -> numeric(values, Operation.ADD, List.of(a, one));
            case DECREMENT -> numeric(values, Operation.SUBTRACT, List.of(a, one));
            case BIT_NOT -> bitwise(values, MachineOp.XOR, a, values.constant(Constant.of(-1)));
            case BIT_AND -> bitwise(values, MachineOp.AND, a, b);
            case BIT_OR -> bitwise(values, MachineOp.OR, a, b);
            case BIT_XOR -> bitwise(values, MachineOp.XOR, a, b);
            case SHIFT_LEFT -> bitwise(values, MachineOp.SHIFT_LEFT, a, b);
            case SHIFT_RIGHT -> bitwise(values, MachineOp.SHIFT_RIGHT, a, b);
            case SHIFT_RIGHT_UNSIGNED -> {
                Instr bits =
                        bitwise(values, MachineOp.SHIFT_RIGHT_UNSIGNED, a, b).instr();
                yield new Value(values.out().machine(MachineOp.ZERO_EXTEND, Rep.I64, bits), Flow.UINT32);
            }
            case LESS_THAN -> compareNumbers(values, MachineOp.LESS, a, b);
            case LESS_OR_EQUAL -> compareNumbers(values, MachineOp.LESS_OR_EQUAL, a, b);
            case GREATER_THAN -> compareNumbers(values, MachineOp.LESS, b, a);
            case GREATER_OR_EQUAL -> compareNumbers(values, MachineOp.LESS_OR_EQUAL, b, a);
            case TO_NUMBER, TO_NUMERIC -> a;
            default -> throw new IllegalArgumentException(operation + " is not numeric");
        };
    }

    /** Computes in the narrowest representation that holds the operands and the result. */
    private static Value arithmetic(Values values, MachineOp op, Flow proved, Value... operands) {
        Flow result = values.validates() ? Flow.ANY_NUMBER : proved;
        Rep rep = Reps.of(Arrays.stream(operands).map(Value::flow).reduce(result, Flow::join));
        Instr[] raw =
                Arrays.stream(operands).map(operand -> values.in(operand, rep)).toArray(Instr[]::new);
        return new Value(values.out().machine(op, rep, raw), result);
    }

    /** Only a negative dividend can give -0, and only a divisor of zero NaN. */
    private static Value remainder(Values values, Value a, Value b) {
        Flow result = Arithmetic.remainder(a.flow(), b.flow());
        if (result.isSafeInteger() || !a.flow().isSafeInteger() || !b.flow().isSafeInteger()) {
            return arithmetic(values, MachineOp.REMAINDER, result, a, b);
        }
        Value natural = a.as(a.flow().clamp(0, Flow.MAX_SAFE_INTEGER));
        Value positive = b.as(b.flow().clamp(1, Flow.MAX_SAFE_INTEGER));
        Merge merge = new Merge(values, result);
        if (!natural.flow().isNone() && !positive.flow().isNone()) {
            Value zero = values.constant(Constant.of(0));
            Instr usual = values.out()
                    .test(
                            MachineOp.AND,
                            compareNumbers(values, MachineOp.LESS_OR_EQUAL, zero, a)
                                    .instr(),
                            compareNumbers(values, MachineOp.LESS, zero, b).instr());
            merge.when(values.out().likely(usual), () -> remainder(values, natural, positive));
        }
        return merge.finish(arithmetic(values, MachineOp.REMAINDER, Flow.ANY_NUMBER, a, b));
    }

    private static Value power(Values values, Value base, Value exponent) {
        if (exponent.flow().isIntegerIn(2, 2)) return numeric(values, Operation.MULTIPLY, List.of(base, base));
        return new Value(
                values.kernel(KernelCall.POW, values.in(base, Rep.F64), values.in(exponent, Rep.F64)), Flow.ANY_NUMBER);
    }

    private static Value bitwise(Values values, MachineOp op, Value a, Value b) {
        return new Value(values.out().machine(op, Rep.I32, int32(values, a), int32(values, b)), Flow.INT32);
    }
}
