package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Removes the instructions and block parameters that nothing with an effect depends on. */
public final class DeadCode {
    private DeadCode() {}

    public static boolean run(Program program, IrFunction function) {
        BitSet live = findLive(program, function);
        boolean changed = false;
        for (Block block : function.blocks()) {
            changed |= block.instrs().removeIf(instr -> !live.get(instr.id()));
            for (Edge edge : block.edges()) {
                List<Instr> parameters = edge.target().parameters();
                for (int i = parameters.size() - 1; i >= 0; i--) {
                    if (!live.get(parameters.get(i).id())) edge.arguments().remove(i);
                }
            }
        }
        for (Block block : function.blocks().subList(1, function.blocks().size())) {
            changed |= block.parameters().removeIf(parameter -> !live.get(parameter.id()));
        }
        return changed;
    }

    private static BitSet findLive(Program program, IrFunction function) {
        Map<Instr, List<Instr>> arguments = new HashMap<>();
        Deque<Instr> pending = new ArrayDeque<>();
        for (Block block : function.blocks()) {
            for (Instr instr : block.instrs()) {
                if (hasEffect(program, instr.op())) pending.push(instr);
            }
            for (Edge edge : block.edges()) {
                for (int i = 0; i < edge.arguments().size(); i++) {
                    arguments
                            .computeIfAbsent(edge.target().parameters().get(i), _ -> new ArrayList<>())
                            .add(edge.arguments().get(i));
                }
            }
        }
        BitSet live = new BitSet(function.valueCount());
        while (!pending.isEmpty()) {
            Instr instr = pending.pop();
            if (live.get(instr.id())) continue;
            live.set(instr.id());
            for (Instr needed :
                    instr.op() instanceof Op.Parameter ? arguments.getOrDefault(instr, List.of()) : instr.operands()) {
                pending.push(needed);
            }
        }
        return live;
    }

    private static boolean hasEffect(Program program, Op op) {
        return switch (op) {
            case Op.Const _,
                    Op.Poison _,
                    Op.Parameter _,
                    Op.Machine _,
                    Op.New _,
                    Op.IsInstance _,
                    Op.StructId _,
                    Op.StructIdOf _ -> false;
            case Op.LoadLocal _,
                    Op.LoadGlobal _,
                    Op.LoadField _,
                    Op.LoadElement _,
                    Op.BufferLength _,
                    Op.StackExhausted _,
                    Op.Undecided _ -> false;
            case Op.CallKernel(KernelFunction kernel) -> kernel.effect().compareTo(KernelFunction.Effect.WRITES) >= 0;
            case Op.CallDirect(String callee) ->
                !Objects.requireNonNull(program.functions().get(callee))
                        .header()
                        .has(Header.Trait.REMOVABLE);
            default -> true;
        };
    }
}
