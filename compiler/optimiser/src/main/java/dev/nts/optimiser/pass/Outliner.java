package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Program;
import dev.nts.optimiser.link.StaticValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;

/**
 * Makes a function of each run of instructions that compact functions repeat, such as reading a method and calling it, or
 * allocating a closure and filling it in. The runs that save most are taken first. It comes after {@link Throwing}, since
 * much of the saving is in tests for an exception.
 */
public final class Outliner {
    private static final int LONGEST_RUN = 8;
    /** More would be passed on the stack. */
    private static final int MOST_PARAMETERS = 6;

    // Roughly, in bytes of x86-64.
    private static final int CALL = 6;
    private static final int OPERAND = 4;
    private static final int TEST_FOR_EXCEPTION = 13;
    private static final int ALLOCATION = 18;
    private static final int PROLOGUE = 24;

    private final Program program;
    private final Map<List<Object>, List<Run>> runs = new LinkedHashMap<>();
    private final Set<Instr> taken = new HashSet<>();

    private Outliner(Program program) {
        this.program = program;
    }

    public static void run(Program program) {
        Outliner outliner = new Outliner(program);
        for (IrFunction function : new TreeMap<>(program.functions()).values()) {
            Header header = function.header();
            if (header.has(Header.Trait.EXTERNAL)) continue;
            if (header.has(Header.Trait.COMPACT) || header.has(Header.Trait.COLD)) outliner.collect(function);
        }
        outliner.takeBestFirst();
    }

    private void collect(IrFunction function) {
        int[] uses = new int[function.valueCount()];
        function.replaceUses(used -> {
            uses[used.id()]++;
            return used;
        });
        for (Block block : function.blocks()) {
            List<Instr> instrs =
                    block.instrs().stream().filter(instr -> !instr.isLiteral()).toList();
            for (int start = 0; start < instrs.size(); start++) {
                for (int end = start + 1; end - start <= LONGEST_RUN && Run.mayHold(instrs.get(end - 1)); end++) {
                    Run run = end - start < 2 ? null : Run.of(function, block, instrs.subList(start, end), uses);
                    if (run != null)
                        runs.computeIfAbsent(run.pattern(), _ -> new ArrayList<>())
                                .add(run);
                }
            }
        }
    }

    /** Taking one pattern spoils runs of others, so a pattern's saving is worked out afresh when its turn comes. */
    private void takeBestFirst() {
        record Offer(List<Run> runs, int saving) {}
        PriorityQueue<Offer> offers = new PriorityQueue<>(Comparator.comparingInt(offer -> -offer.saving()));
        for (List<Run> alike : runs.values()) {
            if (alike.size() > 1) offers.add(new Offer(alike, saving(alike)));
        }
        while (!offers.isEmpty() && offers.peek().saving() > 0) {
            Offer offer = offers.remove();
            List<Run> left = available(offer.runs());
            if (left.size() == offer.runs().size()) take(left);
            else if (left.size() > 1) offers.add(new Offer(left, saving(left)));
        }
    }

    /** Those that overlap neither what is taken nor each other. */
    private List<Run> available(List<Run> alike) {
        List<Run> left = new ArrayList<>();
        for (Run run : alike) {
            boolean overlaps = !left.isEmpty()
                    && left.getLast().instrs().contains(run.instrs().getFirst());
            if (!overlaps && run.instrs().stream().noneMatch(taken::contains)) left.add(run);
        }
        return left;
    }

    private int saving(List<Run> alike) {
        int parameters = Run.varyingInputs(alike).size();
        if (parameters > MOST_PARAMETERS) return 0;
        List<Instr> instrs = alike.getFirst().instrs();
        int inPlace = instrs.stream().mapToInt(this::size).sum();
        int asCall = CALL + OPERAND * parameters + (instrs.stream().anyMatch(this::mayThrow) ? TEST_FOR_EXCEPTION : 0);
        return alike.size() * (inPlace - asCall) - inPlace - PROLOGUE;
    }

    private int size(Instr instr) {
        int operands = OPERAND * instr.operands().size();
        return switch (instr.op()) {
            case Op.CallDirect _, Op.CallKernel _ -> CALL + operands + (mayThrow(instr) ? TEST_FOR_EXCEPTION : 0);
            case Op.New _, Op.IsInstance _ -> ALLOCATION;
            default -> Math.max(OPERAND, operands);
        };
    }

    private boolean mayThrow(Instr instr) {
        if (!(instr.op() instanceof Op.CallDirect(String callee))) return CallGraph.callsIndirectly(instr);
        return !Objects.requireNonNull(program.functions().get(callee)).header().has(Header.Trait.NEVER_THROWS);
    }

    private void take(List<Run> alike) {
        Run model = alike.getFirst();
        List<Integer> varying = Run.varyingInputs(alike);
        // The prebuilt library's are apart from a program's.
        String name = "#outlined#"
                + StaticValues.digest(program.entry() + model.pattern() + varying + model.constantsOtherThan(varying));
        Set<Header.Trait> traits = EnumSet.of(Header.Trait.LIBRARY, Header.Trait.COPY, Header.Trait.COMPACT);
        if (model.instrs().stream().noneMatch(this::mayThrow)) traits.add(Header.Trait.NEVER_THROWS);
        program.functions().put(name, model.asFunction(Header.generated(name, traits, Origin.GENERATED), varying));
        for (Run run : alike) {
            taken.addAll(run.instrs());
            run.replaceWithCall(name, varying);
        }
    }
}
