package dev.nts.optimiser.specialise;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.optimiser.link.Reps;
import dev.nts.optimiser.link.Variables;
import java.util.ArrayList;
import java.util.List;

/** Locals, globals, fields and buffers. One that can hold only a single value takes no room. */
final class Storage {
    private Storage() {}

    static Value translate(Site site) {
        Values values = site.values();
        Variables variables = values.linker().variables();
        Op op = site.instr().op();
        return switch (op) {
            case Op.LoadLocal(int index) ->
                load(site, site.instance().local(index).read(), List.of());
            case Op.StoreLocal(int index) ->
                store(site, site.instance().local(index).read(), List.of());
            case Op.LoadGlobal(String name) -> load(site, global(values, name), List.of());
            case Op.StoreGlobal(String name) -> store(site, global(values, name), List.of());
            case Op.LoadField(String struct, String field) -> load(site, variables.field(struct, field), holder(site));
            case Op.StoreField(String struct, String field) ->
                store(site, variables.field(struct, field), holder(site));
            case Op.LoadElement(BufferKind kind) -> load(site, values.types().all(kind.element()), indexed(site));
            case Op.StoreElement(BufferKind kind) -> storeElement(site, kind);
            case Op.BufferLength _ -> load(site, Flow.integers(0, Integer.MAX_VALUE), holder(site));
            case Op.New(String struct) ->
                new Value(site.out().emit(op, Rep.VALUE), Flow.of(values.types().kindOf(struct)));
            default -> throw new IllegalArgumentException("no translation of " + op);
        };
    }

    private static Flow global(Values values, String name) {
        Flow flow = values.linker().variables().global(name);
        if (!Reps.isImplied(flow))
            values.linker().variables().declare(name, values.linker().statics());
        return flow;
    }

    private static List<Instr> holder(Site site) {
        return List.of(site.values().boxed(site.operand(0)));
    }

    private static List<Instr> indexed(Site site) {
        Value index = site.operand(1);
        return List.of(
                site.values().boxed(site.operand(0)),
                site.values().in(index, index.rep() == Rep.I32 ? Rep.I32 : Rep.I64));
    }

    private static Value load(Site site, Flow held, List<Instr> operands) {
        if (Reps.isImplied(held)) return site.values().implied(held);
        // Copying a variable that has not been set yet reads nothing that the program will look at.
        if (site.result().isNone()) return site.values().none();
        Value loaded = new Value(site.out().emit(site.instr().op(), Reps.of(held), operands), held);
        boolean mayBeUnset = site.instance().body().users(site.instr()).stream()
                .allMatch(user -> user.op() instanceof Op.StoreField);
        return mayBeUnset && site.values().validates() ? loaded.as(site.result()) : loaded;
    }

    private static Value store(Site site, Flow held, List<Instr> place) {
        if (!Reps.isImplied(held)) {
            List<Instr> operands = new ArrayList<>(place);
            operands.add(site.values().pass(site.operands().getLast(), held));
            site.out().emit(site.instr().op(), Rep.NONE, operands);
        }
        return site.values().undefined();
    }

    private static Value storeElement(Site site, BufferKind kind) {
        List<Instr> operands = new ArrayList<>(indexed(site));
        Value value = site.operand(2);
        boolean wraps = kind.element().rep() == Rep.I32 && value.flow().is(Flow.NUMBER);
        operands.add(
                wraps
                        ? Operators.int32(site.values(), value)
                        : site.values().in(value, kind.element().rep()));
        site.out().emit(site.instr().op(), Rep.NONE, operands);
        return site.values().undefined();
    }
}
