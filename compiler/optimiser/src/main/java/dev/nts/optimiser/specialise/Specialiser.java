package dev.nts.optimiser.specialise;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.Instance;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Linker;
import dev.nts.optimiser.link.Reps;
import dev.nts.optimiser.link.Signature;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Walks the live part of an instance's HIR, and makes the MIR function for it. */
public final class Specialiser {
    private final Linker linker;
    private final Instance instance;
    private final Signature signature;
    private final Emitter out;
    private final Values values;
    private final Views views;
    private final boolean hasUnsetVariables;
    private final Value[] translated;
    private final Map<Block, Block> blocks = new HashMap<>();
    private final Map<Op.Input, Value> inputs = new EnumMap<>(Op.Input.class);

    private Specialiser(Linker linker, Instance instance, Signature signature) {
        this.linker = linker;
        this.instance = instance;
        this.signature = signature;
        Header header = header(linker, instance).renamed(signature.name());
        if (linker.compactness().suits(header, instance.body())) header = header.with(Header.Trait.COMPACT);
        out = new Emitter(new IrFunction(header, signature.resultRep()));
        values = new Values(linker, out);
        views = new Views(values);
        hasUnsetVariables =
                instance.body().function().entry().instrs().stream().anyMatch(instr -> instr.op() instanceof Op.Poison);
        translated = new Value[instance.body().function().valueCount()];
    }

    public static IrFunction run(Linker linker, Instance instance, Signature signature) {
        Specialiser specialiser = new Specialiser(linker, instance, signature);
        IrFunction source = instance.body().function();
        for (int i = 0; i < source.locals().size(); i++)
            specialiser.out.function().newLocal(Reps.of(instance.local(i).read()));
        specialiser.receive(source.entry());
        source.blocks().stream()
                .filter(block -> instance.isReached(block.instrs().getFirst()))
                .forEach(specialiser::translate);
        Cfg.tidy(specialiser.out.function());
        return specialiser.out.function();
    }

    /** The general instance of a function that also has a typed one runs only when a type has lied. */
    private static Header header(Linker linker, Instance instance) {
        if (instance.context() == Instance.Context.COPY)
            return instance.header().with(Header.Trait.COPY);
        Analysis analysis = linker.analysis();
        boolean isFallback = analysis != null
                && instance.context() == Instance.Context.SHARED
                && analysis.instance(instance.header().name(), Instance.Context.TYPED) != null;
        return isFallback ? instance.header().with(Header.Trait.FALLBACK) : instance.header();
    }

    private void receive(Block source) {
        Map<Integer, Value> positional = new HashMap<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            Value value = new Value(out.parameter(out.function().entry(), Reps.of(parameter.flow())), parameter.flow());
            if (parameter.input() != null) inputs.put(parameter.input(), value);
            else positional.put(parameter.index(), value);
        }
        for (int i = 0; i < source.parameters().size(); i++) {
            Instr parameter = source.parameters().get(i);
            Value value = positional.get(i);
            Flow flow = instance.flow(parameter);
            translated[parameter.id()] = value == null ? values.implied(flow) : values.narrow(value, flow);
        }
        out.jump(blockFor(source));
    }

    private Block blockFor(Block source) {
        Block known = blocks.get(source);
        if (known != null) return known;
        Block block = out.function().newBlock();
        blocks.put(source, block);
        Block handler = source.handler();
        if (handler != null) block.setHandler(blockFor(handler));
        if (source.equals(instance.body().function().entry())) return block;
        for (Instr parameter : source.parameters()) {
            Flow flow = instance.flow(parameter);
            if (!Reps.isImplied(flow))
                translated[parameter.id()] = new Value(out.parameter(block, linker.repOf(instance, parameter)), flow);
        }
        return block;
    }

    private void translate(Block source) {
        out.enter(blockFor(source));
        for (Instr parameter : source.parameters()) {
            define(
                    parameter,
                    Objects.requireNonNullElseGet(
                            translated[parameter.id()], () -> values.implied(instance.flow(parameter))));
        }
        for (Instr instr : source.instrs()) {
            if (!instance.isReached(instr)) {
                values.unreachable();
                return;
            }
            out.setOrigin(instr.origin());
            int firstId = out.function().valueCount();
            try {
                if (instr.op() instanceof Op.Terminator terminator) terminate(source, instr, terminator);
                else define(instr, narrow(translate(instr), instr));
            } catch (RuntimeException fault) {
                throw LocatedFault.at(instr.origin(), fault);
            }
            linker.observer().translated(instance, instr, out.function(), firstId);
        }
    }

    /** A number is left boxed only if it came so. */
    private Value narrow(Value value, Instr instr) {
        Flow flow = instance.flow(instr);
        return values.narrow(value, flow, value.rep() == Rep.VALUE ? linker.repOf(instance, instr) : Reps.of(flow));
    }

    private Value translate(Instr instr) {
        List<Value> operands = instr.operands().stream().map(this::valueOf).toList();
        if (operands.stream().anyMatch(operand -> operand.flow().isNone())) return values.none();
        Analysis analysis = instance.context() == Instance.Context.ALONE ? null : linker.analysis();
        Site site = new Site(values, views, instance, analysis, instr, operands);
        if (!(instr.op() instanceof Op.Implicit(Op.Input input))) return Instructions.translate(site);
        Value passed = inputs.get(input);
        return passed != null ? passed : values.implied(site.result());
    }

    private void define(Instr instr, Value value) {
        translated[instr.id()] = value;
        if (!mayBeUnset(instr)) views.defined(instr, value);
    }

    /** Whether it merges paths, of which one may not have set the variable and will not use it. */
    private boolean mayBeUnset(Instr instr) {
        return instr.op() instanceof Op.Parameter
                && hasUnsetVariables
                && !instance.body().function().entry().parameters().contains(instr);
    }

    private Value valueOf(Instr instr) {
        return translated[instr.id()];
    }

    private void terminate(Block source, Instr instr, Op.Terminator terminator) {
        switch (terminator) {
            case Op.Jump jump -> out.terminate(jump, List.of(), edge(source, 0));
            case Op.Branch branch -> {
                if (instance.isLive(source, 0) && instance.isLive(source, 1)) {
                    Instr condition = values.in(valueOf(instr.operand(0)), Rep.BOOL);
                    out.terminate(branch, List.of(condition), edge(source, 0), edge(source, 1));
                } else if (instance.isLive(source, 0) || instance.isLive(source, 1)) {
                    out.terminate(new Op.Jump(), List.of(), edge(source, instance.isLive(source, 0) ? 0 : 1));
                } else {
                    values.unreachable();
                }
            }
            case Op.Return ret -> {
                Value result = instr.operands().isEmpty() ? values.undefined() : valueOf(instr.operand(0));
                out.terminate(ret, returned(result));
            }
            case Op.Throw raise -> out.terminate(raise, List.of(values.boxed(valueOf(instr.operand(0)))));
            case Op.Unreachable _ -> values.unreachable();
        }
    }

    private List<Instr> returned(Value result) {
        return signature.resultRep() == Rep.NONE ? List.of() : List.of(values.pass(result, signature.result()));
    }

    private Edge edge(Block source, int index) {
        Edge edge = source.edges().get(index);
        List<Instr> arguments = new ArrayList<>();
        for (int i = 0; i < edge.arguments().size(); i++) {
            Instr parameter = edge.target().parameters().get(i);
            if (!Reps.isImplied(instance.flow(parameter)))
                arguments.add(values.in(valueOf(edge.arguments().get(i)), linker.repOf(instance, parameter)));
        }
        return new Edge(blockFor(edge.target()), arguments);
    }
}
