package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.lowering.code.HostExports;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Links the exports of the host layer that only a program which spells their names gets, such as {@code fetch}. Through
 * the global object they would otherwise be in the prebuilt library, with all the libraries that they stand on.
 */
final class NamedExports {
    private NamedExports() {}

    /** Call this once the modules have been lowered. */
    static void link(ProgramBody body, List<String> functions) {
        Set<String> words = new HashSet<>();
        body.program.output.toProgram("").functions().values().forEach(function -> {
            function.forEachInstr(instr -> noteWord(instr, words));
        });
        for (String function : functions) {
            if (!words.contains(Names.exportOf(function))) continue;
            Instr reader = body.emit.constant(new Constant.FunctionRef(function));
            body.emit.add(new Op.StoreGlobal(HostExports.NAMED + function), reader);
        }
    }

    private static void noteWord(Instr instr, Set<String> words) {
        if (instr.constant() instanceof Constant.Text(String text)) words.add(text);
        else if (instr.op() instanceof Op.CallDirect(String name) && name.startsWith(Names.NODE_MODULES))
            words.add(Names.exportOf(name));
    }
}
