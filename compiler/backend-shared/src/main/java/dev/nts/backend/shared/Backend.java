package dev.nts.backend.shared;

import dev.nts.ir.IrFunction;
import dev.nts.ir.StaticData;
import java.util.List;

/** Spells the units that {@link Units} has planned. It is called from several threads at once. */
public interface Backend {
    Unit code(String name, Linkage linkage, List<IrFunction> functions, Unit.Effort effort);

    /** @param withProgramTables whether to add what a program has once: globals, structs' numbers and entry */
    Unit data(String name, Linkage linkage, List<StaticData> data, boolean withProgramTables);
}
