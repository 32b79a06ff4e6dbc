package dev.nts.backend.c;

import dev.nts.ir.IrFunction;
import dev.nts.ir.LocatedFault;
import dev.nts.ir.Program;
import dev.nts.ir.StaticData;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns MIR, after its memory provider, into units of C. {@link NativeBuilder} makes an executable of them. */
public final class CBackend {
    /** How a program is cut into units. */
    public enum Plan {
        /** As few units as may be, all optimised. */
        TOGETHER,
        /**
         * For the prebuilt library, and a program that has it. A unit's text depends only on its own
         * functions and on what they name, so that an edit leaves most units as they were.
         */
        LIBRARY_APART,
        /** Likewise, and the program's own code is compiled as quickly as may be. */
        UNOPTIMISED
    }

    private final Program program;
    private final Layouts layouts;
    private final CNames names = new CNames();

    private CBackend(Program program) {
        this.program = program;
        layouts = new Layouts(program.definitions());
    }

    public static List<Unit> emit(Program mir, Plan plan) {
        boolean optimise = plan == Plan.TOGETHER;
        FunctionSplitter.Result split = FunctionSplitter.run(mir);
        Program program = split.program();
        List<Grouping.Code> code = optimise
                ? Grouping.optimisedCode(program, split.unoptimised())
                : Grouping.libraryApart(program, plan == Plan.LIBRARY_APART, split.unoptimised());
        Set<String> shared = optimise
                ? Grouping.sharedFunctions(program, code)
                : program.functions().keySet();
        List<List<StaticData>> data = Grouping.data(program);

        CBackend backend = new CBackend(program);
        Stream<Unit> dataUnits = IntStream.range(0, data.size())
                .mapToObj(i -> backend.dataUnit(
                        "data-" + i + ".c",
                        data.get(i),
                        i == data.size() - 1 && !mir.entry().isEmpty()));
        Stream<Unit> codeUnits = IntStream.range(0, code.size())
                .mapToObj(i -> backend.codeUnit("code-" + i + ".c", code.get(i), optimise, shared));
        return Stream.concat(codeUnits.parallel(), dataUnits.parallel()).toList();
    }

    private Unit codeUnit(String name, Grouping.Code code, boolean spellsNumbers, Set<String> shared) {
        Declarations declarations = new Declarations(program, layouts, names, spellsNumbers, shared::contains);
        Statements out = new Statements();
        for (IrFunction function : code.functions()) {
            LocatedFault.within(function, () -> new FunctionEmitter(program, function, declarations, out).emit());
        }
        return new Unit(name, declarations.text() + out, code.effort());
    }

    private Unit dataUnit(String name, List<StaticData> data, boolean withProgramTables) {
        Declarations declarations = new Declarations(program, layouts, names, true, _ -> true);
        DataEmitter emitter = new DataEmitter(program, layouts, declarations);
        data.forEach(emitter::data);
        if (withProgramTables) emitter.programTables();
        return new Unit(name, declarations.text() + emitter.text(), Unit.Effort.NONE);
    }
}
