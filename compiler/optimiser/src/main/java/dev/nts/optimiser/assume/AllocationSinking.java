package dev.nts.optimiser.assume;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.NumberText;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.transform.Replacements;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Moves a constructor's allocation down to the last of the stores that fill it before anything else can
 * see it. A store joins the allocation if it comes before every other use, on every path and once.
 *
 * <p>Putting {@code this} in a scope that closures capture shows it to nobody until something else gets
 * one of those closures, so such a store is put off until after the allocation.
 */
final class AllocationSinking {
    /** Each store is checked against all that follow it. Any further fields go to side storage. */
    private static final int MOST_STORES = 512;

    private record Use(Block block, Instr instr) {}

    private final IrFunction function;
    private final Instr object;
    private final Cfg cfg;
    private final BitSet inLoops;
    private final Map<Constant, Instr> fields = new LinkedHashMap<>();
    private final Replacements forwarded = new Replacements();
    /** The object, and the scopes and closures through which it can be reached. */
    private final Set<Instr> holders = new HashSet<>();

    private final List<Use> absorbed = new ArrayList<>();
    private final List<Use> captures = new ArrayList<>();
    private final List<Assumption> assumed = new ArrayList<>();
    private final boolean mayAssume;

    private AllocationSinking(IrFunction function, Instr object, boolean mayAssume) {
        this.function = function;
        this.object = object;
        this.mayAssume = mayAssume;
        cfg = new Cfg(function);
        inLoops = cfg.blocksInLoops();
        holders.add(object);
        List<Constant> keys = ((Op.NewObject) object.op()).keys();
        for (int i = 0; i < keys.size(); i++) fields.put(keys.get(i), object.operand(i + 1));
    }

    static void run(IrFunction constructor, boolean mayAssume, List<Assumption> assumptions) {
        for (Block block : constructor.blocks()) {
            for (Instr instr : block.instrs()) {
                if (!(instr.op() instanceof Op.NewObject) || !instr.operand(0).is(Operation.PROTOTYPE_FOR)) continue;
                AllocationSinking sinking = new AllocationSinking(constructor, instr, mayAssume);
                sinking.sink(block);
                assumptions.addAll(sinking.assumed);
                return;
            }
        }
    }

    private void sink(Block home) {
        List<Use> all = cfg.order().stream()
                .flatMap(block -> block.instrs().stream().map(instr -> new Use(block, instr)))
                .toList();
        int start = all.indexOf(new Use(home, object)) + 1;
        for (int at = start; at < all.size() && absorbed.size() < MOST_STORES; at++) {
            Use use = all.get(at);
            use.instr().replaceOperands(forwarded::resolve);
            if (!touches(use)) continue;
            if (inLoops.get(use.block().id()) || !take(use, all.subList(0, at), all.subList(at + 1, all.size()))) break;
        }
        if (!absorbed.isEmpty()) rebuild(home);
        forwarded.applyTo(function);
    }

    private boolean touches(Use use) {
        Stream<Instr> passed = use.instr().op() instanceof Op.Terminator
                ? use.block().edges().stream().flatMap(edge -> edge.arguments().stream())
                : Stream.empty();
        return Stream.concat(use.instr().operands().stream(), passed)
                .map(forwarded::resolve)
                .anyMatch(holders::contains);
    }

    /** Whether the use can do without the object. */
    private boolean take(Use use, List<Use> earlier, List<Use> later) {
        Instr instr = use.instr();
        return switch (instr.op()) {
            case Op.Generic(Operation operation)
            when instr.operand(0).equals(object) -> takeProperty(use, operation, later);
            case Op.NewClosure _ -> holders.add(instr);
            case Op.StoreField _ -> takeCapture(use, earlier, later);
            case Op.LoadField(String struct, String field) -> takeLoad(use, new Op.StoreField(struct, field), later);
            default -> false;
        };
    }

    private boolean takeProperty(Use use, Operation operation, List<Use> later) {
        Instr instr = use.instr();
        Constant key = instr.operands().size() < 2 ? null : instr.operand(1).constant();
        if (!(key instanceof Constant.Symbol
                || (key instanceof Constant.Text(String text) && !NumberText.isCanonical(text)))) {
            return false;
        }
        Instr known = fields.get(key);
        if ((operation == Operation.GET || operation == Operation.GET_PRIVATE) && known != null) {
            forwarded.put(instr, known);
            return true;
        }
        boolean stores = switch (operation) {
            case CREATE_DATA_PROPERTY -> true;
            case SET -> known != null || mayAssume;
            case DEFINE_PRIVATE -> known == null;
            case SET_PRIVATE -> known != null;
            default -> false;
        };
        if (!stores || instr.operand(2).equals(object) || !precedesAll(use, later)) return false;
        if (operation == Operation.SET && known == null)
            assumed.add(new Assumption.NothingIntercepts(object.operand(0), key));
        fields.put(key, instr.operand(2));
        return absorbed.add(use);
    }

    private boolean takeCapture(Use use, List<Use> earlier, List<Use> later) {
        Instr scope = use.instr().operand(0);
        if (!use.instr().operand(1).equals(object)) return holders.contains(scope);
        if (!(scope.op() instanceof Op.New) || holders.contains(scope)) return false;
        boolean isPrivate = earlier.stream()
                .filter(each -> each.instr().operands().contains(scope)
                        || each.block().edges().stream()
                                .anyMatch(edge -> edge.arguments().contains(scope)))
                .allMatch(each -> each.instr().op() instanceof Op.LoadField
                        || (each.instr().op() instanceof Op.StoreField
                                && !each.instr().operand(1).equals(scope)));
        if (!isPrivate) return false;
        holders.add(scope);
        return precedesAll(use, later) && captures.add(use);
    }

    /** Reading {@code this} back from its scope gives the object; other variables are no concern of ours. */
    private boolean takeLoad(Use use, Op store, List<Use> later) {
        Instr scope = use.instr().operand(0);
        if (captures.stream().noneMatch(capture -> capture.instr().op().equals(store))) {
            // The variable may hold a closure that has the object.
            return function.blocks().stream()
                    .flatMap(block -> block.instrs().stream())
                    .noneMatch(instr -> instr.op().equals(store) && holders.contains(instr.operand(1)));
        }
        if (later.stream()
                .anyMatch(each -> each.instr().op().equals(store)
                        && each.instr().operand(0).equals(scope))) return false;
        forwarded.put(use.instr(), object);
        return true;
    }

    private boolean precedesAll(Use use, List<Use> later) {
        return later.stream().filter(this::touches).allMatch(each -> cfg.dominates(use.block(), each.block()));
    }

    private void rebuild(Block home) {
        Use last = absorbed.getLast();
        home.instrs().remove(object);
        List<Instr> moved = new ArrayList<>(List.of(object));
        for (Use capture : captures) {
            boolean isEarlier = !capture.block().equals(last.block())
                    ? cfg.position(capture.block()) < cfg.position(last.block())
                    : last.block().instrs().indexOf(capture.instr())
                            < last.block().instrs().indexOf(last.instr());
            if (isEarlier && capture.block().instrs().remove(capture.instr())) moved.add(capture.instr());
        }
        last.block().instrs().addAll(last.block().instrs().indexOf(last.instr()), moved);
        absorbed.forEach(use -> use.block().instrs().remove(use.instr()));
        List<Instr> operands = new ArrayList<>(List.of(object.operand(0)));
        operands.addAll(fields.values());
        object.become(new Op.NewObject(List.copyOf(fields.keySet())), operands);
    }
}
