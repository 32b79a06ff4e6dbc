package dev.nts.memory.counting;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which places each instruction may store over, itself or through the functions that it calls. A place is a
 * field of any object, a global, a local, or the elements of any buffer. Sets of places are not to be changed.
 */
final class Overwrites {
    /** In a set, this stands for every place. */
    static final int EVERYTHING = 0;

    private static final int ELEMENTS = 1;
    // The kernel reaches the fields of layouts by number, and so may mean any of them.
    private static final int SLOT_STORED_BY_NUMBER = 2;
    private static final int SLOT_LOADED_BY_NUMBER = 3;
    private static final int LOCALS = 4;
    private static final int FIRST_NAMED = 5;

    /** Stands for whatever the kernel calls. No function has this name. */
    private static final String INDIRECT = "";

    private static final BitSet NOTHING = new BitSet();

    private final Program program;
    private final Map<Op, Integer> places = new HashMap<>();
    private final Map<String, BitSet> byFunction = new HashMap<>();
    private final Map<String, BitSet> initialisers = new HashMap<>();
    private final Map<String, Set<String>> callers = new HashMap<>();

    Overwrites(Program program, Conventions conventions) {
        this.program = program;
        numberPlaces();
        // The prebuilt library and a program that has it know nothing of each other's functions.
        if (program.entry().isEmpty()) summary(INDIRECT).set(EVERYTHING);
        conventions.addressed().forEach(function -> noteCall(INDIRECT, function));
        for (IrFunction function : program.functions().values()) {
            if (function.header().has(Header.Trait.EXTERNAL)) {
                summary(function.name()).set(EVERYTHING);
                summary(INDIRECT).set(EVERYTHING);
            } else {
                summarise(function);
            }
        }
        propagate();
    }

    private void numberPlaces() {
        for (Struct struct : program.definitions().structs().values()) {
            for (Struct.Field field : struct.fields()) {
                if (field.type().rep() == Rep.VALUE) number(new Op.LoadField(struct.name(), field.name()));
            }
        }
        program.definitions().globals().keySet().forEach(global -> number(new Op.LoadGlobal(global)));
    }

    private void number(Op load) {
        places.put(load, FIRST_NAMED + places.size());
    }

    private BitSet summary(String function) {
        return byFunction.computeIfAbsent(function, _ -> new BitSet());
    }

    private void noteCall(String caller, String callee) {
        callers.computeIfAbsent(callee, _ -> new LinkedHashSet<>()).add(caller);
    }

    private void summarise(IrFunction function) {
        initialisers.put(function.name(), Initialisers.in(function));
        BitSet summary = summary(function.name());
        function.forEachInstr(instr -> {
            if (calleeOf(instr) instanceof String callee) noteCall(function.name(), callee);
            else if (!(instr.op() instanceof Op.StoreLocal)) summary.or(of(function, instr));
        });
    }

    private void propagate() {
        Set<String> pending = new LinkedHashSet<>(List.of(INDIRECT));
        pending.addAll(List.copyOf(program.functions().keySet()).reversed());
        while (!pending.isEmpty()) {
            String callee = pending.iterator().next();
            pending.remove(callee);
            BitSet written = summary(callee);
            for (String caller : callers.getOrDefault(callee, Set.of())) {
                BitSet summary = summary(caller);
                if (summary.get(EVERYTHING)) continue;
                int before = summary.cardinality();
                summary.or(written);
                if (summary.cardinality() != before) pending.add(caller);
            }
        }
    }

    private static @Nullable String calleeOf(Instr instr) {
        return switch (instr.op()) {
            case Op.CallDirect(String callee) -> callee;
            case Op.CallKernel(KernelFunction kernel) when kernel.effect() == KernelFunction.Effect.CALLS -> INDIRECT;
            default -> null;
        };
    }

    boolean initialises(IrFunction function, Instr store) {
        return initialisers.getOrDefault(function.name(), NOTHING).get(store.id());
    }

    BitSet of(IrFunction function, Instr instr) {
        if (calleeOf(instr) instanceof String callee) return byFunction.getOrDefault(callee, NOTHING);
        if (instr.op() instanceof Op.CallKernel(KernelFunction kernel)) return ofKernel(kernel, instr);
        if (!Conventions.isStore(instr) || initialises(function, instr)) return NOTHING;
        Op load = loadOf(instr.op());
        return isSlot(load) ? setOf(placeOf(load), SLOT_LOADED_BY_NUMBER) : setOf(placeOf(load));
    }

    /** An intrinsic that is not listed is taken to store over all that its declaration allows. */
    private BitSet ofKernel(KernelFunction kernel, Instr call) {
        return switch (kernel.name()) {
            case "storeNumberSlot", "storeInt32Slot", "setByteLength" -> NOTHING;
            case "copySlots", "clearSlots", "dropFirstSlot" -> setOf(ELEMENTS);
            case "storeValueSlot" -> setOf(SLOT_STORED_BY_NUMBER);
            case "storeSlotAndShape" -> setOf(SLOT_STORED_BY_NUMBER, placeOf(new Op.LoadField(Names.OBJECT, "shape")));
            // It empties the old buffer unless that has another count, so whoever still needs it must take one.
            case "replaceSlots" -> setOf(placeOf(call.operand(2).op()));
            default ->
                switch (kernel.effect()) {
                    case PURE, READS, ALLOCATES -> NOTHING;
                    case WRITES ->
                        kernel.parameters().stream().anyMatch(Overwrites::isSlots) ? setOf(ELEMENTS) : NOTHING;
                    case STORES, RESIZES, CALLS -> setOf(EVERYTHING);
                };
        };
    }

    private static boolean isSlots(Type type) {
        return type.struct().equals(BufferKind.SLOTS.typeName());
    }

    /** The places that must stay as they are for a value that this load gave to stay where it was. */
    int[] underlying(Op load) {
        if (load instanceof Op.CallKernel(KernelFunction kernel)) {
            return kernel.name().equals("loadValueSlot")
                    ? new int[] {SLOT_STORED_BY_NUMBER, SLOT_LOADED_BY_NUMBER}
                    : new int[0];
        }
        return isSlot(load) ? new int[] {SLOT_STORED_BY_NUMBER, placeOf(load)} : new int[] {placeOf(load)};
    }

    private int placeOf(Op load) {
        if (load instanceof Op.LoadElement) return ELEMENTS;
        return load instanceof Op.LoadLocal ? LOCALS : Objects.requireNonNull(places.get(load), load::toString);
    }

    private boolean isSlot(Op load) {
        return load instanceof Op.LoadField field
                && program.definitions().struct(field.struct()).role() == Struct.Role.LAYOUT;
    }

    static Op loadOf(Op store) {
        return switch (store) {
            case Op.StoreField(String struct, String field) -> new Op.LoadField(struct, field);
            case Op.StoreElement(BufferKind kind) -> new Op.LoadElement(kind);
            case Op.StoreGlobal(String name) -> new Op.LoadGlobal(name);
            case Op.StoreLocal(int index) -> new Op.LoadLocal(index);
            default -> throw new IllegalArgumentException(store + " is no store");
        };
    }

    private static BitSet setOf(int... members) {
        BitSet set = new BitSet();
        for (int member : members) set.set(member);
        return set;
    }
}
