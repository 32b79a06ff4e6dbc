package dev.nts.optimiser.assume;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who uses each value of a function, and what each block parameter is given. */
final class Uses {
    private final Map<Instr, List<Instr>> users = new HashMap<>();
    private final Map<Instr, List<Instr>> arguments = new HashMap<>();

    Uses(IrFunction function) {
        for (Block block : function.blocks()) {
            block.instrs().forEach(instr -> instr.operands().forEach(operand -> add(users, operand, instr)));
            for (Edge edge : block.edges()) {
                for (int i = 0; i < edge.arguments().size(); i++) {
                    add(
                            users,
                            edge.arguments().get(i),
                            edge.target().parameters().get(i));
                    add(
                            arguments,
                            edge.target().parameters().get(i),
                            edge.arguments().get(i));
                }
            }
        }
    }

    /** A block parameter counts as a user of its arguments. */
    List<Instr> of(Instr value) {
        return users.getOrDefault(value, List.of());
    }

    List<Instr> argumentsOf(Instr parameter) {
        return arguments.getOrDefault(parameter, List.of());
    }

    private static void add(Map<Instr, List<Instr>> map, Instr key, Instr value) {
        map.computeIfAbsent(key, _ -> new ArrayList<>()).add(value);
    }
}
