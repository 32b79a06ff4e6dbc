package dev.nts.backend.shared;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.transform.Cursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * WebAssembly keeps its calls on the engine's stack, which a program cannot measure, and whose overflow
 * it cannot catch. So each function that calls another takes as much of the stack in linear memory as
 * its frame is likely to take of the engine's, and the usual test for overflow then covers both.
 */
final class EngineFrames {
    /** The return address, the engine's own words, and the temporaries within a block. */
    private static final int FIXED_WORDS = 8;

    private EngineFrames() {}

    static void mirror(Program program) {
        for (IrFunction function : program.functions().values()) {
            if (!function.header().has(Header.Trait.EXTERNAL) && makesCalls(function)) reserve(function);
        }
    }

    private static boolean makesCalls(IrFunction function) {
        return function.blocks().stream()
                .flatMap(block -> block.instrs().stream())
                .anyMatch(instr -> instr.op() instanceof Op.CallDirect
                        || (instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                                && kernel.effect() == KernelFunction.Effect.CALLS));
    }

    private static void reserve(IrFunction function) {
        int words = FIXED_WORDS
                + function.entry().parameters().size()
                + function.locals().size()
                + mostLive(function);
        List<Instr> instrs = function.entry().instrs();
        List<Instr> body = List.copyOf(instrs);
        instrs.clear();
        StackFrame.reserve(
                new Cursor(function, function.entry(), function.header().origin()), words);
        instrs.addAll(body);
    }

    /** The most values that are live at the start of any block. Each is walked back from its uses to its definition. */
    static int mostLive(IrFunction function) {
        Cfg cfg = new Cfg(function);
        Map<Instr, List<Block>> uses = usesOf(cfg);
        int[] live = new int[function.blockCount()];
        Instr[] lastCounted = new Instr[function.blockCount()];
        for (Block home : cfg.order()) {
            live[home.id()] += home.parameters().size();
            for (Instr value : definedIn(home)) {
                Deque<Block> pending = new ArrayDeque<>(uses.getOrDefault(value, List.of()));
                while (!pending.isEmpty()) {
                    Block block = pending.pop();
                    if (block.equals(home) || value.equals(lastCounted[block.id()])) continue;
                    lastCounted[block.id()] = value;
                    live[block.id()]++;
                    pending.addAll(cfg.predecessors(block));
                }
            }
        }
        return Arrays.stream(live).max().orElse(0);
    }

    private static List<Instr> definedIn(Block block) {
        List<Instr> values = new ArrayList<>(block.parameters());
        block.instrs().stream().filter(instr -> !instr.isLiteral()).forEach(values::add);
        return values;
    }

    private static Map<Instr, List<Block>> usesOf(Cfg cfg) {
        Map<Instr, List<Block>> uses = new HashMap<>();
        for (Block block : cfg.order()) {
            List<Instr> used = new ArrayList<>();
            for (Instr instr : block.instrs()) used.addAll(instr.operands());
            for (Edge edge : block.edges()) used.addAll(edge.arguments());
            for (Instr value : used)
                uses.computeIfAbsent(value, _ -> new ArrayList<>()).add(block);
        }
        return uses;
    }
}
