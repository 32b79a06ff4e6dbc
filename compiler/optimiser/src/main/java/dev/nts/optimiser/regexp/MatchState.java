package dev.nts.optimiser.regexp;

import dev.nts.ir.Block;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.optimiser.regexp.Assembler.Variable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Where a matcher keeps things: the bounds of groups, the variables of open choices, and the stack of both. */
final class MatchState {
    /** What one round of a loop overwrites. */
    record Frame(List<Variable> variables, Term.Groups groups) {
        int size() {
            return variables.size() + 2 * (groups.end() - groups.first());
        }
    }

    /** The count of numbers on the trail. */
    final Variable top;

    private final Assembler out;
    private final Linkage linkage;
    private final Instr bounds;
    private final Variable trail;
    private final List<Variable> kept = new ArrayList<>();
    private final Set<Variable> pushed = new LinkedHashSet<>();

    MatchState(Assembler out, Linkage linkage, Instr bounds) {
        this.out = out;
        this.linkage = linkage;
        this.bounds = bounds;
        top = out.variable(out.integer(0));
        trail = out.variable(Rep.VALUE);
    }

    /** Must run before the matcher, but can be written only after it. */
    void initialise() {
        if (pushed.isEmpty()) return;
        out.set(trail, out.add(new Op.CallDirect(linkage.libraryFunction("emptyTrail")), Rep.VALUE));
        for (Variable variable : pushed) out.set(variable, out.integer(0));
    }

    /** Notes that backtracking into the term being compiled needs this variable. */
    Variable keep(Variable variable) {
        kept.add(variable);
        return variable;
    }

    int keptCount() {
        return kept.size();
    }

    List<Variable> keptSince(int count) {
        return List.copyOf(kept.subList(count, kept.size()));
    }

    void forgetSince(int count) {
        kept.subList(count, kept.size()).clear();
    }

    /** Bounds 2n and 2n + 1 are the indices where group n starts and ends, or -1. */
    Instr bound(int number) {
        return out.loadInt(bounds, out.integer(number));
    }

    void setBound(int number, Instr index) {
        out.storeInt(bounds, out.integer(number), index);
    }

    void clear(Term.Groups groups) {
        for (int bound = 2 * groups.first(); bound < 2 * groups.end(); bound++) setBound(bound, out.integer(-1));
    }

    void push(Frame frame) {
        pushed.addAll(frame.variables());
        makeRoom(frame.size());
        int slot = 0;
        for (Variable variable : frame.variables()) out.storeInt(out.get(trail), slot(slot++), out.get(variable));
        for (int bound = 2 * frame.groups().first(); slot < frame.size(); bound++)
            out.storeInt(out.get(trail), slot(slot++), bound(bound));
        out.increase(top, frame.size());
    }

    void pop(Frame frame) {
        out.increase(top, -frame.size());
        int slot = 0;
        for (Variable variable : frame.variables()) out.set(variable, out.loadInt(out.get(trail), slot(slot++)));
        for (int bound = 2 * frame.groups().first(); slot < frame.size(); bound++)
            setBound(bound, out.loadInt(out.get(trail), slot(slot++)));
    }

    private Instr slot(int aboveTop) {
        return out.plus(out.get(top), aboveTop);
    }

    private void makeRoom(int size) {
        Block ready = out.label();
        out.jumpUnless(
                out.less(out.add(new Op.BufferLength(BufferKind.INT32S), Rep.I32, out.get(trail)), slot(size)), ready);
        Op grow = new Op.CallDirect(linkage.libraryFunction("growTrail"));
        out.set(trail, out.add(grow, Rep.VALUE, out.get(trail), out.get(top), out.integer(size)));
        out.jump(ready);
        out.enter(ready);
    }
}
