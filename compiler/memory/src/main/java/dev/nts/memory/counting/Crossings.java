package dev.nts.memory.counting;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Edge;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;

/** What a function holds at the start of each block, and what must change on each way there. */
final class Crossings {
    private final Cfg cfg;
    private final Liveness liveness;
    private final CountedValues values;
    private final Map<Block, Holdings> atStart = new HashMap<>();
    private boolean changed;

    Crossings(Cfg cfg, Liveness liveness, CountedValues values, Holdings atEntry) {
        this.cfg = cfg;
        this.liveness = liveness;
        this.values = values;
        atStart.put(cfg.order().getFirst(), atEntry);
    }

    Holdings atStart(Block block) {
        return Objects.requireNonNull(atStart.get(block));
    }

    /** Whether a block that had been walked has had its holdings changed since this was last asked. */
    boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    /** Where ways meet, a value is owned if it is on any of them. */
    void offer(Block source, Holdings holdings, Edge edge) {
        Holdings offered = across(holdings, edge);
        Holdings known = atStart.get(edge.target());
        if (known == null || !isMerge(edge.target())) atStart.put(edge.target(), offered);
        else if (known.join(offered) && cfg.position(edge.target()) <= cfg.position(source)) changed = true;
    }

    private boolean isMerge(Block block) {
        return cfg.predecessors(block).size() > 1 || block.instrs().getFirst().op() instanceof Op.Caught;
    }

    private Holdings across(Holdings holdings, Edge edge) {
        Block target = edge.target();
        Holdings result = Holdings.none();
        for (Instr value : holdings.owned()) {
            if (liveness.isLiveIn(target, value)) result.owned().add(value);
        }
        holdings.borrowed().forEach((value, loan) -> {
            if (liveness.isLiveIn(target, value)) carry(result, target, value, loan);
        });
        for (int i = 0; i < edge.arguments().size(); i++) {
            Instr parameter = target.parameters().get(i);
            Instr argument = edge.arguments().get(i);
            if (!values.includes(parameter)) continue;
            boolean isHandedOver = holdings.owned().contains(argument) && !liveness.isLiveIn(target, argument);
            if (isHandedOver || values.needsOwnCount(parameter)) result.owned().add(parameter);
            else carry(result, target, parameter, holdings.loanOf(argument));
        }
        return result;
    }

    /** A lender that has no use left is kept for its borrowers, but only until ways meet: the others may lack it. */
    private void carry(Holdings result, Block target, Instr value, Loan loan) {
        if (isMerge(target) && !loan.lenders().stream().allMatch(lender -> liveness.isLiveIn(target, lender))) {
            result.owned().add(value);
        } else if (!loan.equals(Loan.LASTING)) {
            result.owned().addAll(loan.lenders());
            result.borrowed().put(value, loan);
        }
    }

    /** Once nothing changes any more. */
    Adjustment adjustment(Holdings holdings, Edge edge) {
        List<Instr> parameters = edge.target().parameters();
        Map<Instr, Instr> arguments = new HashMap<>();
        for (int i = 0; i < parameters.size(); i++)
            arguments.put(parameters.get(i), edge.arguments().get(i));
        SortedSet<Instr> spare = new TreeSet<>(holdings.owned());
        List<Instr> retained = new ArrayList<>();
        for (Instr wanted : atStart(edge.target()).owned()) {
            Instr value = arguments.getOrDefault(wanted, wanted);
            if (!spare.remove(value) && values.includes(value)) retained.add(value);
        }
        return new Adjustment(retained, List.copyOf(spare));
    }
}
