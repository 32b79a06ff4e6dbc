package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Constant;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;

/** Sends each HIR instruction to the code that knows how to translate it. */
final class Instructions {
    private Instructions() {}

    static Value translate(Site site) {
        Values values = site.values();
        Emitter out = site.out();
        return switch (site.instr().op()) {
            case Op.Const(Constant value) -> values.constant(value);
            case Op.Poison _ -> values.none();
            case Op.Refine _, Op.Assume _ -> site.operand(0);
            case Op.Refuse _ -> values.undefined();
            case Op.Not _ -> values.bool(out.not(values.in(site.operand(0), Rep.BOOL)));
            case Op.Caught op -> new Value(out.emit(op, Rep.VALUE), Flow.ANYTHING);
            case Op.NewCoroutine op -> new Value(out.emit(op, Rep.VALUE), Flow.of(Flow.OPAQUE));
            case Op.Suspend op -> {
                out.emit(op, Rep.NONE, values.boxed(site.operand(0)), values.boxed(site.operand(1)));
                yield values.undefined();
            }
            case Op.IsInstance op -> Tests.typeTest(site, op);
            case Op.CallDirect(String function) -> Calls.direct(site, function);
            case Op.Call(String text) -> Calls.call(site, text);
            case Op.Construct(String text) -> Calls.construct(site, text);
            case Op.CallKernel(KernelFunction kernel) -> KernelCalls.translate(site, kernel);
            case Op.NewClosure(String function) -> Allocations.closure(site, function);
            case Op.NewObject _ -> Allocations.object(site);
            case Op.ArrayLiteral _ -> Allocations.array(values, site.operands());
            case Op.Generic(Operation operation) -> operation(site, operation);
            default -> Storage.translate(site);
        };
    }

    private static Value operation(Site site, Operation operation) {
        boolean isTest = Operation.TYPE_TESTS.contains(operation)
                && operation != Operation.IS_CONSTRUCTOR
                && operation != Operation.IS_PLAIN_ARRAY;
        if (isTest) return Tests.typeTest(site, site.instr().op());
        if (operation == Operation.STRICT_EQUALS) return Tests.strictEquals(site);
        if (operation == Operation.TO_BOOLEAN) return Tests.truth(site);
        if (!site.optimises()) return Properties.generic(site, operation);
        if (site.result().constant() != null && !site.values().validates() && hasNoEffect(site, operation)) {
            return site.values().implied(site.result());
        }
        if (Operation.ARITHMETIC.contains(operation) || Operation.ORDERINGS.contains(operation))
            return Operators.translate(site, operation);
        return switch (operation) {
            case TO_NUMBER, TO_NUMERIC -> Operators.translate(site, operation);
            case TO_TEXT -> Operators.text(site.values(), site.operand(0));
            case TO_PROPERTY_KEY ->
                site.operand(0).flow().is(Flow.STRING | Flow.SYMBOL) ? site.operand(0) : site.generic();
            case TO_OBJECT -> site.operand(0).flow().is(Flow.OBJECT) ? site.operand(0) : site.generic();
            case LOOSE_EQUALS -> Tests.looseEquals(site);
            case INSTANCE_OF -> Classes.instanceOf(site);
            case PROTOTYPE_FOR -> Classes.prototypeFor(site);
            case GET_PROTOTYPE_OF -> Classes.prototypeOf(site);
            case ARRAY_ELEMENT -> Elements.element(site);
            case ARRAY_APPEND -> Elements.append(site);
            default -> Properties.translate(site, operation);
        };
    }

    /** For an operation whose result is known, which rules out exotic objects. */
    private static boolean hasNoEffect(Site site, Operation operation) {
        return switch (operation) {
            case TYPE_OF, IS_CONSTRUCTOR, IS_PLAIN_ARRAY, IS_PRISTINE, IS_EXTENSIBLE, GET_PROTOTYPE_OF -> true;
            case HAS, HAS_OWN, HAS_PRIVATE ->
                site.operand(0).flow().is(Flow.OBJECT)
                        && !site.operand(1).flow().may(Flow.OBJECT);
            default -> false;
        };
    }
}
