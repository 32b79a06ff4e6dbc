package dev.nts.kernel.interop;

import dev.nts.kernel.Program;
import dev.nts.kernel.Weak;

/** Runs a program whose event loop is turned from outside. */
final class Embedding {
    private Embedding() {}

    /** Evaluates its modules, as far as their first wait. */
    static void start(Bridge bridge, Program program, int stackBudget) {
        bridge.gate.enter(() -> {
            program.run(stackBudget);
            return true;
        });
    }

    /** Runs what is due, and gives the milliseconds until more is; negative if nothing is waiting. */
    static double turn(Bridge bridge) {
        return bridge.gate.enter(() -> {
            Weak.dropAbandoned(bridge.instance);
            return ((Number) bridge.call(Entry.TURN)).doubleValue();
        });
    }
}
