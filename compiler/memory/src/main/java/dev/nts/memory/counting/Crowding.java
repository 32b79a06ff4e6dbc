package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import dev.nts.memory.HeapReferences;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Keeps few references in hand at once, by moving the longest-lived to locals. The work at each call, and the code
 * for its exception, grow with their number, and a large literal can have thousands. This is the spilling of
 * Poletto and Sarkar's linear scan.
 */
final class Crowding {
    private static final int MOST_IN_HAND = 100;

    private final IrFunction function;
    private final Map<Instr, Integer> locals = new HashMap<>();

    private Crowding(IrFunction function) {
        this.function = function;
    }

    /** The blocks must be in reverse postorder. */
    static void relieve(IrFunction function) {
        if (function.valueCount() <= MOST_IN_HAND) return;
        Crowding crowding = new Crowding(function);
        crowding.chooseLocals();
        if (crowding.locals.isEmpty()) return;
        function.blocks().forEach(crowding::rewrite);
        crowding.joinReturns();
    }

    private void chooseLocals() {
        List<Instr> order = new ArrayList<>();
        int[] lastUse = new int[function.valueCount()];
        for (Block block : function.blocks()) {
            order.addAll(block.parameters());
            for (Instr instr : block.instrs()) {
                instr.operands().forEach(operand -> lastUse[operand.id()] = order.size());
                order.add(instr);
            }
            for (Edge edge : block.edges()) edge.arguments().forEach(argument -> lastUse[argument.id()] = order.size());
        }
        HeapReferences references = new HeapReferences(function);
        var inHand = new TreeSet<Instr>(
                Comparator.<Instr>comparingInt(value -> lastUse[value.id()]).thenComparing(Holdings.BY_ID));
        for (int at = 0; at < order.size(); at++) {
            while (!inHand.isEmpty() && lastUse[inHand.first().id()] <= at) inHand.removeFirst();
            if (references.includes(order.get(at)) && lastUse[order.get(at).id()] > at) inHand.add(order.get(at));
            if (inHand.size() > MOST_IN_HAND) locals.put(inHand.removeLast(), function.newLocal(Rep.VALUE));
        }
    }

    private void rewrite(Block block) {
        List<Instr> original = List.copyOf(block.instrs());
        block.instrs().clear();
        block.parameters().forEach(parameter -> store(block, parameter));
        for (Instr instr : original) {
            instr.replaceOperands(value -> load(block, value));
            if (instr.op() instanceof Op.Terminator)
                block.edges().forEach(edge -> edge.arguments().replaceAll(value -> load(block, value)));
            block.instrs().add(instr);
            store(block, instr);
        }
    }

    private Instr load(Block block, Instr value) {
        Integer local = locals.get(value);
        return local == null
                ? value
                : new Cursor(function, block, value.origin()).add(new Op.LoadLocal(local), Rep.VALUE);
    }

    private void store(Block block, Instr value) {
        Integer local = locals.get(value);
        if (local != null) new Cursor(function, block, value.origin()).add(new Op.StoreLocal(local), Rep.NONE, value);
    }

    /** Each return has to empty every local. */
    private void joinReturns() {
        List<Block> returning = function.blocks().stream()
                .filter(block -> block.terminator().op() instanceof Op.Return)
                .toList();
        if (returning.size() < 2) return;
        Cursor exit = Cursor.inNewBlock(function);
        if (function.result() == Rep.NONE) exit.add(new Op.Return(), Rep.NONE);
        else exit.add(new Op.Return(), Rep.NONE, exit.parameter(function.result()));
        for (Block block : returning) {
            block.edges().add(new Edge(exit.block(), block.terminator().operands()));
            block.terminator().become(new Op.Jump(), List.of());
        }
    }
}
