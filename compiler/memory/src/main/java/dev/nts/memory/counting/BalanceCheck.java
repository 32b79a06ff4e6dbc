package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.memory.HeapReferences;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Checks a function's counts on every path, those of exceptions included. It reads only the finished code and the
 * conventions, and none of what {@link CountInserter} reasoned.
 *
 * <ul>
 *   <li>No count is given up that the function does not have.
 *   <li>All the ways into a block have the same counts.
 *   <li>None is left when the function returns or an exception leaves it, and its locals have been emptied.
 *   <li>A store that follows a load of its place takes over the count of what was there.
 * </ul>
 */
final class BalanceCheck {
    /** A count that does not balance. */
    static final class Imbalance extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Imbalance(String message) {
            super(message);
        }
    }

    private final IrFunction function;
    private final Conventions conventions;
    private final Set<Instr> ownedParameters;
    private final HeapReferences references;
    private final Map<Block, Counts> atStart = new HashMap<>();

    /** @param emptiedLocals those whose counts the function has taken out */
    private record Counts(Map<Instr, Integer> values, Set<Integer> emptiedLocals) {
        Counts copy() {
            return new Counts(new HashMap<>(values), new HashSet<>(emptiedLocals));
        }
    }

    BalanceCheck(IrFunction function, Conventions conventions, Set<Instr> ownedParameters) {
        this.function = function;
        this.conventions = conventions;
        this.ownedParameters = ownedParameters;
        references = new HeapReferences(function);
    }

    void run() {
        Counts atEntry = new Counts(new HashMap<>(), new HashSet<>());
        List<Instr> parameters = function.entry().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (conventions.ownsParameter(function.name(), i)) gain(atEntry, parameters.get(i));
        }
        atStart.put(function.entry(), atEntry);
        for (Block block : Cfg.reversePostorder(function)) {
            Counts counts = Objects.requireNonNull(atStart.get(block)).copy();
            for (int i = 0; i < block.instrs().size(); i++) visit(block, i, counts);
            block.edges().forEach(edge -> follow(edge, counts.copy(), block.terminator()));
        }
    }

    private void visit(Block block, int index, Counts counts) {
        Instr instr = block.instrs().get(index);
        if (instr.op() instanceof Op.Retain) gain(counts, instr.operand(0));
        if (instr.op() instanceof Op.Release) release(counts, instr);
        for (int i = 0; i < instr.operands().size(); i++) {
            if (conventions.takes(instr, i)) lose(counts, instr.operand(i), instr);
        }
        if (isReplacement(block.instrs(), index)) gain(counts, block.instrs().get(index - 1));
        if (conventions.mayThrow(instr) && block.handler() instanceof Block handler)
            follow(Edge.to(handler), counts.copy(), instr);
        else if (conventions.mayThrow(instr) || instr.op() instanceof Op.Return) leave(counts, instr);
        if (Conventions.givesCount(instr)) gain(counts, instr);
    }

    /** A load, a store to the same place, and the release of what was loaded. */
    private static boolean isReplacement(List<Instr> instrs, int index) {
        Instr store = instrs.get(index);
        if (index == 0 || !Conventions.isStore(store)) return false;
        Instr load = instrs.get(index - 1);
        Instr next = instrs.get(index + 1);
        return load.op().equals(Overwrites.loadOf(store.op()))
                && load.operands()
                        .equals(store.operands().subList(0, load.operands().size()))
                && next.op() instanceof Op.Release
                && next.operand(0).equals(load);
    }

    private void release(Counts counts, Instr release) {
        Instr value = release.operand(0);
        boolean emptiesLocal = !counts.values().containsKey(value)
                && value.op() instanceof Op.LoadLocal(int index)
                && counts.emptiedLocals().add(index);
        if (!emptiesLocal) lose(counts, value, release);
    }

    private void gain(Counts counts, Instr value) {
        if (references.includes(value)) counts.values().merge(value, 1, Integer::sum);
    }

    private void lose(Counts counts, Instr value, Instr at) {
        if (!references.includes(value)) return;
        if (!counts.values().containsKey(value)) throw fault(at, "gives up a count of " + value + " that it lacks");
        counts.values().merge(value, -1, (count, change) -> count == 1 ? null : count + change);
    }

    private void follow(Edge edge, Counts counts, Instr at) {
        List<Instr> parameters = edge.target().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (ownedParameters.contains(parameters.get(i)))
                lose(counts, edge.arguments().get(i), at);
        }
        parameters.stream().filter(ownedParameters::contains).forEach(parameter -> gain(counts, parameter));
        Counts known = atStart.putIfAbsent(edge.target(), counts);
        if (known != null && !known.equals(counts))
            throw fault(at, "gets to " + edge.target() + " with " + counts + ", and another way with " + known);
    }

    private void leave(Counts counts, Instr at) {
        if (!counts.values().isEmpty()) throw fault(at, "leaves with counts of " + counts.values());
        if (counts.emptiedLocals().size() != Collections.frequency(function.locals(), Rep.VALUE))
            throw fault(at, "leaves with counts in its locals");
    }

    private Imbalance fault(Instr at, String problem) {
        return new Imbalance(
                "in %s at %s: %s (%s) %s".formatted(function.name(), at.origin().place(), at, at.op(), problem));
    }
}
