package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Arithmetic;
import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.guess.Guess;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Reps;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Type tests, truth and strict equality. */
final class Tests {
    private static final int NEVER_FALSY = Flow.OBJECT | Flow.SYMBOL | Flow.STRUCT | Flow.OPAQUE | Flow.TRUE;

    private Tests() {}

    static Value typeTest(Site site, Op test) {
        Values values = site.values();
        Value value = site.operand(0);
        Flow passing = site.tests().filter(test, value.flow(), true);
        Flow failing = site.tests().filter(test, value.flow(), false);
        if (passing.isNone() || failing.isNone()) return values.constant(Constant.of(failing.isNone()));
        Instr boxed = values.boxed(value);
        if (failing.is(Flow.NULLISH) && !passing.may(Flow.NULLISH))
            return values.bool(site.out().not(isNullish(values, value)));
        if (!(test instanceof Op.Generic(Operation operation)))
            return values.bool(site.out().emit(test, Rep.BOOL, boxed));
        return values.bool(
                switch (operation) {
                    case IS_NULLISH -> isNullish(values, value);
                    case IS_NUMBER -> hasKind(values, value, Flow.NUMBER);
                    case IS_BOOLEAN -> hasKind(values, value, Flow.BOOLEAN);
                    case IS_STRING -> hasKind(values, value, Flow.STRING);
                    case IS_OBJECT -> hasKind(values, value, Flow.OBJECT);
                    case IS_SYMBOL -> site.out().emit(new Op.IsInstance(Names.SYMBOL), Rep.BOOL, boxed);
                    case IS_BIG_INT -> site.out().emit(new Op.IsInstance(Names.BIGINT), Rep.BOOL, boxed);
                    default -> site.out().emit(new Op.IsInstance(Names.FUNCTION), Rep.BOOL, boxed);
                });
    }

    /** Whether the value is a number, a boolean, a string or an object, as the mask says. */
    static Instr hasKind(Values values, Value value, int kind) {
        Emitter out = values.out();
        if (!value.flow().may(kind) || value.flow().is(kind))
            return out.bool(value.flow().is(kind));
        if (value.flow().is(kind | Flow.NULLISH)) return out.not(isNullish(values, value));
        Instr boxed = values.boxed(value);
        return switch (kind) {
            case Flow.NUMBER ->
                out.test(value.flow().only(kind).isInt32() ? MachineOp.IS_INT32 : MachineOp.IS_NUMBER, boxed);
            case Flow.BOOLEAN -> out.test(MachineOp.IS_BOOLEAN, boxed);
            default -> out.emit(new Op.IsInstance(kind == Flow.STRING ? Names.STRING : Names.OBJECT), Rep.BOOL, boxed);
        };
    }

    static Value truth(Site site) {
        Values values = site.values();
        Emitter out = site.out();
        Value value = site.operand(0);
        Flow flow = value.flow();
        if (flow.is(Flow.BOOLEAN)) return value;
        if (site.result().constant() != null && !values.validates()) return values.implied(site.result());
        Merge merge = new Merge(values, Flow.ANY_BOOLEAN);
        if (flow.may(Flow.BIGINT) || (flow.may(Flow.NUMBER) && flow.may(Flow.STRING))) {
            if (site.isHot()) addLikelyTruths(site, merge);
            return merge.finish(site.generic());
        }
        if (flow.may(Flow.NUMBER))
            merge.when(hasKind(values, value, Flow.NUMBER), () -> isNonZero(values, value.as(flow.only(Flow.NUMBER))));
        if (flow.may(Flow.STRING)) {
            merge.when(hasKind(values, value, Flow.STRING), () -> {
                Instr length = out.load(value.instr(), Names.STRING, "length", Rep.I32);
                return values.bool(out.test(MachineOp.LESS, out.number(0, Rep.I32), length));
            });
        }
        if (!flow.may(NEVER_FALSY)) return merge.finish(values.constant(Constant.FALSE));
        Instr falsy = flow.may(Flow.NULLISH) ? isNullish(values, value) : out.bool(false);
        if (flow.may(Flow.FALSE)) falsy = out.test(MachineOp.OR, falsy, out.is(value.instr(), Constant.FALSE));
        return merge.finish(values.bool(out.not(falsy)));
    }

    private static void addLikelyTruths(Site site, Merge merge) {
        Values values = site.values();
        Value value = site.operand(0);
        Guess guess = site.guess(0);
        Runnable integers = () -> merge.when(
                site.out().test(MachineOp.IS_INT32, value.instr()), () -> isNonZero(values, value.as(Flow.INT32)));
        boolean isNumeric = guess.kinds() == Guess.INTEGER;
        if (isNumeric) integers.run();
        merge.when(hasKind(values, value, Flow.BOOLEAN), () -> value);
        if (!site.spellsOut()) return;
        merge.when(isNullish(values, value), () -> values.constant(Constant.FALSE));
        if (!isNumeric) merge.when(hasKind(values, value, Flow.OBJECT), () -> values.constant(Constant.TRUE));
    }

    static Value strictEquals(Site site) {
        Values values = site.values();
        Emitter out = site.out();
        Value a = site.operand(0);
        Value b = site.operand(1);
        if (site.result().constant() != null && !values.validates()) return values.implied(site.result());
        if (a.flow().is(Flow.NUMBER) && b.flow().is(Flow.NUMBER))
            return Operators.compareNumbers(values, MachineOp.EQUAL, a, b);
        boolean byText = a.flow().may(Flow.STRING)
                && b.flow().may(Flow.STRING)
                && (a.flow().hasWhole(Flow.STRING) || b.flow().hasWhole(Flow.STRING));
        boolean byNumber = a.flow().may(Flow.NUMBER)
                && b.flow().may(Flow.NUMBER)
                && !hasOneBox(a.flow(), b.flow())
                && !hasOneBox(b.flow(), a.flow());
        boolean byDigits = a.flow().may(Flow.BIGINT) && b.flow().may(Flow.BIGINT);
        if (!byText && !byNumber && !byDigits)
            return values.bool(out.test(MachineOp.EQUAL, values.boxed(a), values.boxed(b)));
        if (!site.optimises()) return site.generic();
        if (site.isHot() && b.flow().constant() instanceof Constant.Text(String text))
            return equalsText(values, a, b, text);
        if (site.isHot() && a.flow().constant() instanceof Constant.Text(String text))
            return equalsText(values, b, a, text);
        Merge merge = new Merge(values, Flow.ANY_BOOLEAN);
        if (site.isHot() && byText && (Characters.isLikelyOne(site, 0) || Characters.isLikelyOne(site, 1)))
            Characters.addPath(site, merge, (x, y) -> Operators.compareNumbers(values, MachineOp.EQUAL, x, y));
        boolean isMixed = byDigits || (byText && byNumber);
        if (site.spellsOut()) addLikelyEqualities(site, merge, byNumber, isMixed);
        if (isMixed) return merge.finish(site.generic());
        int kind = byText ? Flow.STRING : Flow.NUMBER;
        merge.when(
                out.test(MachineOp.AND, hasKind(values, a, kind), hasKind(values, b, kind)),
                () -> byText
                        ? values.runtime("stringsEqual", a, b)
                        : Operators.compareNumbers(
                                values,
                                MachineOp.EQUAL,
                                a.as(a.flow().only(kind)),
                                b.as(b.flow().only(kind))));
        return merge.finish(values.bool(out.test(MachineOp.EQUAL, values.boxed(a), values.boxed(b))));
    }

    /** Between values of one type it is strict equality. */
    static Value looseEquals(Site site) {
        Flow both = site.operand(0).flow().join(site.operand(1).flow());
        if (IntStream.of(Flow.NUMBER, Flow.STRING, Flow.BOOLEAN, Flow.OBJECT).anyMatch(both::is))
            return strictEquals(site);
        boolean mayBeIntegers =
                site.operands().stream().allMatch(operand -> operand.flow().may(Flow.RANGE));
        if (!site.spellsOut() || !mayBeIntegers) return site.generic();
        Emitter out = site.out();
        Instr a = site.values().boxed(site.operand(0));
        Instr b = site.values().boxed(site.operand(1));
        Merge merge = site.merge();
        Instr areIntegers = out.test(MachineOp.AND, out.test(MachineOp.IS_INT32, a), out.test(MachineOp.IS_INT32, b));
        boolean isLikely = (site.guess(0).kinds() | site.guess(1).kinds()) == Guess.INTEGER;
        merge.when(
                isLikely ? out.likely(areIntegers) : areIntegers,
                () -> site.values().bool(out.test(MachineOp.EQUAL, a, b)));
        return merge.finish(site.generic());
    }

    /** The cases that need no call and no conversion. */
    private static void addLikelyEqualities(Site site, Merge merge, boolean byNumber, boolean isMixed) {
        Values values = site.values();
        Emitter out = site.out();
        Instr a = values.boxed(site.operand(0));
        Instr b = values.boxed(site.operand(1));
        Supplier<Value> identity = () -> values.bool(out.test(MachineOp.EQUAL, a, b));
        int guessed = site.guess(0).kinds() | site.guess(1).kinds();
        boolean hasDouble = site.operands().stream().anyMatch(operand -> operand.rep() == Rep.F64);
        if (byNumber && !hasDouble && (!isMixed || (guessed & Guess.INTEGER) != 0)) {
            Instr both = out.test(MachineOp.AND, out.test(MachineOp.IS_INT32, a), out.test(MachineOp.IS_INT32, b));
            merge.when(isMixed && guessed != Guess.INTEGER ? both : out.likely(both), identity);
        }
        if (isMixed && guessed != Guess.INTEGER) merge.when(hasKind(values, site.operand(1), Flow.OBJECT), identity);
    }

    /** A constant is interned, so against one its address settles most cases, and its length most of the rest. */
    private static Value equalsText(Values values, Value value, Value constant, String text) {
        Emitter out = values.out();
        Merge merge = new Merge(values, Flow.ANY_BOOLEAN);
        Supplier<Value> no = () -> values.constant(Constant.FALSE);
        if (text.length() > 1)
            merge.when(
                    out.test(MachineOp.EQUAL, value.instr(), constant.instr()), () -> values.constant(Constant.TRUE));
        merge.when(out.not(hasKind(values, value, Flow.STRING)), no);
        if (text.length() == 1) {
            Instr unit = Characters.soleUnit(values, value).instr();
            return merge.finish(values.bool(out.test(MachineOp.EQUAL, unit, out.number(text.charAt(0), Rep.I32))));
        }
        if (!text.isEmpty()) merge.when(out.load(value.instr(), Names.STRING, "interned", Rep.BOOL), no);
        Instr length = out.load(value.instr(), Names.STRING, "length", Rep.I32);
        merge.when(out.not(out.test(MachineOp.EQUAL, length, out.number(text.length(), Rep.I32))), no);
        return merge.finish(
                text.isEmpty() ? values.constant(Constant.TRUE) : values.runtime("stringsEqual", value, constant));
    }

    /** An int32 is always boxed as one, so only -0 equals it without being identical. */
    private static boolean hasOneBox(Flow value, Flow other) {
        return value.only(Flow.NUMBER).isInt32() && !(other.may(Flow.MINUS_ZERO) && Arithmetic.hasZero(value));
    }

    private static Instr isNullish(Values values, Value value) {
        Constant only = value.flow().only(Flow.NULLISH).constant();
        Instr boxed = values.boxed(value);
        return only != null ? values.out().is(boxed, only) : values.out().test(MachineOp.IS_NULLISH, boxed);
    }

    private static Value isNonZero(Values values, Value number) {
        Emitter out = values.out();
        Rep rep = Reps.of(number.flow());
        Instr raw = values.in(number, rep);
        Instr nonZero = out.not(out.test(MachineOp.EQUAL, raw, out.number(0, rep)));
        return values.bool(
                number.flow().may(Flow.NAN)
                        ? out.test(MachineOp.AND, nonZero, out.test(MachineOp.EQUAL, raw, raw))
                        : nonZero);
    }
}
