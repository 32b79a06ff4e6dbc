package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Program;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.modules.HostModules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Does without the object of one of Node's modules where the whole program only reads its exports by name, as in
 * {@code fs.existsSync(path)}. Nothing can then have changed it, and making it would evaluate and link every export.
 */
final class ModuleMembers {
    /** Takes the object's place. */
    private static final Op ANY_OBJECT = new Op.Const(new Constant.BuiltinRef(Names.OBJECT_PROTOTYPE));

    private record Local(String function, int index) {}

    private record Use(IrFunction function, Instr instr) {}

    private final String module;
    private final List<String> exports;
    private final List<Use> all;
    private final Program program;

    /** The instructions that give the object, and the variables that hold it. */
    private final Set<Instr> values = new HashSet<>();

    private final Set<Object> places = new HashSet<>();

    private ModuleMembers(Program program, List<Use> all, String module, List<String> exports) {
        this.program = program;
        this.all = all;
        this.module = module;
        this.exports = exports;
    }

    static void resolve(Program program, HostModules host) {
        List<Use> all = new ArrayList<>();
        program.functions()
                .values()
                .forEach(function -> function.forEachInstr(each -> all.add(new Use(function, each))));
        // A module sorts before its parts, which are among its exports.
        NavigableSet<String> pending = modulesIn(all);
        pending.removeIf(module -> !host.has(module));
        Set<String> whole = new HashSet<>();
        for (String module = pending.pollFirst(); module != null; module = pending.pollFirst()) {
            var members = new ModuleMembers(program, all, module, host.exportNames(module));
            boolean mayBeChanged = !host.hasObjectOfExports(module) || whole.contains(module.split("/", -1)[0]);
            if (mayBeChanged || !members.areOnlyRead()) whole.add(module);
            else members.rewrite(host).forEach(pending::add);
        }
    }

    private static NavigableSet<String> modulesIn(List<Use> all) {
        NavigableSet<String> modules = new TreeSet<>();
        for (Use use : all) {
            if (!(use.instr().op() instanceof Op.CallDirect(String name)) || !name.startsWith(Names.NODE_MODULES))
                continue;
            String module = name.substring(Names.NODE_MODULES.length(), name.indexOf(".ts#"));
            modules.add(Names.exportOf(name).equals("default") ? module : module + "/" + Names.exportOf(name));
        }
        return modules;
    }

    private boolean isSource(Instr instr) {
        if (!(instr.op() instanceof Op.CallDirect(String name))) return false;
        String[] parts = module.split("/", -1);
        return name.equals(HostModules.exportFunction(module, "default"))
                || (parts.length == 2 && name.equals(HostModules.exportFunction(parts[0], parts[1])));
    }

    private static @Nullable Object placeOf(Use use) {
        return switch (use.instr().op()) {
            case Op.LoadGlobal(String name) -> name;
            case Op.StoreGlobal(String name) -> name;
            case Op.LoadField(String struct, String field) -> List.of(struct, field);
            case Op.StoreField(String struct, String field) -> List.of(struct, field);
            case Op.LoadLocal(int index) -> new Local(use.function().name(), index);
            case Op.StoreLocal(int index) -> new Local(use.function().name(), index);
            default -> null;
        };
    }

    private static boolean isStore(Instr instr) {
        return instr.op() instanceof Op.StoreGlobal
                || instr.op() instanceof Op.StoreField
                || instr.op() instanceof Op.StoreLocal;
    }

    /** Follows the object into the variables that are given it directly. */
    private boolean areOnlyRead() {
        all.stream().map(Use::instr).filter(this::isSource).forEach(values::add);
        for (Use use : all) {
            if (isStore(use.instr()) && isSource(use.instr().operands().getLast())) places.add(placeOf(use));
        }
        for (Use use : all) {
            if (!isStore(use.instr()) && places.contains(placeOf(use))) values.add(use.instr());
        }
        return places.stream().noneMatch(this::startsWithValue)
                && all.stream().allMatch(this::isHarmless)
                && !crossesEdges();
    }

    private boolean startsWithValue(Object place) {
        return place instanceof String name
                && program.definitions().global(name).initial() != null;
    }

    private boolean crossesEdges() {
        return program.functions().values().stream()
                .flatMap(function -> function.blocks().stream())
                .flatMap(block -> block.edges().stream())
                .anyMatch(edge -> edge.arguments().stream().anyMatch(values::contains));
    }

    private boolean isHarmless(Use use) {
        Instr instr = use.instr();
        List<Instr> operands = instr.operands();
        if (isStore(instr) && places.contains(placeOf(use))) return isSource(operands.getLast());
        int first = -1;
        for (int i = 0; i < operands.size(); i++) {
            if (!values.contains(operands.get(i))) continue;
            if (first >= 0) return false;
            first = i;
        }
        if (first < 0 || exportReadBy(instr) != null || instr.is(Operation.IS_NULLISH)) return true;
        if (instr.op() instanceof Op.CallDirect(String callee))
            return callee.equals(Helper.THROW_NOT_DESTRUCTURABLE.functionName());
        // No export looks at its receiver.
        return first == 1
                && (instr.op() instanceof Op.Call || instr.is(Operation.APPLY))
                && exportReadBy(operands.getFirst()) != null;
    }

    private @Nullable String exportReadBy(Instr instr) {
        return instr.is(Operation.GET)
                        && values.contains(instr.operand(0))
                        && instr.operand(1).constant() instanceof Constant.Text(String name)
                        && exports.contains(name)
                        && !name.equals("default")
                ? name
                : null;
    }

    /** Gives the parts that are read, which may be modules themselves. */
    private List<String> rewrite(HostModules host) {
        List<String> parts = new ArrayList<>();
        for (Use use : all) {
            String name = exportReadBy(use.instr());
            if (name == null) continue;
            use.instr().become(new Op.CallDirect(HostModules.exportFunction(module, name)), List.of());
            if (host.has(module + "/" + name)) parts.add(module + "/" + name);
        }
        values.stream().filter(this::isSource).forEach(source -> source.become(ANY_OBJECT, List.of()));
        return parts;
    }
}
