package dev.nts.analysis;

import dev.nts.analysis.flow.Flow;
import java.util.List;

/**
 * What a call passes.
 *
 * @param newTarget undefined unless it constructs
 * @param spread any of the arguments after the fixed ones
 * @param count how many arguments there are, which may be fewer than the fixed ones
 */
record Arguments(Flow receiver, Flow newTarget, List<Flow> fixed, Flow spread, Flow count) {
    static final Flow ANY_COUNT = Flow.integers(0, Integer.MAX_VALUE);

    static Arguments call(Flow receiver, List<Flow> fixed) {
        return new Arguments(receiver, Flow.ONLY_UNDEFINED, fixed, Flow.NONE, Flow.number(fixed.size()));
    }

    boolean constructs() {
        return newTarget.may(Flow.OBJECT);
    }

    Arguments withReceiver(Flow newReceiver) {
        return new Arguments(newReceiver, newTarget, fixed, spread, count);
    }

    Arguments constructing(Flow target) {
        return new Arguments(Flow.ONLY_UNDEFINED, target, fixed, spread, count);
    }

    /** The argument if it is passed. */
    Flow passed(int index) {
        return index < fixed.size() ? fixed.get(index) : spread;
    }

    /** What the parameter gets. */
    Flow at(int index) {
        return index < count.low() ? passed(index) : passed(index).with(Flow.UNDEFINED);
    }

    /** Any of the arguments from this one on. */
    Flow from(int index) {
        return fixed.stream().skip(index).reduce(spread, Flow::join);
    }
}
