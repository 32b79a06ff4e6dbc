package dev.nts.backend.llvm;

import dev.nts.backend.shared.Encoding;
import dev.nts.backend.shared.Layouts;
import dev.nts.backend.shared.Linkage;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Spells the instructions of one function, other than its terminators. */
final class Instructions {
    /** An address with the type that is stored there, and the alias tag of its accesses. */
    private record Place(Rep rep, String pointer, String tag) {}

    private final Linkage linkage;
    private final boolean hasInstances;
    private final Declarations declarations;
    private final Metadata metadata;
    private final Body body;
    private final KernelCalls kernel;
    private final Arithmetic arithmetic;
    private final Map<Instr, Operand> values = new HashMap<>();

    Instructions(FunctionEmitter.Context context, Body body, KernelCalls kernel) {
        linkage = context.linkage();
        hasInstances = context.variant().product().isLibrary();
        declarations = context.declarations();
        metadata = context.metadata();
        this.body = body;
        this.kernel = kernel;
        arithmetic = new Arithmetic(body, kernel);
    }

    Operand value(Instr value) {
        String type = LlvmText.type(value.rep());
        return switch (value.op()) {
            case Op.Const(Constant constant) -> {
                Operand spelt = new Operand(type, declarations.constant(constant, value.rep()));
                yield hasInstances && constant instanceof Constant.DataRef ? own("nts_own_object", spelt) : spelt;
            }
            case Op.Poison _ -> LlvmText.zero(value.rep());
            case Op.Parameter _ -> new Operand(type, "%v" + value.id());
            default -> Objects.requireNonNull(values.get(value), "a use comes before its definition");
        };
    }

    void emit(Instr instr) {
        Operand result = spell(instr, instr.operands().stream().map(this::value).toList());
        if (instr.rep() != Rep.NONE && instr.op().givesValue()) values.put(instr, widen(result, instr));
    }

    /** C's narrow types are all unsigned here, but the IR does not say whether a 32-bit result is. */
    private Operand widen(Operand result, Instr instr) {
        String type = LlvmText.type(instr.rep());
        if (result.type().equals(type)) return result;
        if (Set.of("i1", "i8", "i16").contains(result.type())) return body.cast("zext", result, type);
        throw new IllegalStateException(instr.op() + " gives " + result.type() + " where MIR has " + instr.rep());
    }

    private Operand spell(Instr instr, List<Operand> operands) {
        Operand[] arguments = operands.toArray(Operand[]::new);
        return switch (instr.op()) {
            case Op.Parameter _, Op.Const _, Op.Poison _ -> value(instr);
            case Op.LoadLocal(int index) -> load(local(index, instr.rep()));
            case Op.StoreLocal(int index) -> store(local(index, instr.operand(0).rep()), arguments[0]);
            case Op.LoadGlobal(String name) -> load(global(name, instr.rep()));
            case Op.StoreGlobal(String name) ->
                store(global(name, instr.operand(0).rep()), arguments[0]);
            case Op.New(String struct) ->
                kernel.call(
                        "nts_new",
                        numbers(struct),
                        Operand.i64((long) linkage.layouts().of(struct).words() * Long.BYTES));
            case Op.LoadField(String struct, String field) -> load(field(arguments[0], struct, field, instr.rep()));
            case Op.StoreField(String struct, String field) ->
                store(field(arguments[0], struct, field, instr.operand(1).rep()), arguments[1]);
            case Op.IsInstance(String struct) -> instanceTest(arguments[0], struct);
            case Op.BufferLength _ ->
                kernel.callWithRange("nts_length", arguments[0], metadata.node("!{i32 0, i32 -2147483648}"));
            case Op.LoadElement(BufferKind kind) -> kernel.call("nts_load_" + kind.typeName(), arguments);
            case Op.StoreElement(BufferKind kind) -> kernel.call("nts_store_" + kind.typeName(), arguments);
            case Op.CallDirect(String name) ->
                body.call("", LlvmText.type(linkage.function(name).result()), declarations.function(name), operands);
            case Op.CallKernel(KernelFunction function)
            when function.isForeign() ->
                body.call("", LlvmText.type(function.result().rep()), declarations.foreign(function), operands);
            case Op.CallKernel(KernelFunction function) ->
                function.name().equals("newFrame")
                        ? newFrame(arguments[0])
                        : kernel.call("kernel_" + function.name(), arguments);
            case Op.Caught _ -> kernel.call("nts_caught");
            case Op.Machine(MachineOp op) -> arithmetic.of(instr, op, operands);
            case Op.StackExhausted _ -> kernel.call("nts_stack_exhausted");
            case Op.StructIdOf _ -> kernel.call("nts_struct_id", arguments);
            case Op.StructId(String struct) -> kernel.call("nts_type_id", numbers(struct));
            case Op.WriteBarrier _ ->
                kernel.barrier(operands.size() == 1 ? "nts_barrier" : "nts_slot_barrier", operands);
            case Op.Retain _ -> kernel.call("nts_retain", arguments);
            case Op.Release(boolean seldom) -> kernel.call(seldom ? "nts_release_seldom" : "nts_release", arguments);
            case Op.Hir _, Op.Terminator _, Op.NewCoroutine _, Op.Suspend _, Op.Undecided _ ->
                throw new IllegalArgumentException(
                        instr.op() + " at " + instr.origin().place() + " has no LLVM IR");
        };
    }

    /** In C this is a macro, since the words must be on the caller's stack. */
    private Operand newFrame(Operand words) {
        return body.cast("ptrtoint", body.compute("i64*", "alloca i64, " + words), "i64");
    }

    private Operand instanceTest(Operand value, String struct) {
        BufferKind buffer = BufferKind.named(struct).orElse(null);
        if (buffer != null) {
            return kernel.call(
                    "nts_has_kind", value, Operand.i64(Encoding.kind(buffer)), Operand.i64(Encoding.moreKinds(buffer)));
        }
        return kernel.call(
                linkage.layouts().of(struct).sharesKind() ? "nts_is_exactly" : "nts_is_instance",
                value,
                numbers(struct));
    }

    private Operand numbers(String struct) {
        long numbers = Encoding.numbers(linkage.layouts().of(struct));
        if (linkage.spellsNumbersOf(struct)) return Operand.i64(numbers);
        Operand loaded = load(new Place(Rep.I64, declarations.numbers(struct), ""));
        // Only the id differs between programs.
        Operand id = body.compute("i64", "and " + loaded + ", " + (-1L << Integer.SIZE));
        return kernel.isHot() ? body.compute("i64", "or " + id + ", " + (int) numbers) : loaded;
    }

    void declareLocal(int index, Rep rep) {
        Place place = local(index, rep);
        body.add(place.pointer() + " = alloca " + LlvmText.storedType(rep));
        store(place, LlvmText.zero(rep));
    }

    private static Place local(int index, Rep rep) {
        return new Place(rep, "%l" + index, "");
    }

    private Place global(String name, Rep rep) {
        String symbol = declarations.global(name);
        if (!hasInstances) return new Place(rep, symbol, metadata.aliasTag(symbol));
        String type = LlvmText.storedType(rep);
        Operand address = own("nts_own_state", new Operand("i64", Declarations.address(type, symbol)));
        return new Place(rep, body.cast("inttoptr", address, type + "*").text(), metadata.aliasTag(symbol));
    }

    /** The address of the running instance's copy. */
    private Operand own(String function, Operand original) {
        return kernel.callInvariant(function, original, metadata.node("!{}"));
    }

    private Place field(Operand object, String struct, String field, Rep rep) {
        String type = LlvmText.storedType(rep);
        Operand base = body.cast("inttoptr", object, type + "*");
        int index = linkage.layouts().of(struct).offsetOf(field) / Layouts.width(rep);
        Operand pointer = body.compute(base.type(), "getelementptr " + type + ", " + base + ", i64 " + index);
        return new Place(
                rep,
                pointer.text(),
                metadata.aliasTag(
                        linkage.names().of(struct) + "." + linkage.names().of(field)));
    }

    private Operand load(Place place) {
        String type = LlvmText.storedType(place.rep());
        String load = "load " + type + ", " + type + "* " + place.pointer() + place.tag();
        if (place.rep() != Rep.BOOL) return body.compute(type, load);
        return body.cast("trunc", body.compute(type, load + ", !range " + metadata.node("!{i8 0, i8 2}")), "i1");
    }

    private Operand store(Place place, Operand value) {
        Operand stored = place.rep() == Rep.BOOL ? body.cast("zext", value, "i8") : value;
        body.add("store " + stored + ", " + stored.type() + "* " + place.pointer() + place.tag());
        return Operand.VOID;
    }
}
