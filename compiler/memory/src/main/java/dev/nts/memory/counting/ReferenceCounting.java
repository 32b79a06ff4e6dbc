package dev.nts.memory.counting;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.Program;
import java.util.List;
import java.util.Set;

/** The steps of the {@code rc-cycle} provider. */
public final class ReferenceCounting {
    private ReferenceCounting() {}

    public static void lower(Program program) {
        List<IrFunction> defined = program.functions().values().stream()
                .filter(function -> !function.header().has(Header.Trait.EXTERNAL))
                .toList();
        Conventions conventions = new Conventions(program);
        defined.parallelStream().forEach(function -> Preparation.run(function, conventions));
        conventions.inferOwnedParameters(defined);
        Overwrites overwrites = new Overwrites(program, conventions);
        defined.parallelStream()
                .forEach(function -> LocatedFault.within(function, () -> {
                    Set<Instr> ownedParameters = new CountInserter(function, conventions, overwrites).run();
                    // A wrong count corrupts memory far from its cause, so every build checks.
                    new BalanceCheck(function, conventions, ownedParameters).run();
                }));
    }
}
