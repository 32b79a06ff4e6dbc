package dev.nts.optimiser.specialise;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.LocalAnalysis;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import dev.nts.optimiser.link.Linker;
import dev.nts.optimiser.link.Reps;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The small functions through which the kernel and the generic calling convention enter compiled code. */
public final class Entries {
    /** The one {@code construct} entry of all the functions that {@link Header.Trait#IGNORES_NEW}. */
    public static final String CONSTRUCT_BY_CALLING = "#constructByCalling";

    private Entries() {}

    /** What the kernel runs. */
    public static IrFunction start(Linker linker, String name, Header main) {
        Emitter out = new Emitter(new IrFunction(Header.generated(name, Set.of(), main.origin()), Rep.NONE));
        Values values = new Values(linker, out);
        enter(values, main, Inputs.Listed.call(values, values.undefined(), values.undefined(), List.of()));
        out.terminate(new Op.Return(), List.of());
        Cfg.tidy(out.function());
        return out.function();
    }

    /** What foreign code calls. The kernel tests the stack before it enters one from inside another. */
    public static IrFunction exported(Linker linker, Header function) {
        Set<Header.Trait> traits = Set.of(Header.Trait.EXPORTED);
        Header header = Header.generated(Names.symbolOfExport(function.name()), traits, Origin.GENERATED);
        Emitter out = new Emitter(new IrFunction(header, Rep.NONE));
        Values values = new Values(linker, out);
        List<Value> arguments = new ArrayList<>();
        for (Type type : function.parameters())
            arguments.add(new Value(
                    out.parameter(out.function().entry(), type.rep()),
                    values.types().all(type)));
        enter(values, function, Inputs.Listed.call(values, values.undefined(), values.undefined(), arguments));
        out.terminate(new Op.Return(), List.of());
        Cfg.tidy(out.function());
        return out.function();
    }

    /** What a function object's {@code call} or {@code construct} code does. */
    public static IrFunction generic(Linker linker, String name, Header function, boolean constructs) {
        Header header = Header.generated(name, Set.of(Header.Trait.ENTRY), Origin.GENERATED);
        boolean isShared = name.equals(CONSTRUCT_BY_CALLING) || !Analysis.accepts(function, constructs);
        if (!isShared && linker.compactness().suits(function, linker.bodies().get(function.name())))
            header = header.with(Header.Trait.COMPACT);
        Emitter out = new Emitter(new IrFunction(header, Rep.VALUE));
        Values values = new Values(linker, out);
        Convention inputs = new Convention(values, constructs);
        Value result;
        if (!isShared) result = enter(values, function, inputs);
        else if (constructs) result = values.runtime("constructByCalling", inputs.all());
        else result = values.runtime("throwClassCalled", inputs.callee());
        out.terminate(new Op.Return(), List.of(values.boxed(result)));
        Cfg.tidy(out.function());
        return out.function();
    }

    /** The library's function objects run code that assumes nothing, since their callers are not known. */
    static Value enter(Values values, Header function, Inputs inputs) {
        Analysis analysis = values.linker().analysis();
        if (analysis != null && analysis.follows(function) && !function.has(Header.Trait.LIBRARY))
            return Calls.program(values, analysis, function, inputs);
        return Calls.instance(values, values.linker().local().analyse(function.name()), inputs);
    }

    /** The parameters of the kernel's {@code invoke}. */
    private static final class Convention implements Inputs {
        private final Values values;
        private final boolean constructs;
        private final Value callee;
        private final Value receiver;
        private final Value count;
        private final List<Value> separate = new ArrayList<>();
        private final Value more;

        Convention(Values values, boolean constructs) {
            this.values = values;
            this.constructs = constructs;
            callee = parameter(Flow.of(Flow.OBJECT));
            receiver = parameter(Flow.ANYTHING);
            count = parameter(LocalAnalysis.inputFlow(Op.Input.ARGUMENT_COUNT));
            for (int i = 0; i < Calls.SEPARATE_ARGUMENTS; i++) separate.add(parameter(Flow.ANYTHING));
            more = parameter(Flow.of(Flow.OPAQUE | Flow.NULL));
        }

        @Override
        public Value callee() {
            return callee;
        }

        @Override
        public Value receiver() {
            return constructs ? values.undefined() : receiver;
        }

        @Override
        public Value newTarget() {
            return constructs ? receiver : values.undefined();
        }

        @Override
        public Value count() {
            return count;
        }

        @Override
        public Value argument(int index) {
            if (index < separate.size()) return separate.get(index);
            Emitter out = values.out();
            Merge merge = new Merge(values, Flow.ANYTHING);
            merge.when(out.test(MachineOp.LESS, out.number(index, Rep.I32), count.instr()), () -> {
                Instr at = out.number(index - separate.size(), Rep.I32);
                return new Value(
                        out.emit(new Op.LoadElement(BufferKind.SLOTS), Rep.VALUE, more.instr(), at), Flow.ANYTHING);
            });
            return merge.finish(values.undefined());
        }

        @Override
        public Value rest(int first) {
            List<Value> operands = new ArrayList<>(List.of(values.constant(Constant.of(first)), count));
            operands.addAll(separate);
            operands.add(more);
            return values.runtime("restArray", operands);
        }

        List<Value> all() {
            List<Value> all = new ArrayList<>(List.of(callee, receiver, count));
            all.addAll(separate);
            all.add(more);
            return all;
        }

        private Value parameter(Flow flow) {
            return new Value(values.out().parameter(values.out().function().entry(), Reps.of(flow)), flow);
        }
    }
}
