package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.memory.HeapReferences;
import java.util.HashSet;
import java.util.Set;

/** Which of a function's values have counts at all, and which cannot be borrowed. */
final class CountedValues {
    private final HeapReferences references;
    private final Set<Instr> weaklyHeld = new HashSet<>();

    CountedValues(IrFunction function) {
        references = new HeapReferences(function);
        function.forEachInstr(instr -> {
            if (Conventions.isKernelCall(instr, "strengthen")) weaklyHeld.add(instr.operand(0));
        });
        boolean grew = !weaklyHeld.isEmpty();
        while (grew) grew = addArguments(function);
    }

    private boolean addArguments(IrFunction function) {
        boolean grew = false;
        for (Block block : function.blocks()) {
            for (Edge edge : block.edges()) {
                for (int i = 0; i < edge.arguments().size(); i++) {
                    if (weaklyHeld.contains(edge.target().parameters().get(i)))
                        grew |= weaklyHeld.add(edge.arguments().get(i));
                }
            }
        }
        return grew;
    }

    boolean includes(Instr value) {
        return references.includes(value);
    }

    /** A weak slot keeps nothing alive through the next allocation. */
    boolean needsOwnCount(Instr value) {
        return weaklyHeld.contains(value);
    }
}
