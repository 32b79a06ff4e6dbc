package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Splice;
import java.util.List;
import java.util.Set;

/**
 * Puts a test for stack overflow in at least one function of every cycle of calls. A cycle with an
 * indirect call in it passes through an entry that leads to one.
 */
public final class StackChecks {
    /** The library's function that throws the RangeError. */
    public static final String OVERFLOW = "throwStackOverflow";

    private StackChecks() {}

    public static void run(Program program) {
        Set<String> heads = CallGraph.cycleHeads(program);
        Set<String> indirect = CallGraph.propagateToCallers(
                program,
                (function, found) -> function.header().has(Header.Trait.EXTERNAL)
                        || function.blocks().stream()
                                .flatMap(block -> block.instrs().stream())
                                .anyMatch(instr -> CallGraph.callsIndirectly(instr)
                                        || (instr.op() instanceof Op.CallDirect(String callee)
                                                && found.contains(callee))));
        for (IrFunction function : program.functions().values()) {
            if (function.header().has(Header.Trait.EXTERNAL)) continue;
            boolean isOpenEntry = function.header().has(Header.Trait.ENTRY) && indirect.contains(function.name());
            if (isOpenEntry || heads.contains(function.name())) addCheck(function);
        }
    }

    private static void addCheck(IrFunction function) {
        Origin origin = function.header().origin();
        Block entry = function.entry();
        Block rest = Splice.split(function, entry, 0);
        Block overflow = function.newBlock();
        overflow.instrs().add(function.newInstr(new Op.CallDirect(OVERFLOW), Rep.NONE, List.of(), origin));
        overflow.instrs().add(function.newInstr(new Op.Unreachable(), Rep.NONE, List.of(), origin));
        Instr exhausted = function.newInstr(new Op.StackExhausted(), Rep.BOOL, List.of(), origin);
        entry.instrs()
                .addAll(List.of(exhausted, function.newInstr(new Op.Branch(), Rep.NONE, List.of(exhausted), origin)));
        entry.edges().addAll(List.of(Edge.to(overflow), Edge.to(rest)));
        Cfg.tidy(function);
    }
}
