package dev.nts.optimiser.loop;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.CleanControlFlow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where only boxed or converted numbers of one kind merge, merges the raw numbers and converts afterwards. */
public final class RawMerges {
    private static final int LARGEST_WEB = 64;

    private final IrFunction function;
    private final Cfg cfg;
    private final List<List<Edge>> incoming;
    private final Map<Instr, Block> homes = new LinkedHashMap<>();

    RawMerges(IrFunction function) {
        this.function = function;
        cfg = new Cfg(function);
        incoming = CleanControlFlow.incomingEdges(function);
        for (Block block : function.blocks().subList(1, function.blocks().size())) {
            for (Instr parameter : block.parameters()) {
                if (parameter.rep() == Rep.VALUE || parameter.rep() == Rep.F64) homes.put(parameter, block);
            }
        }
    }

    public static boolean run(IrFunction function) {
        Cfg.tidy(function);
        RawMerges pass = new RawMerges(function);
        Map<Instr, Rep> chosen = new LinkedHashMap<>();
        for (Instr parameter : pass.homes.keySet()) {
            Rep rep = pass.rawRep(parameter, _ -> false);
            if (rep != null) chosen.put(parameter, rep);
        }
        chosen.forEach(pass::retype);
        return !chosen.isEmpty();
    }

    /** For each parameter of a loop's header, the raw form that it could have but for this edge; or null. */
    List<@Nullable Rep> repsAround(Edge entry) {
        List<@Nullable Rep> reps = new ArrayList<>();
        for (Instr parameter : entry.target().parameters())
            reps.add(homes.containsKey(parameter) ? rawRep(parameter, edge -> isSame(edge, entry)) : null);
        return reps;
    }

    @SuppressWarnings("ReferenceEquality") // Two edges may be alike.
    private static boolean isSame(Edge first, Edge second) {
        return first == second;
    }

    private @Nullable Rep rawRep(Instr parameter, Predicate<Edge> isIgnored) {
        Set<Rep> reps = EnumSet.noneOf(Rep.class);
        Set<Instr> web = new HashSet<>(List.of(parameter));
        Deque<Instr> pending = new ArrayDeque<>(web);
        while (!pending.isEmpty() && !reps.contains(Rep.NONE)) {
            Instr value = pending.pop();
            Block home = homes.get(value);
            if (home == null) {
                addSource(value, reps);
                continue;
            }
            int index = home.parameters().indexOf(value);
            for (Edge edge : incoming.get(home.id())) {
                if (!isIgnored.test(edge) && web.add(edge.arguments().get(index)))
                    pending.push(edge.arguments().get(index));
            }
            if (web.size() > LARGEST_WEB) return null;
        }
        return reps.size() == 1 && !reps.contains(Rep.NONE) ? reps.iterator().next() : null;
    }

    /** A small integer suits any form, and {@code NONE} stands for a value that suits none. */
    private static void addSource(Instr value, Set<Rep> reps) {
        if (value.op() instanceof Op.Poison) return;
        if (value.constant() instanceof Constant.Num(double x) && Flow.number(x).isInt32()) return;
        Rep source = value.is(MachineOp.BOX) || value.is(MachineOp.CONVERT)
                ? value.operand(0).rep()
                : Rep.NONE;
        if (value.rep() == Rep.F64) reps.add(source == Rep.I32 || source == Rep.I64 ? Rep.I64 : Rep.NONE);
        else reps.add(source == Rep.I32 || source == Rep.F64 ? source : Rep.NONE);
    }

    /** The old parameter lives on as the conversion, and the simplifier cancels those that this adds. */
    private void retype(Instr parameter, Rep rep) {
        Block home = Objects.requireNonNull(homes.get(parameter));
        int index = home.parameters().indexOf(parameter);
        boolean isBoxed = parameter.rep() == Rep.VALUE;
        Op opening = new Op.Machine(isBoxed ? MachineOp.UNBOX : MachineOp.CONVERT);
        for (Block block : new LinkedHashSet<>(cfg.predecessors(home))) {
            for (Edge edge : block.edges()) {
                if (!edge.target().equals(home)) continue;
                Instr raw =
                        function.newInstr(opening, rep, List.of(edge.arguments().get(index)), parameter.origin());
                block.instrs().add(block.instrs().size() - 1, raw);
                edge.arguments().set(index, raw);
            }
        }
        Instr merged = function.newInstr(new Op.Parameter(), rep, List.of(), parameter.origin());
        home.parameters().set(index, merged);
        parameter.become(new Op.Machine(isBoxed ? MachineOp.BOX : MachineOp.CONVERT), List.of(merged));
        home.instrs().addFirst(parameter);
    }
}
