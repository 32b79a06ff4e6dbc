package dev.nts.backend.shared;

import dev.nts.ir.IrFunction;
import dev.nts.ir.Program;
import dev.nts.ir.StaticData;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * What a unit may know of the program around it.
 *
 * @param spellsNumbers whether the structs' numbers, which differ between programs, may be in the text
 * @param isShared whether another unit may name a function
 */
public record Linkage(
        Program program, Layouts layouts, Symbols names, boolean spellsNumbers, Predicate<String> isShared) {
    public IrFunction function(String name) {
        return Objects.requireNonNull(program.functions().get(name), name);
    }

    /** The library's classes come first, and so have the same numbers in every program. */
    public boolean spellsNumbersOf(String struct) {
        return spellsNumbers || !layouts.of(struct).sharesKind();
    }

    public StaticData data(String name) {
        return Objects.requireNonNull(program.definitions().data().get(name), name);
    }
}
