package dev.nts.optimiser.specialise;

import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Type;
import java.util.List;

/** The kernel functions that the compiler calls on its own account, as {@code kernel.d.ts} declares them. */
enum KernelCall {
    NEW_SLOTS("newSlots", KernelFunction.Effect.ALLOCATES, slots(), i32()),
    RESIZE_SLOTS("resizeSlots", KernelFunction.Effect.ALLOCATES, slots(), slots(), i32()),
    LOAD_VALUE_SLOT("loadValueSlot", KernelFunction.Effect.READS, Type.ANY, object(), i32()),
    LOAD_NUMBER_SLOT("loadNumberSlot", KernelFunction.Effect.READS, number(), object(), i32()),
    LOAD_INT32_SLOT("loadInt32Slot", KernelFunction.Effect.READS, i32(), object(), i32()),
    STORE_VALUE_SLOT("storeValueSlot", KernelFunction.Effect.STORES, none(), object(), i32(), Type.ANY),
    STORE_NUMBER_SLOT("storeNumberSlot", KernelFunction.Effect.STORES, none(), object(), i32(), number()),
    STORE_INT32_SLOT("storeInt32Slot", KernelFunction.Effect.STORES, none(), object(), i32(), i32()),
    HAS_SHAPE("hasShape", KernelFunction.Effect.READS, Type.of(Type.Kind.BOOLEAN), Type.ANY, Type.ANY),
    STORE_SLOT_AND_SHAPE(
            "storeSlotAndShape", KernelFunction.Effect.STORES, none(), object(), i32(), Type.ANY, Type.ANY),
    LOAD_UINT16("loadUint16", KernelFunction.Effect.READS, i32(), bytes(), i32()),
    LOAD_INT32("loadInt32", KernelFunction.Effect.READS, i32(), bytes(), i32()),
    LOAD_FLOAT32("loadFloat32", KernelFunction.Effect.READS, number(), bytes(), i32()),
    LOAD_FLOAT64("loadFloat64", KernelFunction.Effect.READS, number(), bytes(), i32()),
    STORE_UINT16("storeUint16", KernelFunction.Effect.WRITES, none(), bytes(), i32(), i32()),
    STORE_INT32("storeInt32", KernelFunction.Effect.WRITES, none(), bytes(), i32(), i32()),
    STORE_FLOAT32("storeFloat32", KernelFunction.Effect.WRITES, none(), bytes(), i32(), number()),
    STORE_FLOAT64("storeFloat64", KernelFunction.Effect.WRITES, none(), bytes(), i32(), number()),
    INVOKE(
            "invoke",
            KernelFunction.Effect.CALLS,
            Type.ANY,
            Type.of(Type.Kind.CODE),
            Type.struct(Names.FUNCTION, false),
            Type.ANY,
            i32(),
            Type.ANY,
            Type.ANY,
            Type.ANY,
            Type.ANY,
            Type.struct("Slots", true)),
    POW("pow", KernelFunction.Effect.PURE, number(), number(), number());

    @SuppressWarnings("ImmutableEnumChecker") // Its list is unmodifiable.
    private final KernelFunction declaration;

    KernelCall(String name, KernelFunction.Effect effect, Type result, Type... parameters) {
        declaration = new KernelFunction(name, List.of(parameters), result, effect);
    }

    KernelFunction declaration() {
        return declaration;
    }

    private static Type i32() {
        return Type.of(Type.Kind.I32);
    }

    private static Type number() {
        return Type.of(Type.Kind.NUMBER);
    }

    private static Type none() {
        return Type.of(Type.Kind.VOID);
    }

    private static Type object() {
        return Type.struct(Names.OBJECT, false);
    }

    private static Type slots() {
        return Type.struct("Slots", false);
    }

    private static Type bytes() {
        return Type.struct("Bytes", false);
    }
}
