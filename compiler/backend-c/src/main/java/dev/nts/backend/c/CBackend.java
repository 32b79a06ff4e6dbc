package dev.nts.backend.c;

import dev.nts.backend.shared.Backend;
import dev.nts.backend.shared.Linkage;
import dev.nts.backend.shared.Unit;
import dev.nts.ir.IrFunction;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.StaticData;
import java.util.List;

/** Spells units as C. */
public final class CBackend implements Backend {
    @Override
    public Unit code(String name, Linkage linkage, List<IrFunction> functions, Unit.Effort effort) {
        Declarations declarations = new Declarations(linkage, false);
        Statements out = new Statements();
        for (IrFunction function : functions) {
            LocatedFault.within(function, () -> new FunctionEmitter(linkage, function, declarations, out).emit());
        }
        return new Unit(name + ".c", Unit.Language.C, declarations.text() + out, effort);
    }

    @Override
    public Unit data(String name, Linkage linkage, List<StaticData> data, boolean withProgramTables) {
        Declarations declarations = new Declarations(linkage, true);
        DataEmitter emitter = new DataEmitter(linkage.program(), linkage.layouts(), declarations);
        data.forEach(emitter::data);
        if (withProgramTables) emitter.programTables();
        return new Unit(name + ".c", Unit.Language.C, declarations.text() + emitter.text(), Unit.Effort.NONE);
    }
}
