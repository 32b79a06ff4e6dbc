package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.analysis.heap.HeapObject;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.LinkedHashSet;
import java.util.Set;

/** The validating build's tests of proved facts, and of the types that the library declares. */
final class Validation {
    private static final String CHECK = "checkFact";
    private static final int MOST_STRUCTS_TESTED = 12;
    private static final int INTERNAL = Flow.STRUCT | Flow.OPAQUE;

    private final Values values;

    Validation(Values values) {
        this.values = values;
    }

    void check(Value value, Flow fact) {
        if (isInsideCheck() || value.flow().isNone() || fact.may(Flow.WORD | Flow.CODE)) return;
        int kinds = fact.may(INTERNAL) ? fact.kinds() | INTERNAL : fact.kinds();
        boolean isEvident = !value.flow().may(~kinds)
                && value.flow().low() >= fact.low()
                && value.flow().high() <= fact.high();
        if (!isEvident) {
            values.runtime(CHECK, value, number(kinds), number(fact.low()), number(fact.high()), values.place());
        }
        if (value.flow().hasWhole(Flow.OBJECT) && fact.may(Flow.OBJECT)) checkStruct(value, fact);
    }

    void fail() {
        if (!isInsideCheck()) values.runtime("failFact", values.place());
    }

    private void checkStruct(Value value, Flow fact) {
        Flow objects = fact.only(Flow.OBJECT);
        Set<String> structs = new LinkedHashSet<>();
        HeapObject.in(objects)
                .forEach(object -> structs.add(values.linker().layouts().structOf(object)));
        if (objects.hasWhole(Flow.OBJECT) || structs.isEmpty() || structs.size() > MOST_STRUCTS_TESTED) return;
        Emitter out = values.out();
        Instr boxed = values.boxed(value);
        Constant only = objects.constant();
        out.onlyIf(out.emit(new Op.IsInstance(Names.OBJECT), Rep.BOOL, boxed), () -> {
            Instr holds = only == null
                    ? values.hasStruct(boxed, structs)
                    : out.test(MachineOp.EQUAL, boxed, values.boxed(only));
            out.when(out.not(holds), this::fail);
        });
    }

    private boolean isInsideCheck() {
        return values.out().function().header().origin().file().endsWith("core/validation.ts");
    }

    private Value number(double value) {
        return values.constant(Constant.of(value));
    }
}
