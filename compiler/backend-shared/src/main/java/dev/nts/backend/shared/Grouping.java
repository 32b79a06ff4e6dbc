package dev.nts.backend.shared;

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
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which functions and data go in which unit. Code is measured in instructions, and data in values. */
final class Grouping {
    private static final int LARGEST_SMALL_PROGRAM = 30_000;
    private static final int LONE_UNIT_SIZE = 4000;
    private static final int CODE_UNIT_SIZE = 12_000;
    private static final int ON_DEMAND_UNIT_SIZE = 4000;
    private static final int DATA_UNIT_SIZE = 60_000;

    record Code(List<IrFunction> functions, Unit.Effort effort) {}

    private Grouping() {}

    /** @param unoptimised the functions that get no effort even in an optimised build */
    static List<Code> optimisedCode(Program program, Set<String> unoptimised) {
        List<IrFunction> worthwhile = select(program, function -> !unoptimised.contains(function.name()));
        List<Code> groups = new ArrayList<>();
        if (worthwhile.stream().mapToInt(IrFunction::size).sum() <= LARGEST_SMALL_PROGRAM) {
            groups.addAll(smallProgram(worthwhile));
        } else {
            groups.addAll(cut(worthwhile, CODE_UNIT_SIZE, Unit.Effort.FULL));
        }
        groups.addAll(cut(
                select(program, function -> unoptimised.contains(function.name())), CODE_UNIT_SIZE, Unit.Effort.NONE));
        return groups;
    }

    /**
     * The program and the copies made for it stay together, to be inlined into each other. Most of a small
     * program is the library's lone functions, which gain little from that, and so go to other cores.
     */
    private static List<Code> smallProgram(List<IrFunction> functions) {
        List<IrFunction> lone = functions.stream().filter(Grouping::isLone).toList();
        int parts = Math.round((float) lone.stream().mapToInt(IrFunction::size).sum() / LONE_UNIT_SIZE);
        if (parts == 0) return List.of(new Code(functions, Unit.Effort.FULL));
        List<IrFunction> own =
                functions.stream().filter(function -> !isLone(function)).toList();
        return Stream.concat(
                        Stream.of(own),
                        Partition.evenly(
                                lone, function -> function.header().origin().file(), IrFunction::size, parts)
                                .stream())
                .map(group -> new Code(group, Unit.Effort.FULL))
                .toList();
    }

    private static boolean isLone(IrFunction function) {
        return function.header().has(Header.Trait.LIBRARY) && !function.header().has(Header.Trait.COPY);
    }

    /** What a program has of the library beyond the prebuilt part comes and goes, so those units are small. */
    static List<Code> libraryApart(Program program, boolean optimise, Set<String> unoptimised) {
        Set<IrFunction> library = new HashSet<>(select(program, function -> isLibrary(program, function)));
        int size = program.entry().isEmpty() ? CODE_UNIT_SIZE : ON_DEMAND_UNIT_SIZE;
        List<Code> groups = new ArrayList<>(cut(select(program, library::contains), size, Unit.Effort.SOME));
        Predicate<IrFunction> worthwhile = function -> optimise && !unoptimised.contains(function.name());
        Predicate<IrFunction> own = function -> !library.contains(function);
        groups.addAll(cut(select(program, own.and(worthwhile)), CODE_UNIT_SIZE, Unit.Effort.FULL));
        groups.addAll(cut(select(program, own.and(worthwhile.negate())), CODE_UNIT_SIZE, Unit.Effort.NONE));
        return groups;
    }

    /** A function that the compiler made up goes with those that it calls. */
    private static boolean isLibrary(Program program, IrFunction function) {
        Origin origin = function.header().origin();
        if (function.header().has(Header.Trait.LIBRARY)) return true;
        if (!origin.equals(Origin.GENERATED)) return origin.inLibrary();
        return !function.name().equals(program.entry())
                && namedBy(function).stream()
                        .allMatch(name ->
                                function(program, name).header().origin().inLibrary());
    }

    /** The functions that some other unit names. */
    static Set<String> sharedFunctions(Program program, List<Code> groups) {
        Set<String> shared = functionsInData(program);
        shared.add(program.entry());
        program.functions().forEach((name, function) -> {
            if (function.header().has(Header.Trait.EXPORTED)) shared.add(name);
        });
        for (Code group : groups) {
            Set<String> named = new HashSet<>();
            for (IrFunction function : group.functions()) named.addAll(namedBy(function));
            for (IrFunction function : group.functions()) named.remove(function.name());
            shared.addAll(named);
        }
        return shared;
    }

    private static IrFunction function(Program program, String name) {
        return Objects.requireNonNull(program.functions().get(name), name);
    }

    private static List<String> namedBy(IrFunction function) {
        List<String> names = new ArrayList<>();
        function.forEachInstr(instr -> {
            if (instr.op() instanceof Op.CallDirect(String callee)) names.add(callee);
            if (instr.constant() instanceof Constant.CodeRef(String code)) names.add(code);
        });
        return names;
    }

    private static Set<String> functionsInData(Program program) {
        Set<String> names = new HashSet<>();
        for (StaticData data : program.definitions().data().values()) {
            if (!(data instanceof StaticData.Instance instance)) continue;
            for (Constant value : instance.values()) {
                if (value instanceof Constant.CodeRef(String code)) names.add(code);
            }
        }
        for (Global global : program.definitions().globals().values()) {
            if (global.initial() instanceof Constant.CodeRef(String code)) names.add(code);
        }
        return names;
    }

    /** Sorted, so that neighbours in the source share a unit and can be inlined into each other. */
    private static List<IrFunction> select(Program program, Predicate<IrFunction> wanted) {
        return program.functions().values().stream()
                .filter(function -> !function.header().has(Header.Trait.EXTERNAL))
                .filter(wanted)
                .sorted(Comparator.comparing((IrFunction function) ->
                                function.header().origin().file())
                        .thenComparing(IrFunction::name))
                .toList();
    }

    private static List<Code> cut(List<IrFunction> functions, int usualSize, Unit.Effort effort) {
        return Partition.of(functions, IrFunction::name, IrFunction::size, usualSize).stream()
                .map(group -> new Code(group, effort))
                .toList();
    }

    /** There is always at least one group. */
    static List<List<StaticData>> data(Program program, List<StaticData> packed) {
        Set<String> elsewhere = packed.stream().map(StaticData::name).collect(Collectors.toSet());
        List<StaticData> data = new ArrayList<>(program.definitions().data().values());
        data.removeIf(datum -> datum instanceof StaticData.External || elsewhere.contains(datum.name()));
        data.sort(Comparator.comparing(StaticData::name));
        if (data.stream().mapToInt(Grouping::size).sum() <= DATA_UNIT_SIZE) return List.of(data);
        // Tables of numbers name nothing else, so apart from the rest they are the same in many programs.
        List<List<StaticData>> groups = new ArrayList<>();
        for (boolean tables : List.of(true, false)) {
            List<StaticData> part =
                    data.stream().filter(datum -> isTable(datum) == tables).toList();
            groups.addAll(Partition.of(part, StaticData::name, Grouping::size, DATA_UNIT_SIZE));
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
            case StaticData.External _ -> 0;
        };
    }
}
