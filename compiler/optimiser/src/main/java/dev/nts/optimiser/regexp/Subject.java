package dev.nts.optimiser.regexp;

import dev.nts.ir.Block;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import dev.nts.optimiser.regexp.Assembler.Variable;
import java.util.List;

/**
 * The code that looks at the text being matched, for one width of string. A position is an offset in the string's
 * bytes. Each test goes on in line if it passes, and otherwise jumps to the label that it is given.
 */
final class Subject {
    private static final Type BYTES = Type.struct(BufferKind.BYTES.typeName(), false);
    private static final Type I32 = Type.of(Type.Kind.I32);
    private static final KernelFunction LOAD_UINT16 =
            new KernelFunction("loadUint16", List.of(BYTES, I32), I32, KernelFunction.Effect.READS);
    private static final KernelFunction FIND_BYTE =
            new KernelFunction("findByte", List.of(BYTES, I32, I32, I32), I32, KernelFunction.Effect.READS);

    /** The bytes in a unit. */
    final int step;

    final Variable position;
    final Instr start;
    final Instr end;

    private final Assembler out;
    private final Linkage linkage;
    private final boolean wide;
    private final Instr bytes;

    Subject(Assembler out, Linkage linkage, Instr flatString, boolean wide) {
        this.out = out;
        this.linkage = linkage;
        this.wide = wide;
        step = wide ? 2 : 1;
        position = out.variable(Rep.I32);
        bytes = out.field(flatString, Names.STRING, "bytes", Rep.VALUE);
        start = out.field(flatString, Names.STRING, "offset", Rep.I32);
        end = positionOf(out.field(flatString, Names.STRING, "length", Rep.I32));
    }

    Instr positionOf(Instr index) {
        return out.compute(MachineOp.ADD, start, wide ? out.compute(MachineOp.ADD, index, index) : index);
    }

    Instr indexOf(Instr at) {
        Instr distance = out.compute(MachineOp.SUBTRACT, at, start);
        return wide ? out.compute(MachineOp.SHIFT_RIGHT, distance, out.integer(1)) : distance;
    }

    Instr here() {
        return out.get(position);
    }

    Instr ahead(int units) {
        return out.plus(here(), units * step);
    }

    void advance(int units) {
        out.set(position, ahead(units));
    }

    Instr unitAt(Instr at) {
        return wide ? out.add(new Op.CallKernel(LOAD_UINT16), Rep.I32, bytes, at) : out.loadByte(bytes, at);
    }

    void stepOver(List<UnitSet> sets, Block fail) {
        out.jumpUnless(out.less(ahead(sets.size() - 1), end), fail);
        for (int i = 0; i < sets.size(); i++) requireMember(unitAt(ahead(i)), sets.get(i), fail);
        advance(sets.size());
    }

    /** Steps over members of the set for as long as there are any, up to the limit. */
    void skipRun(UnitSet set, Instr limit) {
        UnitSet stops = possible().without(set);
        Block done = out.label();
        if (stops.size() == 0) {
            out.set(position, limit);
        } else if (stops.size() == 1 && !wide) {
            Instr stop = out.integer(stops.first());
            out.set(position, out.add(new Op.CallKernel(FIND_BYTE), Rep.I32, bytes, here(), limit, stop));
            out.jumpUnless(out.less(here(), out.integer(0)), done);
            out.set(position, limit);
        } else {
            Block head = out.mark();
            out.jumpUnless(out.less(here(), limit), done);
            requireMember(unitAt(here()), set, done);
            advance(1);
            out.jump(head);
            out.enter(done);
            return;
        }
        out.jump(done);
        out.enter(done);
    }

    void require(Term.Assertion assertion, Block fail) {
        switch (assertion) {
            case INPUT_START -> out.jumpUnless(out.equal(here(), start), fail);
            case INPUT_END -> out.jumpUnless(out.equal(here(), end), fail);
            case LINE_START -> requireLineEnd(start, -1, fail);
            case LINE_END -> requireLineEnd(end, 0, fail);
            case WORD_BOUNDARY -> out.jumpUnless(isWordBoundary(), fail);
            case NOT_WORD_BOUNDARY -> out.jumpIf(isWordBoundary(), fail);
        }
    }

    private void requireLineEnd(Instr edge, int distance, Block fail) {
        Block passed = out.label();
        out.jumpIf(out.equal(here(), edge), passed);
        requireMember(unitAt(ahead(distance)), UnitSet.LINE_ENDS, fail);
        out.jump(passed);
        out.enter(passed);
    }

    private Instr isWordBoundary() {
        return out.equal(out.compute(MachineOp.XOR, wordBit(start, -1), wordBit(end, 0)), out.integer(1));
    }

    private Instr wordBit(Instr edge, int distance) {
        Variable bit = out.variable(out.integer(0));
        Block known = out.label();
        out.jumpIf(out.equal(here(), edge), known);
        Instr unit = unitAt(ahead(distance));
        if (wide) out.jumpUnless(isLatin1(unit), known);
        out.set(bit, lookUp(unit, UnitSet.WORD));
        out.jump(known);
        out.enter(known);
        return out.get(bit);
    }

    private UnitSet possible() {
        return wide ? UnitSet.ALL : UnitSet.LATIN1;
    }

    private void requireMember(Instr unit, UnitSet set, Block fail) {
        UnitSet members = set.within(possible());
        UnitSet others = possible().without(set);
        if (members.ranges().size() <= 1 || others.ranges().size() <= 1) {
            compareRanges(unit, members, others, fail);
        } else if (members.size() == 2 && members.has(members.first() ^ UnitSet.CASE_BIT)) {
            Instr folded = out.compute(MachineOp.OR, unit, out.integer(UnitSet.CASE_BIT));
            out.jumpUnless(out.equal(folded, out.integer(members.first() | UnitSet.CASE_BIT)), fail);
        } else {
            consultTable(unit, members, others, fail);
        }
    }

    private void consultTable(Instr unit, UnitSet members, UnitSet others, Block fail) {
        Block passed = out.label();
        if (wide) {
            out.jumpUnless(isLatin1(unit), out.aside(() -> {
                compareRanges(unit, members.without(UnitSet.LATIN1), others.without(UnitSet.LATIN1), fail);
                out.jump(passed);
            }));
        }
        out.branch(out.equal(lookUp(unit, members), out.integer(0)), fail, passed);
        out.enter(passed);
    }

    /** Tests for the members or for the others, whichever takes fewer comparisons. */
    private void compareRanges(Instr unit, UnitSet members, UnitSet others, Block fail) {
        if (others.ranges().size() < members.ranges().size()) {
            for (UnitSet.Range range : others.ranges()) out.jumpIf(isIn(unit, range), fail);
            return;
        }
        Block passed = out.label();
        for (UnitSet.Range range : members.ranges()) out.jumpIf(isIn(unit, range), passed);
        out.jump(fail);
        out.enter(passed);
    }

    private Instr isIn(Instr unit, UnitSet.Range range) {
        if (range.count() == 1) return out.equal(unit, out.integer(range.first()));
        return out.test(MachineOp.LESS_UNSIGNED, out.plus(unit, -range.first()), out.integer(range.count()));
    }

    private Instr isLatin1(Instr unit) {
        return out.less(unit, out.integer(UnitSet.LATIN1_COUNT));
    }

    /** One if a Latin-1 unit is in the set, else zero. */
    private Instr lookUp(Instr unit, UnitSet set) {
        StringBuilder table = new StringBuilder();
        for (int each = 0; each < UnitSet.LATIN1_COUNT; each++) table.append((char) (set.has(each) ? 1 : 0));
        return out.loadByte(out.add(new Op.Const(linkage.bytes(table.toString())), Rep.VALUE), unit);
    }
}
