package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.transform.Splice;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Inlines small functions, the copy of a library function that serves only this site, and functions whose
 * inlining may let an object be split. What is merely faster inlined is left to the back end's compiler.
 */
public final class Inliner {
    private static final int NO_LARGER_THAN_A_CALL = 3;
    private static final int ALWAYS = 8;
    private static final int WHEN_HOT = 30;
    private static final int IN_A_LOOP = 90;
    private static final int FOR_AN_OBJECT = 160;
    private static final int FOR_A_COPY = 400;
    private static final int LARGEST_CALLER = 4000;
    /** Untyped code calls a helper for nearly every operation, and would grow tenfold if all were inlined. */
    private static final int MOST_HELPERS_OUTSIDE_LOOPS = 8;

    /** @param warmCost the part of the cost that is not in cold blocks */
    private record Candidate(IrFunction function, int cost, int warmCost, boolean returnsNew) {}

    private final Program program;
    private final Map<String, Integer> callCounts = new HashMap<>();
    private final Map<String, Candidate> candidates = new HashMap<>();

    public Inliner(Program program) {
        this.program = program;
        for (IrFunction function : program.functions().values()) {
            function.forEachInstr(instr -> {
                if (instr.op() instanceof Op.CallDirect(String callee)) callCounts.merge(callee, 1, Integer::sum);
            });
        }
    }

    /** The function is optimised, and may be inlined from now on. */
    public void offer(IrFunction function) {
        Header header = function.header();
        boolean returns =
                function.blocks().stream().anyMatch(block -> block.terminator().op() instanceof Op.Return);
        if (!returns || header.has(Header.Trait.COLD) || header.has(Header.Trait.FALLBACK)) return;
        if (header.staysApart()) return;
        int cost = cost(function.blocks());
        if (cost > FOR_A_COPY || CallGraph.callees(function).contains(function.name())) return;
        Cfg cfg = new Cfg(function);
        BitSet cold = new Bias(program).coldBlocks(cfg);
        boolean loops = !cfg.blocksInLoops().isEmpty();
        int warmCost = loops
                ? cost
                : cost(function.blocks().stream()
                        .filter(block -> !cold.get(block.id()))
                        .toList());
        candidates.put(function.name(), new Candidate(function, cost, warmCost, returnsNew(function)));
    }

    /** Whether a lone instance is one that any caller may want to inline. */
    public boolean isSmall(String function) {
        Candidate candidate = candidates.get(function);
        return candidate != null
                && (candidate.cost() <= WHEN_HOT
                        || candidate.function().header().has(Header.Trait.INLINE));
    }

    public boolean run(IrFunction caller) {
        return inline(caller, false);
    }

    public boolean runOnRemovable(IrFunction caller) {
        return inline(caller, true);
    }

    private boolean inline(IrFunction caller, boolean removable) {
        Cfg cfg = new Cfg(caller);
        BitSet inLoops = cfg.blocksInLoops();
        BitSet cold = new Bias(program).coldBlocks(cfg);
        boolean runsOften = Stream.of(Header.Trait.RUNS_ONCE, Header.Trait.COLD, Header.Trait.FALLBACK)
                .noneMatch(caller.header()::has);
        int room = LARGEST_CALLER - cost(caller.blocks());
        boolean isCrowded =
                !caller.header().has(Header.Trait.LIBRARY) && countHelperCalls(caller) > MOST_HELPERS_OUTSIDE_LOOPS;

        boolean changed = false;
        // Loops come first, to get what room there is.
        for (Block block : caller.blocks().stream()
                .sorted(Comparator.comparing(block -> !inLoops.get(block.id())))
                .toList()) {
            boolean fails = block.terminator().op() instanceof Op.Unreachable;
            // From the end, so that each split moves only what lies between two calls.
            for (int i = block.instrs().size() - 1; i >= 0; i--) {
                Instr call = block.instrs().get(i);
                Candidate callee = call.op() instanceof Op.CallDirect(String name) ? candidates.get(name) : null;
                if (callee == null || callee.function().equals(caller) || isRemovable(callee) != removable) continue;
                boolean inLoop = inLoops.get(block.id());
                if (fails || caller.header().has(Header.Trait.COMPACT) || isCompactHost(callee)) {
                    if (callee.cost() > NO_LARGER_THAN_A_CALL && !isOnlyCall(caller, callee)) continue;
                } else if (isHelper(callee) && (cold.get(block.id()) || (isCrowded && !inLoop))) {
                    continue;
                } else if (callee.cost() > ALWAYS && !isEntryOf(caller, callee)) {
                    boolean gains = (inLoop && !cold.get(block.id()) && suitsLoop(callee))
                            || paysOff(call, callee, inLoop || runsOften, !inLoops.isEmpty());
                    if (callee.cost() > room || !gains) continue;
                }
                Splice.inline(caller, block, i, callee.function(), call.operands());
                room -= callee.cost();
                changed = true;
            }
        }
        if (changed) Cfg.tidy(caller);
        return changed;
    }

    /** A built-in's lone instance seldom has another caller, and inside its entry it need not be given an array of the rest. */
    private static boolean isEntryOf(IrFunction caller, Candidate callee) {
        return caller.name().equals(callee.function().name() + "#call")
                && callee.function().header().has(Header.Trait.LIBRARY);
    }

    /** It may be a wrong guess, as a stream's {@code push} is for an array's. */
    private static boolean isCompactHost(Candidate callee) {
        Header header = callee.function().header();
        return header.has(Header.Trait.COMPACT) && header.has(Header.Trait.HOST);
    }

    /** Nothing is left of a compact function that is inlined into its only caller. */
    private boolean isOnlyCall(IrFunction caller, Candidate callee) {
        Header header = callee.function().header();
        if (!header.has(Header.Trait.COMPACT) || !caller.header().has(Header.Trait.COMPACT)) return false;
        return header.has(Header.Trait.LIBRARY)
                ? isEntryOf(caller, callee)
                : callCounts.getOrDefault(header.name(), 0) == 1;
    }

    /** Inside a loop its tests may be hoisted, or shared with the caller's. */
    private static boolean suitsLoop(Candidate callee) {
        return callee.warmCost() <= IN_A_LOOP && !callee.function().header().isPlain();
    }

    private int countHelperCalls(IrFunction caller) {
        int count = 0;
        for (Block block : caller.blocks()) {
            for (Instr instr : block.instrs()) {
                if (instr.op() instanceof Op.CallDirect(String name)
                        && candidates.get(name) instanceof Candidate callee
                        && isHelper(callee)) count++;
            }
        }
        return count;
    }

    /** Whether it is the generic code for an operation, which knows nothing of its caller. */
    private static boolean isHelper(Candidate callee) {
        Header header = callee.function().header();
        return header.has(Header.Trait.OPAQUE) && !header.has(Header.Trait.INLINE) && callee.cost() > ALWAYS;
    }

    private boolean isRemovable(Candidate callee) {
        return Objects.requireNonNull(program.functions().get(callee.function().name()))
                .header()
                .has(Header.Trait.REMOVABLE);
    }

    private static boolean paysOff(Instr call, Candidate callee, boolean isHot, boolean callerLoops) {
        Header header = callee.function().header();
        if (isHot && (header.has(Header.Trait.INLINE) || header.has(Header.Trait.COPY) || callee.cost() <= WHEN_HOT))
            return true;
        // The library's lone instances hand their objects to generic code, where nothing can be split.
        boolean isSpecialised = !header.has(Header.Trait.LIBRARY) || header.has(Header.Trait.COPY);
        boolean passesObject =
                callee.returnsNew() || call.operands().stream().anyMatch(operand -> operand.op() instanceof Op.New);
        return isSpecialised && passesObject && (isHot || callerLoops) && callee.cost() <= FOR_AN_OBJECT;
    }

    private static boolean returnsNew(IrFunction function) {
        return function.blocks().stream()
                .map(Block::terminator)
                .filter(last -> last.op() instanceof Op.Return)
                .allMatch(last -> !last.operands().isEmpty() && last.operand(0).op() instanceof Op.New);
    }

    /** Roughly how many machine instructions it comes to. */
    private static int cost(List<Block> blocks) {
        int cost = 0;
        for (Block block : blocks) {
            for (Instr instr : block.instrs()) {
                cost += switch (instr.op()) {
                    case Op.Const _, Op.Poison _, Op.Jump _, Op.Return _, Op.Unreachable _, Op.StructId _ -> 0;
                    case Op.CallDirect _, Op.New _ -> 3;
                    case Op.Machine(MachineOp op) -> op == MachineOp.LIKELY || op == MachineOp.NOT ? 0 : 1;
                    default -> 1;
                };
            }
        }
        return cost;
    }
}
