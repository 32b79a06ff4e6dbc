package dev.nts.optimiser;

import dev.nts.analysis.LocaleCalls;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells without any analysis that most programs have nothing in them to refuse. */
final class RefusalScan {
    private RefusalScan() {}

    static boolean mayRefuse(Program program, Definitions library) {
        Set<Constant> missing = library.builtins().values().stream()
                .flatMap(builtin -> builtin.members().stream())
                .filter(Builtin.Missing.class::isInstance)
                .map(Builtin.Member::key)
                .collect(Collectors.toSet());
        return program.functions().values().stream()
                .filter(function -> !function.header().has(Header.Trait.PACKAGE))
                .flatMap(function -> function.blocks().stream())
                .flatMap(block -> block.instrs().stream())
                .filter(instr -> !instr.origin().inLibrary() || instr.op() instanceof Op.Refuse)
                .anyMatch(instr -> instr.op() instanceof Op.Refuse
                        || missing.contains(instr.constant())
                        || LocaleCalls.passesLocale(instr));
    }
}
