package dev.nts.backend.shared;

import dev.nts.ir.Program;
import dev.nts.ir.StaticData;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns MIR, after its memory provider, into units. {@link NativeBuilder} makes an executable of them. */
public final class Units {
    private Units() {}

    public static List<Unit> emit(Program mir, Plan plan, Backend backend, Variant variant) {
        boolean together = plan == Plan.TOGETHER;
        FunctionSplitter.Result split = FunctionSplitter.run(mir);
        Program program = split.program();
        List<Grouping.Code> code = together
                ? Grouping.optimisedCode(program, split.unoptimised())
                : Grouping.libraryApart(program, plan == Plan.LIBRARY_APART, split.unoptimised());
        Set<String> shared = together
                ? Grouping.sharedFunctions(program, code)
                : program.functions().keySet();
        List<StaticData> packed = PackedData.choose(program, variant);
        List<List<StaticData>> data = Grouping.data(program, packed);

        Layouts layouts = new Layouts(program.definitions());
        Symbols names = new Symbols();
        Linkage forCode = new Linkage(program, layouts, names, together, shared::contains);
        Linkage forData = new Linkage(program, layouts, names, true, _ -> true);
        Stream<Unit> codeUnits = IntStream.range(0, code.size())
                .mapToObj(i -> backend.code(
                        "code-" + i,
                        forCode,
                        code.get(i).functions(),
                        code.get(i).effort()));
        Stream<Unit> dataUnits = IntStream.range(0, data.size())
                .mapToObj(i -> backend.data(
                        "data-" + i,
                        forData,
                        data.get(i),
                        i == data.size() - 1 && !mir.entry().isEmpty()));
        Stream<Unit> packedUnit = packed.isEmpty() ? Stream.empty() : Stream.of(PackedData.unit(forData, packed));
        return Stream.concat(Stream.concat(codeUnits, dataUnits), packedUnit)
                .parallel()
                .toList();
    }
}
