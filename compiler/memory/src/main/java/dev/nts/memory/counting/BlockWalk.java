package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes a function's holdings through one block. A loaded value is borrowed, and gets a count only just before
 * something that may end its loan. A count that is no longer needed moves to whatever would have taken a new one.
 */
final class BlockWalk {
    /** Hears what the block becomes. While the holdings are being found, only its ways out matter. */
    interface Listener {
        /** Comes before the instruction is kept. The holdings are those with which it would throw. */
        void mayThrow(Instr instr, Holdings holdings);

        /** The terminator has been given the counts that it takes, and is left to the listener. */
        void end(Instr terminator, Holdings holdings);

        default void keep(Instr instr) {}

        default void retain(Instr value, Origin origin) {}

        default void release(Instr value, Origin origin) {}

        /** Keeps a store, and releases what it replaces. */
        default void overwrite(Instr store) {}
    }

    /** What the walks of one function share. */
    record Context(
            IrFunction function,
            Conventions conventions,
            Overwrites overwrites,
            CountedValues values,
            Liveness liveness) {}

    private final Context context;
    private final Block block;
    private final Holdings holdings;
    private final Listener listener;
    private final List<Instr> instrs;
    private final Map<Instr, Integer> lastUses = new HashMap<>();
    /** A value is needed if the instruction at this index, or a later one, uses it. */
    private int position;

    private Origin origin;

    BlockWalk(Context context, Block block, Holdings atStart, Listener listener) {
        this.context = context;
        this.block = block;
        this.listener = listener;
        holdings = atStart.copy();
        instrs = List.copyOf(block.instrs());
        origin = instrs.getFirst().origin();
        for (int i = 0; i < instrs.size(); i++) {
            for (Instr operand : instrs.get(i).operands()) lastUses.put(operand, i);
        }
        for (Edge edge : block.edges()) edge.arguments().forEach(argument -> lastUses.put(argument, instrs.size()));
    }

    void run() {
        block.parameters().forEach(this::dropIfDone);
        for (Instr instr : instrs) {
            origin = instr.origin();
            if (instr.op() instanceof Op.Terminator) terminate(instr);
            else if (Conventions.isStore(instr)) store(instr);
            else compute(instr);
        }
    }

    private void terminate(Instr terminator) {
        for (int i = 0; i < terminator.operands().size(); i++) {
            Instr value = terminator.operand(i);
            if (!takes(terminator, i)) continue;
            // A handler may still need it, or what it lends.
            boolean goesOn = terminator.op() instanceof Op.Throw && block.handler() != null;
            if (goesOn || !holdings.owned().remove(value)) listener.retain(value, origin);
        }
        listener.end(terminator, holdings);
    }

    private void compute(Instr instr) {
        // A callee uses its arguments while it stores. The kernel's replaceSlots leaves the store to its caller.
        boolean usesOperandsMeanwhile = !Conventions.isKernelCall(instr, Preparation.REPLACE_SLOTS.name());
        endLoans(instr, usesOperandsMeanwhile ? position : position + 1);
        for (int i = 0; i < instr.operands().size(); i++) {
            if (takes(instr, i)) pass(instr, instr.operand(i));
        }
        if (context.conventions().mayThrow(instr)) listener.mayThrow(instr, holdings);
        listener.keep(instr);
        position++;
        // The back ends make no test for an exception after a call that cannot return.
        if (instrs.get(position).op() instanceof Op.Unreachable) return;
        if (context.values().includes(instr)) hold(instr);
        instr.operands().forEach(this::dropIfDone);
        dropIfDone(instr);
    }

    private boolean takes(Instr instr, int operand) {
        return context.conventions().takes(instr, operand) && context.values().includes(instr.operand(operand));
    }

    private void pass(Instr call, Instr value) {
        boolean isSpare = isSoleUse(call, value) && !isNeeded(value, position + 1) && !holdings.isLender(value);
        if (!isSpare || !holdings.owned().remove(value)) listener.retain(value, origin);
    }

    private static boolean isSoleUse(Instr instr, Instr value) {
        return instr.operands().indexOf(value) == instr.operands().lastIndexOf(value);
    }

    private void hold(Instr result) {
        if (Conventions.givesCount(result)) {
            holdings.owned().add(result);
            return;
        }
        Loan loan = loanAt(result.op(), result.operands());
        if (holdings.canBorrow(loan) && !context.values().needsOwnCount(result)) {
            holdings.borrowed().put(result, loan);
        } else {
            listener.retain(result, origin);
            holdings.owned().add(result);
        }
    }

    /** Of what this load finds. Its first operand, if it has any, is the object. */
    private Loan loanAt(Op load, List<Instr> operands) {
        Loan ofObject = operands.isEmpty() ? Loan.LASTING : holdings.loanOf(operands.getFirst());
        return ofObject.through(context.overwrites().underlying(load));
    }

    private void store(Instr store) {
        endLoans(store, position + 1);
        Instr value = store.operands().getLast();
        if (context.values().includes(value) && !moveInto(store, value)) listener.retain(value, origin);
        if (context.overwrites().initialises(context.function(), store)) listener.keep(store);
        else listener.overwrite(store);
        position++;
        store.operands().forEach(this::dropIfDone);
    }

    /** Gives the function's count to the place, from which it then borrows the value. Tells whether it could. */
    private boolean moveInto(Instr store, Instr value) {
        if (!holdings.owned().contains(value)) return false;
        List<Instr> place = store.operands().subList(0, store.operands().size() - 1);
        Loan loan = loanAt(Overwrites.loadOf(store.op()), place);
        if (loan.lenders().contains(value)) return false;
        if (isNeeded(value, position + 1) || holdings.isLender(value)) {
            boolean unlinksObject =
                    !place.isEmpty() && holdings.loanOf(place.getFirst()).isEndedBy(overwrittenBy(store));
            if (unlinksObject || !holdings.canBorrow(loan) || context.values().needsOwnCount(value)) return false;
            holdings.borrowed().replaceAll((_, other) -> other.replacing(value, loan));
            holdings.borrowed().put(value, loan);
        }
        return holdings.owned().remove(value);
    }

    private BitSet overwrittenBy(Instr instr) {
        return context.overwrites().of(context.function(), instr);
    }

    /** Takes a count of each value whose loan the instruction may end, and that is needed from this index on. */
    private void endLoans(Instr instr, int neededFrom) {
        if (holdings.borrowed().isEmpty()) return;
        BitSet overwritten = overwrittenBy(instr);
        if (overwritten.isEmpty()) return;
        List<Instr> ended = holdings.borrowed().entrySet().stream()
                .filter(entry -> entry.getValue().isEndedBy(overwritten) && isNeeded(entry.getKey(), neededFrom))
                .map(Map.Entry::getKey)
                .toList();
        for (Instr value : ended) {
            listener.retain(value, origin);
            holdings.owned().add(value);
            endLoan(value);
        }
    }

    private void endLoan(Instr value) {
        Loan loan = holdings.borrowed().remove(value);
        if (loan != null) loan.lenders().stream().sorted(Holdings.BY_ID).forEach(this::dropIfDone);
    }

    private void dropIfDone(Instr value) {
        if (!context.values().includes(value) || isNeeded(value, position)) return;
        if (!holdings.owned().contains(value)) {
            endLoan(value);
        } else if (!holdings.isLender(value)) {
            holdings.owned().remove(value);
            listener.release(value, origin);
        }
    }

    private boolean isNeeded(Instr value, int from) {
        return lastUses.getOrDefault(value, -1) >= from || context.liveness().isLiveOut(block, value);
    }
}
