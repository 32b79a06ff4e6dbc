package dev.nts.analysis;

import dev.nts.analysis.body.Refinements;
import dev.nts.analysis.flow.Comparisons;
import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import java.util.Objects;

/** What a value can be where a condition on it has a known outcome. */
final class Narrowing {
    private Narrowing() {}

    static Flow apply(Site site, boolean outcome, TypeTests tests) {
        Flow value = site.operand(0);
        Instr condition = Refinements.original(site.instr().operand(1));
        if (site.instr().operands().size() == 2) return tests.filter(condition.op(), value, outcome);
        Flow other = site.operand(2);
        Operation operation = ((Op.Generic) condition.op()).operation();
        if (operation == Operation.INSTANCE_OF) return tests.instanceOf(value, other, outcome);
        boolean isLeft = Refinements.isSame(site.instr(), condition.operand(0));
        boolean isRight = Refinements.isSame(site.instr(), condition.operand(1));
        if (operation != Operation.STRICT_EQUALS) {
            if (isLeft && isRight) return value;
            return Comparisons.ordered(value, other, isBelow(operation) == isLeft, allowsEqual(operation), outcome);
        }
        if (isLeft && isRight) return outcome ? value.without(Flow.NAN) : value.only(Flow.NAN);
        if (isLeft || isRight) return equality(value, other, outcome);
        boolean otherIsLeft = Refinements.isSame(site.instr().operand(2), condition.operand(0));
        Instr read = Refinements.original(condition.operand(otherIsLeft ? 1 : 0));
        Constant key = Objects.requireNonNull(read.operand(1).constant());
        return tests.withProperty(
                value, key, property -> !equality(property, other, outcome).isNone());
    }

    static boolean isBelow(Operation comparison) {
        return comparison == Operation.LESS_THAN || comparison == Operation.LESS_OR_EQUAL;
    }

    static boolean allowsEqual(Operation comparison) {
        return comparison == Operation.LESS_OR_EQUAL || comparison == Operation.GREATER_OR_EQUAL;
    }

    private static Flow equality(Flow value, Flow other, boolean outcome) {
        return outcome ? Comparisons.equalTo(value, other) : Comparisons.unequalTo(value, other);
    }
}
