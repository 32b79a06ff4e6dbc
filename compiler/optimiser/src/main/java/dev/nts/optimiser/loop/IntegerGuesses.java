package dev.nts.optimiser.loop;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Cursor;
import dev.nts.ir.transform.Splice;
import dev.nts.optimiser.pass.Bias;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the floating-point arithmetic in a loop that is probably on integers: it starts from nothing else, or ends
 * in an index or a bitwise operator. Each such operation gets a tested path in integers. By itself that is slower,
 * but in the fast copy of the loop the conversions between those paths cancel.
 */
final class IntegerGuesses {
    private static final Set<MachineOp> ARITHMETIC =
            EnumSet.of(MachineOp.ADD, MachineOp.SUBTRACT, MachineOp.MULTIPLY, MachineOp.REMAINDER);
    private static final Set<MachineOp> COMPARISONS =
            EnumSet.of(MachineOp.LESS, MachineOp.LESS_OR_EQUAL, MachineOp.EQUAL);

    /** A larger factor is a hash's or a random generator's, whose products are meant to be rounded. */
    private static final double LARGEST_FACTOR = 1 << 21;

    private static final double HALF_RANGE = 0x1p52;
    private static final int MOST_STEPS_BACK = 8;

    private final IrFunction function;
    private final Loop loop;
    private final Bias bias;
    /** For each boxed parameter, what the likely edges pass. */
    private final Map<Instr, List<Instr>> boxes = new HashMap<>();

    private final Map<Instr, List<Instr>> sources = new LinkedHashMap<>();
    private final Set<Instr> guessed = new HashSet<>();
    private final List<Instr> tests = new ArrayList<>();

    /** @param entries the blocks that lead to the header */
    IntegerGuesses(
            IrFunction function, Loop loop, List<Block> warm, List<Block> entries, Bias bias, WholeNumbers whole) {
        this.function = function;
        this.loop = loop;
        this.bias = bias;
        warm.forEach(this::findSources);
        if (sources.isEmpty()) return;
        entries.stream().filter(block -> !loop.blocks().contains(block)).forEach(this::addArguments);
        Set<Instr> possible = largestSet(leaf -> !isFractional(leaf));
        guessed.addAll(largestSet(leaf -> whole.includes(likelySource(leaf))));
        List<Instr> instrs =
                warm.stream().flatMap(block -> block.instrs().stream()).toList();
        for (Instr instr : instrs) {
            if (instr.is(MachineOp.TRUNCATE) || instr.is(MachineOp.WRAP_TO_I32)) addSlice(instr.operand(0), possible);
        }
        for (Instr instr : instrs) {
            if (!isOneOf(instr, COMPARISONS)) continue;
            List<Instr> sides = instr.operands();
            boolean boundsGuess = sides.stream().anyMatch(guessed::contains)
                    && sides.stream().allMatch(each -> guessed.contains(each) || isLikelyBound(each));
            if (boundsGuess || sides.stream().allMatch(whole::includes)) guessed.add(instr);
        }
        guessed.removeIf(instr -> instr.op() instanceof Op.Parameter);
    }

    int count() {
        return guessed.size();
    }

    /** Gives the conditions of the tests that it adds. */
    List<Instr> insert() {
        for (Block block : List.copyOf(loop.blocks())) {
            for (int i = block.instrs().size() - 1; i >= 0; i--) {
                if (guessed.contains(block.instrs().get(i))) addPath(block, i);
            }
        }
        return tests;
    }

    private void findSources(Block block) {
        for (Instr parameter : block.parameters()) {
            if (parameter.rep() == Rep.F64) sources.computeIfAbsent(parameter, _ -> new ArrayList<>());
        }
        for (Instr instr : block.instrs()) {
            if (isExtreme(instr) || (isOneOf(instr, ARITHMETIC) && !hasLargeFactor(instr)))
                sources.put(instr, instr.operands());
        }
        addArguments(block);
    }

    private void addArguments(Block source) {
        int unlikely = loop.blocks().contains(source) ? bias.unlikelyEdge(source) : -1;
        for (int i = 0; i < source.edges().size(); i++) {
            Edge edge = source.edges().get(i);
            if (i != unlikely && loop.blocks().contains(edge.target())) addArguments(edge);
        }
    }

    private void addArguments(Edge edge) {
        for (int i = 0; i < edge.arguments().size(); i++) {
            Instr parameter = edge.target().parameters().get(i);
            if (parameter.rep() != Rep.F64 && parameter.rep() != Rep.VALUE) continue;
            (parameter.rep() == Rep.F64 ? sources : boxes)
                    .computeIfAbsent(parameter, _ -> new ArrayList<>())
                    .add(edge.arguments().get(i));
        }
    }

    /** The most values that come only from each other and from leaves that pass the test. */
    private Set<Instr> largestSet(Predicate<Instr> isGoodLeaf) {
        Set<Instr> set = new LinkedHashSet<>(sources.keySet());
        Predicate<Instr> isGood = value -> sources.containsKey(value) ? set.contains(value) : isGoodLeaf.test(value);
        boolean shrank = true;
        while (shrank)
            shrank = set.removeIf(
                    value -> !sources.getOrDefault(value, List.of()).stream().allMatch(isGood));
        return set;
    }

    /** Looks through boxes, and through the merges that have only one likely path. */
    private Instr likelySource(Instr value) {
        Instr source = value;
        for (int step = 0; step < MOST_STEPS_BACK; step++) {
            List<Instr> before = source.is(MachineOp.BOX) || source.is(MachineOp.UNBOX)
                    ? source.operands()
                    : source.op() instanceof Op.Parameter ? boxes.getOrDefault(source, sources.get(source)) : null;
            if (before == null || before.size() != 1) break;
            source = before.getFirst();
        }
        return source;
    }

    private void addSlice(Instr value, Set<Instr> possible) {
        if (possible.contains(value) && guessed.add(value))
            sources.getOrDefault(value, List.of()).forEach(source -> addSlice(source, possible));
    }

    private boolean isLikelyBound(Instr value) {
        return !sources.containsKey(value) && !isFractional(value);
    }

    private static boolean isOneOf(Instr instr, Set<MachineOp> ops) {
        return instr.op() instanceof Op.Machine(MachineOp op)
                && ops.contains(op)
                && instr.operand(0).rep() == Rep.F64;
    }

    private static boolean isExtreme(Instr instr) {
        return calls(instr, "min") || calls(instr, "max");
    }

    private static boolean calls(Instr instr, String name) {
        return instr.op() instanceof Op.CallKernel(KernelFunction kernel)
                && kernel.name().equals(name);
    }

    private static boolean hasLargeFactor(Instr instr) {
        return instr.is(MachineOp.MULTIPLY)
                && instr.operands().stream()
                        .anyMatch(each ->
                                each.constant() instanceof Constant.Num(double x) && Math.abs(x) > LARGEST_FACTOR);
    }

    private static boolean isInteger(Instr leaf) {
        return leaf.is(MachineOp.CONVERT)
                || (leaf.constant() instanceof Constant.Num(double x)
                        && Flow.number(x).isSafeInteger());
    }

    /** Whether it shows signs of not being a small integer. Of the kernel's functions, most give fractions. */
    private static boolean isFractional(Instr leaf) {
        if (leaf.constant() != null) return !isInteger(leaf);
        if (leaf.op() instanceof Op.CallKernel(KernelFunction kernel))
            return !Set.of("floor", "ceil", "trunc", "round", "min", "max", "abs")
                    .contains(kernel.name());
        return leaf.is(MachineOp.DIVIDE)
                || hasLargeFactor(leaf)
                || (isOneOf(leaf, ARITHMETIC)
                        && leaf.operands().stream()
                                .anyMatch(each ->
                                        each.is(MachineOp.DIVIDE) || (each.constant() != null && !isInteger(each))));
    }

    /** The instruction lives on as the parameter that merges the two paths. */
    private void addPath(Block block, int index) {
        Instr instr = block.instrs().get(index);
        int firstNew = function.blocks().size();
        Block rest = Splice.split(function, block, index + 1);
        block.instrs().removeLast();
        Cursor slow = Cursor.inNewBlock(function).from(instr.origin());
        slow.block().setHandler(block.handler());
        slow.jump(Edge.to(rest, slow.add(instr.op(), instr.rep(), instr.operand(0), instr.operand(1))));
        new Path(new Cursor(function, block, instr.origin()), Edge.to(slow.block())).compute(instr, rest);
        instr.become(new Op.Parameter(), List.of());
        rest.parameters().add(instr);
        loop.blocks()
                .addAll(function.blocks().subList(firstNew, function.blocks().size()));
    }

    /** One operation in integers. */
    private final class Path {
        private final Edge failure;
        private Cursor at;

        Path(Cursor at, Edge failure) {
            this.at = at;
            this.failure = failure;
        }

        void compute(Instr instr, Block rest) {
            Instr a = integer(instr.operand(0));
            Instr b = integer(instr.operand(1));
            if (instr.op() instanceof Op.Machine(MachineOp op)) operate(instr, op, a, b, rest);
            else
                choose(
                        calls(instr, "min") ? List.of(a, b) : List.of(b, a),
                        at.machine(MachineOp.LESS, Rep.BOOL, a, b),
                        rest);
        }

        private void choose(List<Instr> results, Instr takesFirst, Block rest) {
            for (Instr result : results)
                at.block().edges().add(Edge.to(rest, at.machine(MachineOp.CONVERT, Rep.F64, result)));
            at.add(new Op.Branch(), Rep.NONE, takesFirst);
        }

        private void operate(Instr instr, MachineOp op, Instr a, Instr b, Block rest) {
            if (op == MachineOp.MULTIPLY) List.of(a, b).forEach(this::requireInt32);
            // Only a negative dividend gives -0.
            if (op == MachineOp.REMAINDER)
                List.of(isAtLeast(a, 0), isAtLeast(b, 1)).forEach(this::require);
            Instr result = at.machine(op, instr.rep() == Rep.BOOL ? Rep.BOOL : Rep.I64, a, b);
            if (op == MachineOp.MULTIPLY) requireNoMinusZero(result, a, b);
            if (ARITHMETIC.contains(op) && op != MachineOp.REMAINDER) requireExact(result);
            Instr value = instr.rep() == Rep.BOOL ? result : at.machine(MachineOp.CONVERT, Rep.F64, result);
            at.jump(Edge.to(rest, value));
        }

        private Instr integer(Instr value) {
            if (value.is(MachineOp.UNBOX)) {
                require(at.machine(MachineOp.IS_INT32, Rep.BOOL, value.operand(0)));
                return at.machine(MachineOp.CONVERT, Rep.I64, at.machine(MachineOp.UNBOX, Rep.I32, value.operand(0)));
            }
            require(at.machine(MachineOp.IS_INTEGER, Rep.BOOL, value));
            return at.machine(MachineOp.TRUNCATE, Rep.I64, value);
        }

        private void requireInt32(Instr value) {
            Instr low = at.machine(MachineOp.WRAP_TO_I32, Rep.I32, value);
            require(at.machine(MachineOp.EQUAL, Rep.BOOL, at.machine(MachineOp.CONVERT, Rep.I64, low), value));
        }

        private void requireNoMinusZero(Instr product, Instr a, Instr b) {
            Instr isZero = at.machine(MachineOp.EQUAL, Rep.BOOL, product, at.number(0, Rep.I64));
            Instr areNatural = isAtLeast(at.machine(MachineOp.OR, Rep.I64, a, b), 0);
            require(at.machine(MachineOp.OR, Rep.BOOL, areNatural, at.machine(MachineOp.NOT, Rep.BOOL, isZero)));
        }

        private void requireExact(Instr value) {
            Instr shifted = at.machine(MachineOp.ADD, Rep.I64, value, at.number(HALF_RANGE, Rep.I64));
            require(at.machine(MachineOp.LESS_UNSIGNED, Rep.BOOL, shifted, at.number(2 * HALF_RANGE, Rep.I64)));
        }

        private Instr isAtLeast(Instr value, int least) {
            return at.machine(MachineOp.LESS_OR_EQUAL, Rep.BOOL, at.number(least, Rep.I64), value);
        }

        private void require(Instr condition) {
            Block tested = at.block();
            at = at.require(condition, failure);
            tests.add(tested.terminator().operand(0));
        }
    }
}
