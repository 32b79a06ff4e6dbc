package dev.nts.ir.transform;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Passes the values that some blocks define to other blocks through locals, so that those blocks can be copied
 * and their edges moved. {@link PromoteLocals} restores SSA form.
 */
public final class DemoteValues {
    private final IrFunction function;
    private final Map<Instr, Block> homes = new HashMap<>();
    private final Map<Instr, Integer> locals = new HashMap<>();

    private DemoteValues(IrFunction function) {
        this.function = function;
    }

    public static void run(IrFunction function, Collection<Block> blocks) {
        DemoteValues pass = new DemoteValues(function);
        for (Block block : blocks) {
            block.parameters().forEach(parameter -> pass.homes.put(parameter, block));
            block.instrs().forEach(instr -> pass.homes.put(instr, block));
        }
        function.blocks().forEach(pass::loadUses);
        blocks.forEach(pass::storeDefinitions);
    }

    private void loadUses(Block block) {
        List<Instr> original = List.copyOf(block.instrs());
        block.instrs().clear();
        UnaryOperator<Instr> available =
                value -> block.equals(homes.getOrDefault(value, block)) ? value : load(block, value);
        for (Instr instr : original) {
            instr.replaceOperands(available);
            if (instr.op() instanceof Op.Terminator)
                block.edges().forEach(edge -> edge.arguments().replaceAll(available));
            block.instrs().add(instr);
        }
    }

    private Instr load(Block block, Instr value) {
        Op op = value.op() instanceof Op.Const || value.op() instanceof Op.Poison
                ? value.op()
                : new Op.LoadLocal(locals.computeIfAbsent(value, _ -> function.newLocal(value.rep())));
        return new Cursor(function, block, value.origin()).add(op, value.rep());
    }

    private void storeDefinitions(Block block) {
        List<Instr> original = List.copyOf(block.instrs());
        block.instrs().clear();
        block.parameters().forEach(parameter -> store(block, parameter));
        for (Instr instr : original) {
            block.instrs().add(instr);
            store(block, instr);
        }
    }

    private void store(Block block, Instr value) {
        Integer local = locals.get(value);
        if (local != null) new Cursor(function, block, value.origin()).add(new Op.StoreLocal(local), Rep.NONE, value);
    }
}
