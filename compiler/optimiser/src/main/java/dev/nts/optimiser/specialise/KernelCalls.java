package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Reps;
import dev.nts.optimiser.link.StaticValues;
import java.util.ArrayList;
import java.util.List;

/** Calls of the kernel. Its numeric functions need not leave the integers when they are given integers. */
final class KernelCalls {
    private KernelCalls() {}

    static Value translate(Site site, KernelFunction kernel) {
        Values values = site.values();
        boolean integers =
                site.operands().stream().allMatch(operand -> operand.flow().isSafeInteger());
        return switch (kernel.name()) {
            case "staticStrings" -> values.constant(new Constant.DataRef(StaticValues.PROGRAM_STRINGS));
            case "prebuiltStrings" -> values.constant(new Constant.DataRef(StaticValues.PREBUILT_STRINGS));
            case "isInt32" -> isInt32(site);
            case "identical" ->
                values.bool(
                        site.out().test(MachineOp.EQUAL, values.boxed(site.operand(0)), values.boxed(site.operand(1))));
            case "newSlots" ->
                site.operand(0).flow().isIntegerIn(0, 0)
                        ? values.constant(values.linker().statics().emptySlots())
                        : call(site, kernel);
            case "floor", "ceil", "trunc", "round" ->
                site.operand(0).flow().may(~(Flow.NUMBER & ~Flow.FRACTION)) ? call(site, kernel) : site.operand(0);
            case "min" -> integers ? choose(site, site.operand(0), site.operand(1), true) : call(site, kernel);
            case "max" -> integers ? choose(site, site.operand(0), site.operand(1), false) : call(site, kernel);
            case "abs" -> integers ? abs(site) : call(site, kernel);
            default -> call(site, kernel);
        };
    }

    private static Value call(Site site, KernelFunction kernel) {
        Values values = site.values();
        List<Instr> operands = new ArrayList<>();
        for (int i = 0; i < kernel.parameters().size(); i++) {
            operands.add(values.pass(
                    site.operand(i), values.types().all(kernel.parameters().get(i))));
        }
        Instr result =
                site.out().emit(new Op.CallKernel(kernel), kernel.result().rep(), operands);
        Flow flow = values.types().all(kernel.result());
        return result.rep() == Rep.NONE ? values.implied(flow) : new Value(result, flow);
    }

    private static Value isInt32(Site site) {
        return site.values()
                .bool(site.out().test(MachineOp.IS_INT32, site.values().boxed(site.operand(0))));
    }

    private static Value choose(Site site, Value a, Value b, boolean lesser) {
        Flow either = a.flow().join(b.flow());
        Rep rep = Reps.of(either);
        Merge merge = new Merge(site.values(), either);
        merge.when(
                site.out()
                        .test(
                                MachineOp.LESS,
                                site.values().in(a, rep),
                                site.values().in(b, rep)),
                () -> lesser ? a : b);
        return merge.finish(lesser ? b : a);
    }

    private static Value abs(Site site) {
        Value value = site.operand(0);
        Instr negated =
                site.out().machine(MachineOp.NEGATE, Rep.I64, site.values().in(value, Rep.I64));
        return choose(site, value, new Value(negated, Flow.SAFE_INTEGER), false);
    }
}
