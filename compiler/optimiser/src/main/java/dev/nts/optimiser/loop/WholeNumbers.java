package dev.nts.optimiser.loop;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Tells, from how a floating-point value is made, that it is probably an integer. */
final class WholeNumbers {
    private static final int MOST_VALUES_SEEN = 32;

    private final Map<Instr, List<Instr>> arguments = new HashMap<>();

    WholeNumbers(IrFunction function) {
        for (Block block : function.blocks()) {
            for (Edge edge : block.edges()) {
                for (int i = 0; i < edge.arguments().size(); i++)
                    arguments
                            .computeIfAbsent(edge.target().parameters().get(i), _ -> new ArrayList<>())
                            .add(edge.arguments().get(i));
            }
        }
    }

    /** NaN counts too, since it stands for an operand that was missing. */
    boolean includes(Instr value) {
        return includes(value, new HashSet<>());
    }

    private boolean includes(Instr value, Set<Instr> seen) {
        if (value.rep() == Rep.I32 || value.rep() == Rep.I64 || value.op() instanceof Op.Poison) return true;
        if (value.constant() instanceof Constant.Num(double x))
            return Double.isNaN(x) || Flow.number(x).isSafeInteger();
        if (!seen.add(value)) return true;
        List<Instr> sources = keepsWhole(value) ? value.operands() : arguments.get(value);
        return sources != null
                && seen.size() <= MOST_VALUES_SEEN
                && sources.stream().allMatch(source -> includes(source, seen));
    }

    /** A product is left out, since it is often too large. */
    private static boolean keepsWhole(Instr value) {
        return Stream.of(
                        MachineOp.ADD,
                        MachineOp.SUBTRACT,
                        MachineOp.REMAINDER,
                        MachineOp.CONVERT,
                        MachineOp.BOX,
                        MachineOp.UNBOX)
                .anyMatch(value::is);
    }
}
