package dev.nts.analysis;

import dev.nts.analysis.body.Refinements;
import dev.nts.analysis.flow.Arithmetic;
import dev.nts.analysis.flow.Bitwise;
import dev.nts.analysis.flow.Comparisons;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.Cell;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** The result of each instruction, as far as it follows from the operands alone. */
final class ValueRules {
    private ValueRules() {}

    static Flow apply(Site site, Surroundings surroundings) {
        TypeTests tests = surroundings.tests();
        Instance instance = site.instance();
        return switch (site.instr().op()) {
            case Op.Const(Constant value) -> surroundings.constant(value);
            case Op.Poison _ -> Flow.NONE;
            case Op.Implicit(Op.Input input) -> instance.input(input).read();
            case Op.LoadLocal(int index) -> instance.local(index).read();
            case Op.StoreLocal(int index) -> add(instance.local(index), site.operand(0));
            case Op.Suspend _ -> add(instance.result(), site.operand(1));
            case Op.Not _ ->
                Flow.booleans(site.operand(0).may(Flow.FALSE), site.operand(0).may(Flow.TRUE));
            case Op.Assume(Type type) -> tests.restrict(site.operand(0), type);
            case Op.Refine(boolean outcome) -> Narrowing.apply(site, outcome, tests);
            case Op.IsInstance _ -> test(site, tests);
            case Op.BufferLength _ -> Flow.integers(0, Integer.MAX_VALUE);
            case Op.LoadElement(BufferKind kind) when kind != BufferKind.SLOTS -> elements(kind);
            case Op.StoreElement(BufferKind kind) when kind != BufferKind.SLOTS -> Flow.ONLY_UNDEFINED;
            case Op.CallKernel(KernelFunction kernel) -> kernel(site, kernel, surroundings);
            case Op.Generic(Operation operation) -> generic(site, operation, surroundings);
            default -> surroundings.effect(site);
        };
    }

    private static Flow add(Cell cell, Flow value) {
        cell.add(value);
        return Flow.ONLY_UNDEFINED;
    }

    private static Flow test(Site site, TypeTests tests) {
        Flow value = site.operand(0);
        Op test = site.instr().op();
        return Flow.booleans(
                !tests.filter(test, value, true).isNone(),
                !tests.filter(test, value, false).isNone());
    }

    private static Flow elements(BufferKind kind) {
        return switch (kind) {
            case BYTES -> Flow.integers(0, 0xff);
            case UINT16S -> Flow.integers(0, 0xffff);
            case INT32S -> Flow.INT32;
            case FLOAT64S -> Flow.ANY_NUMBER;
            case WORDS -> Flow.of(Flow.WORD);
            case SLOTS -> Flow.TOP;
        };
    }

    private static Flow kernel(Site site, KernelFunction kernel, Surroundings surroundings) {
        IntFunction<Flow> number = index -> site.operand(index).only(Flow.NUMBER);
        return switch (kernel.name()) {
            case "isInt32" -> test(site, surroundings.tests());
            case "floor" -> Arithmetic.rounded(number.apply(0), Math::floor);
            case "ceil" -> Arithmetic.rounded(number.apply(0), Math::ceil);
            case "trunc" -> Arithmetic.rounded(number.apply(0), x -> x < 0 ? Math.ceil(x) : Math.floor(x));
            case "round" -> Arithmetic.rounded(number.apply(0), Arithmetic::round);
            case "abs" -> Arithmetic.abs(number.apply(0));
            case "sqrt" -> Arithmetic.sqrt(number.apply(0));
            case "min" -> Arithmetic.extreme(number.apply(0), number.apply(1), Math::min);
            case "max" -> Arithmetic.extreme(number.apply(0), number.apply(1), Math::max);
            case "clz32", "wordLeadingZeros" -> Flow.integers(0, Long.SIZE);
            case "loadUint16" -> elements(BufferKind.UINT16S);
            case "weaken", "strengthen", "tie" -> site.operand(0);
            case "identityHash" -> Flow.integers(0, Integer.MAX_VALUE);
            default -> surroundings.effect(site);
        };
    }

    private static Flow generic(Site site, Operation operation, Surroundings surroundings) {
        return switch (operation) {
            case ADD -> sum(primitive(site, 0, "default", surroundings), primitive(site, 1, "default", surroundings));
            case SUBTRACT,
                    MULTIPLY,
                    DIVIDE,
                    REMAINDER,
                    EXPONENTIATE,
                    BIT_AND,
                    BIT_OR,
                    BIT_XOR,
                    SHIFT_LEFT,
                    SHIFT_RIGHT,
                    SHIFT_RIGHT_UNSIGNED ->
                binary(
                        operation,
                        primitive(site, 0, "number", surroundings),
                        primitive(site, 1, "number", surroundings));
            case NEGATE, BIT_NOT, INCREMENT, DECREMENT, TO_NUMBER, TO_NUMERIC ->
                unary(operation, primitive(site, 0, "number", surroundings));
            case LESS_THAN, LESS_OR_EQUAL, GREATER_THAN, GREATER_OR_EQUAL ->
                compare(
                        operation,
                        primitive(site, 0, "number", surroundings),
                        primitive(site, 1, "number", surroundings));
            case STRICT_EQUALS -> strictEquals(site);
            case LOOSE_EQUALS -> looseEquals(site, surroundings);
            case TO_TEXT -> text(primitive(site, 0, "string", surroundings));
            case TO_PROPERTY_KEY -> {
                Flow key = primitive(site, 0, "string", surroundings);
                yield text(key).join(key.only(Flow.SYMBOL));
            }
            case TYPE_OF -> typeOf(site.operand(0), surroundings);
            case TO_BOOLEAN,
                    IS_NULLISH,
                    IS_NUMBER,
                    IS_STRING,
                    IS_BOOLEAN,
                    IS_SYMBOL,
                    IS_BIG_INT,
                    IS_OBJECT,
                    IS_CALLABLE,
                    IS_CONSTRUCTOR,
                    IS_PLAIN_ARRAY -> test(site, surroundings.tests());
            default -> surroundings.effect(site);
        };
    }

    static Flow primitive(Site site, int index, String hint, Surroundings surroundings) {
        Flow value = site.operand(index);
        if (!value.may(Flow.OBJECT)) return value.only(Flow.PRIMITIVE);
        return value.join(surroundings.toPrimitive(site, value.only(Flow.OBJECT), hint))
                .only(Flow.PRIMITIVE);
    }

    private static Flow sum(Flow a, Flow b) {
        if (a.isNone() || b.isNone()) return Flow.NONE;
        Flow numbers = binary(Operation.ADD, a.without(Flow.STRING), b.without(Flow.STRING));
        return a.may(Flow.STRING) || b.may(Flow.STRING) ? numbers.with(Flow.STRING) : numbers;
    }

    private static Flow binary(Operation operation, Flow left, Flow right) {
        Flow a = Arithmetic.toNumber(left);
        Flow b = Arithmetic.toNumber(right);
        Flow numbers = switch (operation) {
            case ADD -> Arithmetic.add(a, b);
            case SUBTRACT -> Arithmetic.subtract(a, b);
            case MULTIPLY -> Arithmetic.multiply(a, b);
            case DIVIDE -> Arithmetic.divide(a, b);
            case REMAINDER -> Arithmetic.remainder(a, b);
            case EXPONENTIATE -> Arithmetic.power(a, b);
            default -> a.isNone() || b.isNone() ? Flow.NONE : Bitwise.apply(operation, a, b);
        };
        return numbers.with(left.kinds() & right.kinds() & Flow.BIGINT);
    }

    private static Flow unary(Operation operation, Flow value) {
        Flow a = Arithmetic.toNumber(value);
        Flow numbers = switch (operation) {
            case NEGATE -> Arithmetic.negate(a);
            case BIT_NOT -> a.isNone() ? a : Bitwise.not(a);
            case INCREMENT -> Arithmetic.add(a, Flow.number(1));
            case DECREMENT -> Arithmetic.add(a, Flow.number(-1));
            default -> a;
        };
        return operation == Operation.TO_NUMBER ? numbers : numbers.with(value.kinds() & Flow.BIGINT);
    }

    private static Flow compare(Operation operation, Flow left, Flow right) {
        if (left.isNone() || right.isNone()) return Flow.NONE;
        if (left.may(Flow.STRING | Flow.BIGINT) || right.may(Flow.STRING | Flow.BIGINT)) return Flow.ANY_BOOLEAN;
        Flow a = Arithmetic.toNumber(left);
        Flow b = Arithmetic.toNumber(right);
        return Narrowing.isBelow(operation)
                ? Arithmetic.compare(a, b, Narrowing.allowsEqual(operation))
                : Arithmetic.compare(b, a, Narrowing.allowsEqual(operation));
    }

    private static Flow strictEquals(Site site) {
        Flow a = site.operand(0);
        Flow b = site.operand(1);
        if (Refinements.isSame(site.instr().operand(0), site.instr().operand(1))) {
            return Flow.booleans(!a.is(Flow.NAN), a.may(Flow.NAN));
        }
        return Flow.booleans(
                !Comparisons.equalTo(a, b).isNone(),
                !Comparisons.unequalTo(a, b).isNone());
    }

    private static Flow looseEquals(Site site, Surroundings surroundings) {
        for (int side = 0; side < 2; side++) {
            if (site.operand(1 - side).may(Flow.PRIMITIVE & ~Flow.NULLISH))
                primitive(site, side, "default", surroundings);
        }
        return Flow.ANY_BOOLEAN;
    }

    private static Flow text(Flow value) {
        return value.may(~(Flow.STRING | Flow.SYMBOL)) ? Flow.ANY_STRING : value.only(Flow.STRING);
    }

    private static Flow typeOf(Flow value, Surroundings surroundings) {
        Op isCallable = new Op.Generic(Operation.IS_CALLABLE);
        Map<String, Flow> parts = new LinkedHashMap<>();
        parts.put("undefined", value.only(Flow.UNDEFINED));
        parts.put("boolean", value.only(Flow.BOOLEAN));
        parts.put("number", value.only(Flow.NUMBER));
        parts.put("string", value.only(Flow.STRING));
        parts.put("symbol", value.only(Flow.SYMBOL));
        parts.put("bigint", value.only(Flow.BIGINT));
        parts.put("function", surroundings.tests().filter(isCallable, value, true));
        parts.put("object", surroundings.tests().filter(isCallable, value.only(Flow.OBJECT | Flow.NULL), false));
        parts.values().removeIf(Flow::isNone);
        return parts.keySet().stream()
                .map(name -> surroundings.constant(Constant.of(name)))
                .reduce(Flow.NONE, Flow::join);
    }
}
