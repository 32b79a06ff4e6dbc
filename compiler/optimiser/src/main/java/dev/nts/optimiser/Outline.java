package dev.nts.optimiser;

import dev.nts.ir.Block;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import dev.nts.optimiser.link.StaticValues;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a program needs to know of the prebuilt library: its structs and globals, and the names of its data
 * and functions. A function's stub has the trait {@code INLINE} if programs should make their own copy of
 * the function, to inline.
 */
final class Outline {
    private Outline() {}

    static Program of(Program library, Predicate<String> isSmall) {
        Definitions definitions = Definitions.empty();
        definitions.structs().putAll(library.definitions().structs());
        definitions.globals().putAll(library.definitions().globals());
        for (StaticData data : library.definitions().data().values()) {
            definitions.data().put(data.name(), new StaticData.External(data.name(), data.type()));
        }
        definitions.data().remove(StaticValues.PROGRAM_STRINGS);
        Map<String, IrFunction> stubs = new LinkedHashMap<>();
        library.functions().forEach((name, function) -> stubs.put(name, stub(function, isSmall.test(name))));
        return new Program("", stubs, definitions);
    }

    private static IrFunction stub(IrFunction function, boolean isSmall) {
        Set<Header.Trait> traits = EnumSet.of(Header.Trait.EXTERNAL);
        traits.addAll(function.header().traits());
        if (isSmall) traits.add(Header.Trait.INLINE);
        else traits.remove(Header.Trait.INLINE);
        IrFunction stub =
                new IrFunction(Header.generated(function.name(), traits, Origin.GENERATED), function.result());
        Block entry = stub.newBlock();
        function.entry().parameters().forEach(parameter -> stub.newParameter(entry, parameter.rep(), Origin.GENERATED));
        entry.instrs().add(stub.newInstr(new Op.Unreachable(), Rep.NONE, List.of(), Origin.GENERATED));
        return stub;
    }
}
