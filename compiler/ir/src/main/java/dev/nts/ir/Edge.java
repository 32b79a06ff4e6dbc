package dev.nts.ir;

import java.util.ArrayList;
import java.util.List;

/** A jump to a block, with a mutable list of one argument for each of the block's parameters. */
public record Edge(Block target, List<Instr> arguments) {
    public Edge {
        arguments = new ArrayList<>(arguments);
    }

    public static Edge to(Block target, Instr... arguments) {
        return new Edge(target, List.of(arguments));
    }
}
