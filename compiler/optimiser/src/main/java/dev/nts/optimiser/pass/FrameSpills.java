package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Keeps in a coroutine's frame each value that is live where the coroutine resumes: it is stored where it
 * is made, and loaded where another block uses it. A constant is made again instead.
 */
final class FrameSpills {
    private final IrFunction function;
    private final Instr frame;
    private final String struct;
    private final Set<Block> resumptions;
    private final BiFunction<String, Rep, String> addField;
    private final Map<Instr, Block> homes = new HashMap<>();
    private final Map<Instr, Set<Block>> users = new LinkedHashMap<>();
    /** How to get each such value back. */
    private final Map<Instr, Op> reloads = new HashMap<>();

    FrameSpills(
            IrFunction function,
            Instr frame,
            String struct,
            Set<Block> resumptions,
            BiFunction<String, Rep, String> addField) {
        this.function = function;
        this.frame = frame;
        this.struct = struct;
        this.resumptions = resumptions;
        this.addField = addField;
    }

    void run() {
        Cfg cfg = new Cfg(function);
        cfg.order().forEach(this::findUses);
        users.forEach((value, blocks) -> {
            if (value.equals(frame) || !isLiveOnResuming(cfg, value, blocks)) return;
            boolean isRemade =
                    value.operands().isEmpty() && (value.constant() != null || value.op() instanceof Op.Poison);
            Op field = value.op() instanceof Op.LoadField(String owner, String name)
                            && owner.equals(struct)
                            && name.startsWith("parameter")
                    ? value.op()
                    : null;
            if (isRemade || field != null) reloads.put(value, value.op());
            else reloads.put(value, new Op.LoadField(struct, addField.apply("value" + value.id(), value.rep())));
        });
        cfg.order().forEach(this::rewrite);
    }

    private void findUses(Block block) {
        block.parameters().forEach(parameter -> homes.put(parameter, block));
        block.instrs().forEach(instr -> homes.put(instr, block));
        Consumer<Instr> use = value -> {
            if (!block.equals(homes.get(value)))
                users.computeIfAbsent(value, _ -> new HashSet<>()).add(block);
        };
        block.instrs().forEach(instr -> instr.operands().forEach(use));
        block.edges().forEach(edge -> edge.arguments().forEach(use));
    }

    private boolean isLiveOnResuming(Cfg cfg, Instr value, Set<Block> using) {
        Set<Block> live = new HashSet<>(using);
        Deque<Block> pending = new ArrayDeque<>(using);
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (resumptions.contains(block)) return true;
            for (Block predecessor : cfg.predecessors(block)) {
                if (!predecessor.equals(homes.get(value)) && live.add(predecessor)) pending.push(predecessor);
            }
        }
        return false;
    }

    private void rewrite(Block block) {
        List<Instr> original = List.copyOf(block.instrs());
        block.instrs().clear();
        Map<Instr, Instr> loaded = new HashMap<>();
        UnaryOperator<Instr> available = value -> block.equals(homes.get(value)) || !reloads.containsKey(value)
                ? value
                : loaded.computeIfAbsent(value, _ -> reload(block, value));
        block.parameters().forEach(parameter -> spill(block, parameter));
        for (Instr instr : original) {
            instr.replaceOperands(available);
            if (instr.op() instanceof Op.Terminator)
                block.edges().forEach(edge -> edge.arguments().replaceAll(available));
            block.instrs().add(instr);
            spill(block, instr);
        }
    }

    private Instr reload(Block block, Instr value) {
        Op op = Objects.requireNonNull(reloads.get(value));
        block.instrs()
                .add(function.newInstr(
                        op, value.rep(), op instanceof Op.LoadField ? List.of(frame) : List.of(), value.origin()));
        return block.instrs().getLast();
    }

    private void spill(Block block, Instr value) {
        if (reloads.get(value) instanceof Op.LoadField(var _, String field)
                && !value.op().equals(reloads.get(value))) {
            block.instrs()
                    .add(function.newInstr(
                            new Op.StoreField(struct, field), Rep.NONE, List.of(frame, value), value.origin()));
        }
    }
}
