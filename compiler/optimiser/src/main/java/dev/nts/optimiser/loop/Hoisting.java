package dev.nts.optimiser.loop;

import dev.nts.ir.Block;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Moves to a loop's gate the loads and the likely tests that every iteration of the fast copy repeats. */
final class Hoisting {
    private final Definitions definitions;
    private final IrFunction function;
    private final Gate gate;
    private final Set<Instr> varying = new HashSet<>();
    private final Set<List<Object>> tested = new HashSet<>();

    Hoisting(Definitions definitions, IrFunction function, Gate gate) {
        this.definitions = definitions;
        this.function = function;
        this.gate = gate;
    }

    void run(Block start) {
        Cfg cfg = new Cfg(function);
        Block header = start.edges().getFirst().target();
        if (cfg.position(start) < 0
                || !cfg.isLoopHeader(header)
                || !cfg.immediateDominator(header).equals(start)) return;
        BitSet body = cfg.loopOf(header);
        List<Block> blocks = Loop.members(cfg, header, body);
        List<Block> latches = cfg.predecessors(header).stream()
                .filter(block -> !block.equals(start))
                .toList();
        if (!latches.stream().allMatch(latch -> cfg.dominates(header, latch))) return;
        blocks.forEach(block -> varying.addAll(block.parameters()));
        blocks.forEach(block -> varying.addAll(block.instrs()));
        Writes writes = new Writes(definitions, blocks);
        for (Block block : blocks) {
            // What only some iterations do may be bound to fail, which would shut the fast copy for good.
            if (!latches.stream().allMatch(latch -> cfg.dominates(block, latch))) continue;
            for (Instr instr : List.copyOf(block.instrs())) hoist(block, instr, writes);
            hoistTest(block, body);
        }
    }

    private void hoist(Block block, Instr instr, Writes writes) {
        if (instr.operands().stream().anyMatch(varying::contains)) return;
        boolean moves = switch (instr.op()) {
            case Op.Const _, Op.StructId _, Op.IsInstance _ -> true;
            case Op.Machine(MachineOp op) ->
                instr.rep() == Rep.F64 || (op != MachineOp.DIVIDE && op != MachineOp.REMAINDER);
            case Op.LoadGlobal _ -> !writes.mayChange(instr.op());
            case Op.LoadField _, Op.BufferLength _ ->
                !writes.mayChange(instr.op()) && holderOf(instr).isPresent();
            default -> false;
        };
        if (!moves) return;
        holderOf(instr).ifPresent(struct -> ensure(instr.operand(0), struct));
        block.instrs().remove(instr);
        gate.add(instr);
        varying.remove(instr);
    }

    /** A test that stays in the loop may be all that makes the load safe, so the gate makes one of its own. */
    private void ensure(Instr object, String struct) {
        if (tested.add(List.of(object, struct))) gate.require(gate.add(new Op.IsInstance(struct), Rep.BOOL, object));
    }

    /** The struct or kind of buffer that a load reads from, if that is known. */
    private Optional<String> holderOf(Instr load) {
        if (load.op() instanceof Op.LoadField(String struct, var _)) return Optional.of(struct);
        if (!(load.op() instanceof Op.BufferLength)
                || !(load.operand(0).op() instanceof Op.LoadField(String struct, String field)))
            return Optional.empty();
        return BufferKind.named(definitions.field(struct, field).type().struct())
                .map(BufferKind::typeName);
    }

    private void hoistTest(Block block, BitSet body) {
        Instr last = block.terminator();
        if (!(last.op() instanceof Op.Branch) || !last.operand(0).is(MachineOp.LIKELY)) return;
        if (varying.contains(last.operand(0))
                || body.get(block.edges().getLast().target().id())) return;
        gate.require(last.operand(0).operand(0));
        last.become(last.op(), List.of(gate.add(new Op.Const(Constant.TRUE), Rep.BOOL)));
    }
}
