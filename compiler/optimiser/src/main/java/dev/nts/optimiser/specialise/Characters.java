package dev.nts.optimiser.specialise;

import dev.nts.analysis.body.Refinements;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Operation;
import dev.nts.ir.Rep;
import java.util.function.BinaryOperator;

/**
 * Comparisons of strings that are likely to be one code unit long. They ask the library for that unit, a question
 * that later passes answer where they see the string being made.
 */
final class Characters {
    private Characters() {}

    /** Whether the operand is a constant of one unit, or an element of a string. */
    static boolean isLikelyOne(Site site, int operand) {
        if (site.operand(operand).flow().constant() instanceof Constant.Text(String text)) return text.length() == 1;
        Instr source = Refinements.original(site.instr().operand(operand));
        return source.is(Operation.GET)
                && site.instance().flow(source.operand(0)).is(Flow.STRING | Flow.NULLISH)
                && site.operand(operand).flow().may(Flow.STRING);
    }

    /** The code unit of a string that has just one, or else -1. */
    static Value soleUnit(Values values, Value string) {
        return values.runtime(Names.SOLE_UNIT, string);
    }

    /** Adds a path for two strings of one unit each, on which the comparison is of those. */
    static void addPath(Site site, Merge merge, BinaryOperator<Value> compare) {
        Block otherwise = site.out().newBlock();
        Value first = requireUnit(site, site.operand(0), otherwise);
        Value second = requireUnit(site, site.operand(1), otherwise);
        merge.add(compare.apply(first, second));
        site.out().enter(otherwise);
    }

    private static Value requireUnit(Site site, Value value, Block otherwise) {
        Emitter out = site.out();
        out.require(Tests.hasKind(site.values(), value, Flow.STRING), otherwise);
        Value unit = soleUnit(site.values(), value);
        out.require(out.test(MachineOp.LESS_OR_EQUAL, out.number(0, Rep.I32), unit.instr()), otherwise);
        return unit;
    }
}
