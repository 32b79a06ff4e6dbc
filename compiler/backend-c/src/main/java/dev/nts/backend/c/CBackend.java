package dev.nts.backend.c;

import dev.nts.backend.shared.Backend;
import dev.nts.backend.shared.Linkage;
import dev.nts.backend.shared.Unit;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;

/** Spells units as C. */
public final class CBackend implements Backend {
    /** Defines intrinsics that do nothing. */
    public static Unit givingZero(Collection<KernelFunction> functions) {
        StringBuilder out = new StringBuilder("#include \"kernel.h\"\n");
        for (KernelFunction function : functions) {
            StringJoiner parameters = new StringJoiner(", ").setEmptyValue("void");
            for (int i = 0; i < function.parameters().size(); i++)
                parameters.add(CText.type(function.parameters().get(i).rep()) + " p" + i);
            Rep result = function.result().rep();
            out.append("%s kernel_%s(%s) { %s }\n"
                    .formatted(CText.type(result), function.name(), parameters, result == Rep.NONE ? "" : "return 0;"));
        }
        return new Unit("absent.c", Unit.Language.C, out.toString(), Unit.Effort.FULL);
    }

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
