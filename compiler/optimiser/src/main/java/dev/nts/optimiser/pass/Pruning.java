package dev.nts.optimiser.pass;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import dev.nts.optimiser.link.StaticValues;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Removes the functions, globals and static data that the roots do not lead to. */
public final class Pruning {
    private final Program program;
    private final Set<String> functions = new HashSet<>();
    private final Set<String> globals = new HashSet<>();
    private final Set<String> data = new HashSet<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();

    private Pruning(Program program) {
        this.program = program;
    }

    /** What is used from outside the program. */
    public record Roots(Collection<String> functions, Collection<String> globals, Collection<String> data) {}

    /** @param kept functions that a later pass may add calls of */
    public static void run(Program program, Roots roots, List<String> kept) {
        Pruning pruning = new Pruning(program);
        roots.functions().forEach(pruning::function);
        roots.globals().forEach(pruning::global);
        roots.data().forEach(name -> pruning.constant(new Constant.DataRef(name)));
        kept.forEach(pruning::function);
        program.functions().forEach((name, function) -> {
            if (function.header().has(Header.Trait.EXPORTED)) pruning.function(name);
        });
        while (!pruning.pending.isEmpty()) pruning.pending.pop().run();
        program.functions().keySet().retainAll(pruning.functions);
        program.definitions().globals().keySet().retainAll(pruning.globals);
        program.definitions().data().keySet().retainAll(pruning.data);
    }

    /** Removes the scopes of the host layer's functions that are not linked. Each would have its entry in the collector's table. */
    public static void dropScopes(Program program) {
        Set<String> used = new HashSet<>();
        program.functions()
                .values()
                .forEach(function -> function.forEachInstr(instr -> {
                    switch (instr.op()) {
                        case Op.New(String struct) -> used.add(struct);
                        case Op.LoadField(String struct, var _) -> used.add(struct);
                        case Op.StoreField(String struct, var _) -> used.add(struct);
                        case Op.IsInstance(String struct) -> used.add(struct);
                        case Op.StructId(String struct) -> used.add(struct);
                        default -> {}
                    }
                }));
        program.definitions()
                .structs()
                .values()
                .removeIf(struct -> struct.role() == Struct.Role.SCOPE
                        && struct.name().startsWith(Names.HOST)
                        && !used.contains(struct.name()));
    }

    /** Fills the list of static strings, if the program has it, now that they are known. */
    public static void listStrings(Program program) {
        Map<String, StaticData> data = program.definitions().data();
        List<Constant> strings = data.keySet().stream()
                .filter(name -> StaticValues.isString(name) && !(data.get(name) instanceof StaticData.External))
                .sorted()
                .<Constant>map(Constant.DataRef::new)
                .toList();
        String list = program.entry().isEmpty() ? StaticValues.PREBUILT_STRINGS : StaticValues.PROGRAM_STRINGS;
        data.replace(list, new StaticData.Buffer(list, BufferKind.SLOTS, strings));
    }

    private void function(String name) {
        if (functions.add(name))
            pending.push(() ->
                    Objects.requireNonNull(program.functions().get(name), name).forEachInstr(this::instr));
    }

    private void instr(Instr instr) {
        switch (instr.op()) {
            case Op.CallDirect(String callee) -> function(callee);
            case Op.Const(Constant value) -> constant(value);
            case Op.LoadGlobal(String name) -> global(name);
            case Op.StoreGlobal(String name) -> global(name);
            default -> {}
        }
    }

    private void global(String name) {
        Constant initial = program.definitions().global(name).initial();
        if (globals.add(name) && initial != null) constant(initial);
    }

    private void constant(Constant constant) {
        if (constant instanceof Constant.CodeRef(String name)) function(name);
        if (!(constant instanceof Constant.DataRef(String name)) || !data.add(name)) return;
        List<Constant> contents =
                switch (Objects.requireNonNull(program.definitions().data().get(name), name)) {
                    case StaticData.Instance instance -> instance.values();
                    case StaticData.Buffer buffer -> buffer.elements();
                    case StaticData.ByteString _, StaticData.External _ -> List.of();
                };
        pending.push(() -> contents.forEach(this::constant));
    }
}
