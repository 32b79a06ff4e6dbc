package dev.nts.analysis;

import dev.nts.analysis.body.Bodies;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** The kernel functions that a program calls. Opaque code is searched for them only if somebody asks. */
final class KernelUse {
    private final Bodies bodies;
    private final Set<String> called = new HashSet<>();
    private final Set<String> seen = new HashSet<>();
    private final Deque<String> unsearched = new ArrayDeque<>();

    KernelUse(Bodies bodies) {
        this.bodies = bodies;
    }

    void note(KernelFunction function) {
        called.add(function.name());
    }

    void noteOpaque(String function) {
        if (seen.add(function)) unsearched.add(function);
    }

    boolean includes(String function) {
        while (!unsearched.isEmpty()) {
            bodies.get(unsearched.remove()).function().forEachInstr(instr -> {
                if (instr.op() instanceof Op.CallKernel(KernelFunction kernel)) note(kernel);
                if (instr.op() instanceof Op.CallDirect(String callee)) noteOpaque(callee);
            });
        }
        return called.contains(function);
    }
}
