package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.HostLink;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Output;
import dev.nts.lowering.modules.HostModules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Links the exports of the host layer that only a program which spells their names gets, such as {@code fetch}. Where
 * the analysis loses track of the global object, every program would otherwise have them all.
 */
final class NamedExports {
    private NamedExports() {}

    /** Call this once the modules have been lowered. */
    static void link(Output output, HostModules host) {
        Set<String> words = new HashSet<>();
        output.toProgram("")
                .functions()
                .values()
                .forEach(function -> function.forEachInstr(each -> note(each, words, host)));
        for (HostLink link : host.links()) {
            if (link.words().stream().anyMatch(words::contains)) output.add(link.global(true));
        }
    }

    private static void note(Constant constant, Set<String> words) {
        if (constant instanceof Constant.Text(String text)) words.add(text);
    }

    private static void note(Instr instr, Set<String> words, HostModules host) {
        if (instr.constant() instanceof Constant constant) note(constant, words);
        else if (instr.op() instanceof Op.CallDirect(String name) && name.startsWith(Names.NODE_MODULES))
            words.add(Names.exportOf(name));
        else if (instr.op() instanceof Op.NewObject(List<Constant> keys)) keys.forEach(key -> note(key, words));
        // As in globalThis[name], which may name any member.
        else if (instr.is(Operation.GET)
                && instr.operand(1).constant() == null
                && instr.operand(0).is(Operation.GET_GLOBAL)
                && instr.operand(0).operand(0).constant() instanceof Constant.Text(String global))
            words.addAll(host.membersOfGlobal(global));
    }
}
