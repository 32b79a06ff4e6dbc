package dev.nts.memory;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells the values of a function that may refer to the heap, unlike numbers, constants and static data. */
public final class HeapReferences {
    private final BitSet parameters = new BitSet();

    public HeapReferences(IrFunction function) {
        Map<Instr, List<Instr>> flowsTo = new HashMap<>();
        Deque<Instr> pending = new ArrayDeque<>(function.entry().parameters());
        for (Block block : function.blocks()) {
            for (Edge edge : block.edges()) {
                for (int i = 0; i < edge.arguments().size(); i++) {
                    Instr argument = edge.arguments().get(i);
                    Instr parameter = edge.target().parameters().get(i);
                    if (argument.op() instanceof Op.Parameter) {
                        flowsTo.computeIfAbsent(argument, _ -> new ArrayList<>())
                                .add(parameter);
                    } else if (includes(argument)) {
                        pending.push(parameter);
                    }
                }
            }
        }
        while (!pending.isEmpty()) {
            Instr parameter = pending.pop();
            if (parameters.get(parameter.id())) continue;
            parameters.set(parameter.id());
            pending.addAll(flowsTo.getOrDefault(parameter, List.of()));
        }
    }

    public boolean includes(Instr value) {
        if (value.rep() != Rep.VALUE) return false;
        return switch (value.op()) {
            case Op.Parameter _ -> parameters.get(value.id());
            case Op.Const _, Op.Poison _ -> false;
            default -> !value.is(MachineOp.BOX) && !CollectionPoints.isNoSlots(value);
        };
    }
}
