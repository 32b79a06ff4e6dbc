package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.transform.CleanControlFlow;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Marks the functions that never throw, and removes the handlers that nothing can reach. */
public final class Throwing {
    private Throwing() {}

    public static void run(Program program) {
        Set<String> throwing = CallGraph.propagateToCallers(program, Throwing::throwsOut);
        for (IrFunction function : program.functions().values()) {
            if (!throwing.contains(function.name()))
                function.setHeader(function.header().with(Header.Trait.NEVER_THROWS));
            Set<Optional<Block>> used = reachableThrows(function, throwing);
            boolean removed = false;
            for (Block block : function.blocks()) {
                if (block.handler() == null || used.contains(Optional.of(block.handler()))) continue;
                block.setHandler(null);
                removed = true;
            }
            if (!removed) continue;
            CleanControlFlow.run(function);
            DeadCode.run(program, function);
        }
    }

    private static boolean throwsOut(IrFunction function, Set<String> throwing) {
        Header header = function.header();
        if (header.has(Header.Trait.EXTERNAL)) return !header.has(Header.Trait.NEVER_THROWS);
        return reachableThrows(function, throwing).contains(Optional.empty());
    }

    /** The handlers that an exception can get to, with an empty one for leaving the function. */
    private static Set<Optional<Block>> reachableThrows(IrFunction function, Set<String> throwing) {
        Set<Optional<Block>> targets = new HashSet<>();
        BitSet seen = new BitSet();
        Deque<Block> pending = new ArrayDeque<>(List.of(function.entry()));
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (seen.get(block.id())) continue;
            seen.set(block.id());
            block.edges().forEach(edge -> pending.push(edge.target()));
            if (block.instrs().stream().noneMatch(instr -> mayThrow(instr, throwing))) continue;
            Optional<Block> handler = Optional.ofNullable(block.handler());
            targets.add(handler);
            handler.ifPresent(pending::push);
        }
        return targets;
    }

    private static boolean mayThrow(Instr instr, Set<String> throwing) {
        return instr.op() instanceof Op.Throw
                || CallGraph.callsIndirectly(instr)
                || (instr.op() instanceof Op.CallDirect(String callee) && throwing.contains(callee));
    }
}
