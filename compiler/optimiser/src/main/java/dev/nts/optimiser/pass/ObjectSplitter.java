package dev.nts.optimiser.pass;

import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import dev.nts.ir.transform.PromoteLocals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Scalar replacement: a struct or short buffer that is only ever read and written in place becomes a
 * variable for each of its parts. One that is stored in such a struct follows in the next round.
 */
public final class ObjectSplitter {
    private static final int LONGEST_BUFFER = 8;

    private record Part(Instr object, String name) {}

    private final Definitions definitions;
    private final IrFunction function;
    private final Set<Instr> candidates = new HashSet<>();
    private final Map<Part, Integer> locals = new HashMap<>();

    private ObjectSplitter(Definitions definitions, IrFunction function) {
        this.definitions = definitions;
        this.function = function;
    }

    public static boolean run(Definitions definitions, IrFunction function) {
        ObjectSplitter splitter = new ObjectSplitter(definitions, function);
        function.forEachInstr(instr -> {
            if (instr.op() instanceof Op.New || lengthOf(instr) >= 0) splitter.candidates.add(instr);
        });
        if (!splitter.candidates.isEmpty()) function.blocks().forEach(splitter::dropEscaping);
        if (splitter.candidates.isEmpty()) return false;
        Cfg.tidy(function);
        function.blocks().forEach(splitter::rewrite);
        PromoteLocals.run(function);
        return true;
    }

    /** The length of a new buffer that is short enough, or -1. */
    private static int lengthOf(Instr instr) {
        return Simplifier.isNewSlots(instr)
                        && instr.operand(0).constant() instanceof Constant.Num(double length)
                        && length <= LONGEST_BUFFER
                ? (int) length
                : -1;
    }

    private void dropEscaping(Block block) {
        for (Instr instr : block.instrs()) {
            int first = !instr.operands().isEmpty() && candidates.contains(instr.operand(0)) && partOf(instr) != null
                    ? 1
                    : 0;
            for (int i = first; i < instr.operands().size(); i++) candidates.remove(instr.operand(i));
        }
        block.edges().forEach(edge -> edge.arguments().forEach(candidates::remove));
    }

    /** The part of its first operand that the instruction reads or writes, if it is sure to be one. */
    private @Nullable String partOf(Instr access) {
        Instr object = access.operand(0);
        return switch (access.op()) {
            case Op.LoadField(String struct, String field) -> isA(object, struct) ? field : null;
            case Op.StoreField(String struct, String field) -> isA(object, struct) ? field : null;
            case Op.LoadElement _, Op.StoreElement _ ->
                access.operand(1).constant() instanceof Constant.Num(double index)
                                && index >= 0
                                && index < lengthOf(object)
                        ? Integer.toString((int) index)
                        : null;
            default -> null;
        };
    }

    private boolean isA(Instr object, String struct) {
        return object.op() instanceof Op.New(String exact) && definitions.isSubtype(exact, struct);
    }

    private void rewrite(Block block) {
        List<Instr> rewritten = new ArrayList<>();
        for (Instr instr : block.instrs()) {
            if (candidates.contains(instr)) {
                parts(instr).forEach((name, rep) -> declare(new Part(instr, name), rep, rewritten));
                continue;
            }
            if (!instr.operands().isEmpty() && candidates.contains(instr.operand(0))) {
                int local = Objects.requireNonNull(
                        locals.get(new Part(instr.operand(0), Objects.requireNonNull(partOf(instr)))));
                if (instr.rep() == Rep.NONE)
                    instr.become(
                            new Op.StoreLocal(local), List.of(instr.operands().getLast()));
                else instr.become(new Op.LoadLocal(local), List.of());
            }
            rewritten.add(instr);
        }
        block.instrs().clear();
        block.instrs().addAll(rewritten);
    }

    private Map<String, Rep> parts(Instr object) {
        Map<String, Rep> parts = new LinkedHashMap<>();
        if (object.op() instanceof Op.New(String struct)) {
            definitions
                    .allFields(struct)
                    .forEach(field -> parts.put(field.name(), field.type().rep()));
        }
        for (int i = 0; i < lengthOf(object); i++) parts.put(Integer.toString(i), Rep.VALUE);
        return parts;
    }

    private void declare(Part part, Rep rep, List<Instr> into) {
        int local = function.newLocal(rep);
        locals.put(part, local);
        Op zero = switch (rep) {
            case VALUE -> new Op.Const(Constant.HOLE);
            case BOOL -> new Op.Const(Constant.FALSE);
            case I32, I64, F64 -> new Op.Const(Constant.of(0));
            case CODE, NONE -> new Op.Poison();
        };
        into.add(function.newInstr(zero, rep, List.of(), part.object().origin()));
        into.add(function.newInstr(
                new Op.StoreLocal(local),
                Rep.NONE,
                List.of(into.getLast()),
                part.object().origin()));
    }
}
