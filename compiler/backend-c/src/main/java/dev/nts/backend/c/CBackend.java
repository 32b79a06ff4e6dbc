package dev.nts.backend.c;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Header;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Program;
import dev.nts.ir.StaticData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns MIR, after its memory provider, into units of C. {@link NativeBuilder} makes an executable of them. */
public final class CBackend {
    /** Sizes of code are in instructions, and of data in values. */
    private static final int LARGEST_SINGLE_UNIT = 40_000;

    private static final int CODE_UNIT_SIZE = 12_000;
    private static final int DATA_UNIT_SIZE = 60_000;

    private final Program program;
    private final Set<String> unoptimised;
    private final boolean optimise;
    private final Layouts layouts;
    private final CNames names = new CNames();

    private CBackend(FunctionSplitter.Result split, boolean optimise) {
        program = split.program();
        unoptimised = split.unoptimised();
        this.optimise = optimise;
        layouts = new Layouts(program.definitions());
    }

    /**
     * @param optimise if false, a unit's text depends only on its own functions and on what they name, so
     *     that the library's units are the same in every program
     */
    public static List<Unit> emit(Program program, boolean optimise) {
        return new CBackend(FunctionSplitter.run(program), optimise).units();
    }

    private List<Unit> units() {
        List<List<IrFunction>> groups = groupFunctions();
        Set<String> shared =
                optimise ? sharedFunctions(groups) : program.functions().keySet();
        List<Unit> units = new ArrayList<>(IntStream.range(0, groups.size())
                .parallel()
                .mapToObj(i -> codeUnit("code-" + i + ".c", groups.get(i), shared))
                .toList());
        List<List<StaticData>> data = groupData();
        for (int i = 0; i < data.size(); i++) {
            Declarations declarations = new Declarations(program, layouts, names, true, _ -> true);
            DataEmitter emitter = new DataEmitter(program, layouts, declarations);
            data.get(i).forEach(emitter::data);
            if (i == data.size() - 1) emitter.programTables();
            units.add(new Unit("data-" + i + ".c", declarations.text() + emitter.text(), Unit.Effort.NONE));
        }
        return units;
    }

    private Unit codeUnit(String name, List<IrFunction> functions, Set<String> shared) {
        Declarations declarations = new Declarations(program, layouts, names, optimise, shared::contains);
        Statements out = new Statements();
        for (IrFunction function : functions) new FunctionEmitter(program, function, declarations, out).emit();
        return new Unit(name, declarations.text() + out, effortFor(functions.getFirst()));
    }

    private Unit.Effort effortFor(IrFunction function) {
        if (unoptimised.contains(function.name())) return Unit.Effort.NONE;
        if (optimise) return Unit.Effort.FULL;
        // The library is compiled once for many programs; the user's code is compiled at each edit.
        return isLibrary(function) ? Unit.Effort.SOME : Unit.Effort.NONE;
    }

    private List<List<IrFunction>> groupFunctions() {
        List<IrFunction> functions = new ArrayList<>(program.functions().values());
        functions.sort(Comparator.comparing(
                        (IrFunction function) -> function.header().origin().file())
                .thenComparing(IrFunction::name));
        List<List<IrFunction>> groups = new ArrayList<>();
        for (Unit.Effort effort : Unit.Effort.values()) {
            List<IrFunction> part = functions.stream()
                    .filter(function -> effortFor(function) == effort)
                    .toList();
            boolean isSmall = part.stream().mapToInt(IrFunction::size).sum() <= LARGEST_SINGLE_UNIT;
            if (effort == Unit.Effort.FULL && isSmall && !part.isEmpty()) groups.add(part);
            else groups.addAll(Partition.of(part, IrFunction::name, IrFunction::size, CODE_UNIT_SIZE));
        }
        return groups;
    }

    /** Not true of what the compiler makes up for one program. */
    private static boolean isLibrary(IrFunction function) {
        Origin origin = function.header().origin();
        return function.header().has(Header.Trait.LIBRARY) || (origin.inLibrary() && !origin.equals(Origin.GENERATED));
    }

    /** The last group is never missing, since the program's tables go with it. */
    private List<List<StaticData>> groupData() {
        List<StaticData> data = new ArrayList<>(program.definitions().data().values());
        data.sort(Comparator.comparing(StaticData::name));
        if (data.stream().mapToInt(CBackend::size).sum() <= DATA_UNIT_SIZE) return List.of(data);
        // Tables of numbers name nothing else, so apart from the rest they are the same in many programs.
        List<List<StaticData>> groups = new ArrayList<>();
        for (boolean tables : List.of(true, false)) {
            List<StaticData> part =
                    data.stream().filter(datum -> isTable(datum) == tables).toList();
            groups.addAll(Partition.of(part, StaticData::name, CBackend::size, DATA_UNIT_SIZE));
        }
        return groups;
    }

    private static boolean isTable(StaticData data) {
        return data instanceof StaticData.Buffer buffer && buffer.kind() != BufferKind.SLOTS;
    }

    private static int size(StaticData data) {
        return switch (data) {
            case StaticData.Instance instance -> 4 + instance.values().size();
            case StaticData.Buffer buffer -> 4 + buffer.elements().size();
            case StaticData.ByteString string -> 4 + string.bytes().length() / 32;
        };
    }

    /** The functions that some other unit names. */
    private Set<String> sharedFunctions(List<List<IrFunction>> groups) {
        Set<String> shared = new HashSet<>(Set.of(program.entry()));
        Consumer<@Nullable Constant> shareCode = constant -> {
            if (constant instanceof Constant.CodeRef(String function)) shared.add(function);
        };
        for (StaticData data : program.definitions().data().values()) {
            if (data instanceof StaticData.Instance instance) instance.values().forEach(shareCode);
        }
        for (Global global : program.definitions().globals().values()) shareCode.accept(global.initial());
        for (List<IrFunction> group : groups) {
            Set<String> own = group.stream().map(IrFunction::name).collect(Collectors.toSet());
            for (IrFunction function : group) {
                function.forEachInstr(instr -> {
                    shareCode.accept(instr.constant());
                    if (instr.op() instanceof Op.CallDirect(String callee) && !own.contains(callee)) shared.add(callee);
                });
            }
        }
        return shared;
    }
}
