package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.DeclaredTypes;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Linker;
import dev.nts.optimiser.link.Reps;
import dev.nts.optimiser.link.Signature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Makes constants, changes representations, and calls the library's functions as they are declared. */
final class Values {
    private final Linker linker;
    private final Emitter out;
    private final DeclaredTypes types;
    private final Validation validation = new Validation(this);

    Values(Linker linker, Emitter out) {
        this.linker = linker;
        this.out = out;
        types = linker.local().tests().types();
    }

    Emitter out() {
        return out;
    }

    Linker linker() {
        return linker;
    }

    DeclaredTypes types() {
        return types;
    }

    boolean validates() {
        return linker.checks().validate();
    }

    Value constant(Constant constant) {
        Flow flow = linker.local().constant(constant);
        return new Value(out.constant(linker.statics().lower(constant), Reps.of(flow)), flow);
    }

    Value undefined() {
        return constant(Constant.UNDEFINED);
    }

    /** A value of which there is none. */
    Value none() {
        return new Value(out.emit(new Op.Poison(), Rep.VALUE), Flow.NONE);
    }

    /** The value of a flow that {@link Reps#isImplied}. */
    Value implied(Flow flow) {
        Constant constant = flow.constant();
        return constant == null ? none() : constant(constant).as(flow);
    }

    Value bool(Instr condition) {
        return new Value(condition, Flow.ANY_BOOLEAN);
    }

    /** A constant or static data, boxed. */
    Instr boxed(Constant constant) {
        return boxed(constant(constant));
    }

    Instr boxed(Value value) {
        return in(value, Rep.VALUE);
    }

    Instr in(Value value, Rep rep) {
        return out.convert(value.instr(), rep);
    }

    /** The value, held as suits a flow that it is known to be in. */
    Value narrow(Value value, Flow flow) {
        return narrow(value, flow, Reps.of(flow));
    }

    Value narrow(Value value, Flow flow, Rep rep) {
        if (validates()) validation.check(value, flow);
        if (Reps.isImplied(flow)) return implied(flow);
        return new Value(in(value, rep), flow);
    }

    /** The value, for a parameter, variable or field that holds this flow. */
    Instr pass(Value value, Flow flow) {
        if (validates()) validation.check(value, flow);
        return in(value, Reps.of(flow));
    }

    /** Ends a path that the analysis found to be dead. */
    void unreachable() {
        if (validates()) validation.fail();
        out.unreachable();
    }

    /** Calls a function of the library that takes nothing but its parameters. */
    Value runtime(String function, Value... arguments) {
        return runtime(function, List.of(arguments));
    }

    Value runtime(String function, List<Value> arguments) {
        Signature signature = linker.require(linker.local().analyse(function));
        List<Instr> operands = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            operands.add(in(arguments.get(parameter.index()), Reps.of(parameter.flow())));
        }
        return call(signature, operands);
    }

    Value call(Signature signature, List<Instr> operands) {
        Instr call = out.emit(new Op.CallDirect(signature.name()), signature.resultRep(), operands);
        if (signature.result().isNone()) out.unreachable();
        return signature.resultRep() == Rep.NONE ? implied(signature.result()) : new Value(call, signature.result());
    }

    /** Calls a kernel function that the compiler itself relies on. */
    Instr kernel(KernelCall function, Instr... operands) {
        return out.emit(
                new Op.CallKernel(function.declaration()),
                function.declaration().result().rep(),
                operands);
    }

    /** A buffer with these slots. */
    Instr slots(List<Value> elements) {
        if (elements.isEmpty()) return boxed(linker.statics().emptySlots());
        Instr slots = kernel(KernelCall.NEW_SLOTS, out.number(elements.size(), Rep.I32));
        for (int i = 0; i < elements.size(); i++) {
            Instr element = boxed(elements.get(i));
            out.emit(new Op.StoreElement(BufferKind.SLOTS), Rep.NONE, slots, out.number(i, Rep.I32), element);
        }
        return slots;
    }

    /** The place being compiled, as static bytes. */
    Value place() {
        return constant(linker.statics().bytes(out.origin().place()));
    }

    /** Whether the object, which is not a primitive, is of exactly one of these structs. */
    Instr hasStruct(Instr object, Collection<String> structs) {
        Instr id = out.emit(new Op.StructIdOf(), Rep.I32, object);
        Instr any = out.bool(false);
        for (String struct : structs) {
            any = out.test(
                    MachineOp.OR, any, out.test(MachineOp.EQUAL, id, out.emit(new Op.StructId(struct), Rep.I32)));
        }
        return any;
    }
}
