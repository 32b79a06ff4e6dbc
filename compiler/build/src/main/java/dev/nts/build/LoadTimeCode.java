package dev.nts.build;

import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the functions that plainly run as a module loads: its top level, and what that calls on the spot. */
final class LoadTimeCode {
    private LoadTimeCode() {}

    static Set<String> in(Program hir) {
        Set<String> found = new HashSet<>();
        var pending = new ArrayDeque<String>();
        hir.functions().keySet().stream()
                .filter(name -> name.endsWith("#%module"))
                .forEach(pending::add);
        while (!pending.isEmpty()) {
            String name = pending.remove();
            IrFunction function = hir.functions().get(name);
            if (function != null && found.add(name)) function.forEachInstr(instr -> pending.addAll(calledBy(instr)));
        }
        return found;
    }

    /** A wrapper such as UMD's is called where it is written, and calls the function that it is given. */
    private static List<String> calledBy(Instr instr) {
        if (instr.op() instanceof Op.CallDirect(String function)) return List.of(function);
        if (!(instr.op() instanceof Op.Call)
                || closureOf(instr.operand(0)).findAny().isEmpty()) return List.of();
        return instr.operands().stream().flatMap(LoadTimeCode::closureOf).toList();
    }

    private static Stream<String> closureOf(Instr value) {
        return value.op() instanceof Op.NewClosure(String function) ? Stream.of(function) : Stream.empty();
    }
}
