package dev.nts.backend.jvm;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.instruction.SwitchCase;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Methods that choose by a number. */
public final class Switches {
    private Switches() {}

    /**
     * Jumps on the int in a local. Each case must end its own flow, and any other number takes the last.
     *
     * @param cases ascending
     */
    public static void write(CodeBuilder code, int slot, List<Integer> cases, IntConsumer body) {
        List<SwitchCase> targets = cases.stream()
                .map(number -> SwitchCase.of(number, code.newLabel()))
                .toList();
        if (cases.size() > 1) {
            List<SwitchCase> others = targets.subList(0, targets.size() - 1);
            boolean isDense = cases.getLast() - cases.getFirst() < 2 * cases.size();
            if (isDense) code.iload(slot).tableswitch(targets.getLast().target(), others);
            else code.iload(slot).lookupswitch(targets.getLast().target(), others);
        }
        for (SwitchCase target : targets) {
            code.labelBinding(target.target());
            body.accept(target.caseValue());
        }
        if (cases.isEmpty()) code.aconst_null().athrow();
    }

    public static void write(CodeBuilder code, int slot, int count, IntConsumer body) {
        write(code, slot, IntStream.range(0, count).boxed().toList(), body);
    }
}
