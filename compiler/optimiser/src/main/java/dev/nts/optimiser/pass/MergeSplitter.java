package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.Replacements;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where boxed numbers, new strings and constants merge only to be tested and opened again, does the testing and opening
 * before the merge, where it folds away. That is what makes {@code xs[i] * 2} cheap although the element
 * may be undefined.
 */
public final class MergeSplitter {
    private static final int LARGEST_WEB = 24;

    private record Position(Block block, int index) {}

    private record Incoming(Block from, Edge edge) {}

    /** An operation on a merged value; the constant is the other operand of a comparison. */
    private record Question(Op op, Rep rep, @Nullable Constant other) {}

    private record Asked(Instr parameter, Question question) {}

    private final IrFunction function;
    private final KnownStrings strings;
    private final Map<Instr, Position> parameters = new HashMap<>();
    private final Map<Block, List<Incoming>> incoming = new HashMap<>();
    private final Map<Asked, Instr> answers = new HashMap<>();

    private MergeSplitter(IrFunction function, KnownStrings strings) {
        this.strings = strings;
        this.function = function;
        for (Block block : function.blocks()) {
            for (Edge edge : block.edges()) {
                if (edge.arguments().isEmpty()) continue;
                incoming.computeIfAbsent(edge.target(), _ -> new ArrayList<>()).add(new Incoming(block, edge));
            }
            if (block.equals(function.entry())) continue;
            for (int i = 0; i < block.parameters().size(); i++)
                parameters.put(block.parameters().get(i), new Position(block, i));
        }
    }

    public static boolean run(IrFunction function, KnownStrings strings) {
        List<Instr> candidates = new ArrayList<>();
        function.forEachInstr(instr -> {
            if (isQuestion(instr) && instr.operand(0).op() instanceof Op.Parameter) candidates.add(instr);
        });
        if (candidates.isEmpty()) return false;
        MergeSplitter splitter = new MergeSplitter(function, strings);
        Replacements replacements = new Replacements();
        for (Instr instr : candidates) {
            if (!splitter.folds(instr.operand(0), new HashSet<>())) continue;
            Constant other = instr.is(MachineOp.EQUAL) ? instr.operand(1).constant() : null;
            replacements.put(instr, splitter.answer(instr.operand(0), new Question(instr.op(), instr.rep(), other)));
        }
        replacements.applyTo(function);
        return !replacements.isEmpty();
    }

    private static boolean isQuestion(Instr instr) {
        if (!(instr.op() instanceof Op.Machine(MachineOp op))) return KnownStrings.asksForUnit(instr.op());
        return switch (op) {
            case UNBOX, IS_INT32, IS_NUMBER, IS_BOOLEAN, IS_NULLISH, WRAP_TO_I32 -> true;
            case EQUAL ->
                instr.operand(0).rep() == Rep.VALUE && instr.operand(1).constant() instanceof Constant.Special;
            default -> false;
        };
    }

    private boolean folds(Instr value, Set<Instr> web) {
        Position position = parameters.get(value);
        if (position == null) {
            boolean isWidened = value.is(MachineOp.CONVERT) && value.operand(0).rep() == Rep.I32;
            return value.is(MachineOp.BOX)
                    || isWidened
                    || value.constant() != null
                    || value.op() instanceof Op.Poison
                    || strings.isComputed(value);
        }
        if (!web.add(value)) return true;
        return web.size() <= LARGEST_WEB
                && edgesInto(position.block()).stream()
                        .allMatch(each -> folds(each.edge().arguments().get(position.index()), web));
    }

    private Instr answer(Instr parameter, Question question) {
        Instr known = answers.get(new Asked(parameter, question));
        if (known != null) return known;
        Position position = Objects.requireNonNull(parameters.get(parameter));
        int index = position.block().parameters().size();
        Instr merged = function.newParameter(position.block(), question.rep(), parameter.origin());
        answers.put(new Asked(parameter, question), merged);
        List<Incoming> edges = edgesInto(position.block());
        // Room first, since the answers below may add further parameters to this block.
        edges.forEach(each -> each.edge().arguments().add(merged));
        for (Incoming each : edges) {
            Instr argument = each.edge().arguments().get(position.index());
            Instr answer = parameters.containsKey(argument)
                    ? answer(argument, question)
                    : ask(each.from(), argument, question);
            each.edge().arguments().set(index, answer);
        }
        return merged;
    }

    private Instr ask(Block block, Instr value, Question question) {
        // The question stood behind a test for a string, so on the other paths its answer goes unused.
        if (KnownStrings.asksForUnit(question.op()) && !strings.isComputed(value) && strings.textOf(value) == null)
            return append(block, new Op.Poison(), question.rep(), List.of());
        List<Instr> operands = new ArrayList<>(List.of(value));
        if (question.other() != null) operands.add(append(block, new Op.Const(question.other()), Rep.VALUE, List.of()));
        return append(block, question.op(), question.rep(), operands);
    }

    private Instr append(Block block, Op op, Rep rep, List<Instr> operands) {
        Instr instr = function.newInstr(op, rep, operands, block.terminator().origin());
        block.instrs().add(block.instrs().size() - 1, instr);
        return instr;
    }

    private List<Incoming> edgesInto(Block block) {
        return incoming.getOrDefault(block, List.of());
    }
}
