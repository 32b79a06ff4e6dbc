package dev.nts.optimiser.specialise;

import dev.nts.analysis.heap.TypedArrayKind;
import dev.nts.ir.Block;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;

/** The elements of typed arrays. */
final class TypedElements {
    /**
     * The fields of a typed array, which never change once the program has it.
     *
     * @param mayShrink whether its bytes may be cut short, which detaching or resizing a buffer does
     */
    record View(Instr bytes, Instr offset, Instr length, boolean mayShrink) {}

    private record Address(Instr bytes, Instr offset) {}

    private TypedElements() {}

    static Value load(Values values, View view, TypedArrayKind kind, Instr index, Block outOfBounds) {
        Emitter out = values.out();
        Address at = address(out, view, kind, index, outOfBounds);
        Instr raw = switch (kind) {
            case INT8, UINT8, UINT8_CLAMPED ->
                out.emit(new Op.LoadElement(BufferKind.BYTES), Rep.I32, at.bytes(), at.offset());
            case INT16, UINT16 -> values.kernel(KernelCall.LOAD_UINT16, at.bytes(), at.offset());
            case INT32, UINT32 -> values.kernel(KernelCall.LOAD_INT32, at.bytes(), at.offset());
            case FLOAT32 -> values.kernel(KernelCall.LOAD_FLOAT32, at.bytes(), at.offset());
            case FLOAT64 -> values.kernel(KernelCall.LOAD_FLOAT64, at.bytes(), at.offset());
        };
        if (kind == TypedArrayKind.UINT32) raw = out.machine(MachineOp.ZERO_EXTEND, Rep.I64, raw);
        if (kind == TypedArrayKind.INT8 || kind == TypedArrayKind.INT16) {
            Instr spare = out.number(Integer.SIZE - Byte.SIZE * kind.size(), Rep.I32);
            raw = out.machine(
                    MachineOp.SHIFT_RIGHT, Rep.I32, out.machine(MachineOp.SHIFT_LEFT, Rep.I32, raw, spare), spare);
        }
        return new Value(raw, kind.elements());
    }

    static void store(Values values, View view, TypedArrayKind kind, Instr index, Value number, Block outOfBounds) {
        Instr raw = switch (kind) {
            case FLOAT32, FLOAT64 -> values.in(number, Rep.F64);
            case UINT8_CLAMPED ->
                kind.elements().covers(number.flow())
                        ? values.in(number, Rep.I32)
                        : values.runtime("clampToByte", number).instr();
            default -> Operators.int32(values, number);
        };
        Address at = address(values.out(), view, kind, index, outOfBounds);
        switch (kind) {
            case INT8, UINT8, UINT8_CLAMPED ->
                values.out().emit(new Op.StoreElement(BufferKind.BYTES), Rep.NONE, at.bytes(), at.offset(), raw);
            case INT16, UINT16 -> values.kernel(KernelCall.STORE_UINT16, at.bytes(), at.offset(), raw);
            case INT32, UINT32 -> values.kernel(KernelCall.STORE_INT32, at.bytes(), at.offset(), raw);
            case FLOAT32 -> values.kernel(KernelCall.STORE_FLOAT32, at.bytes(), at.offset(), raw);
            case FLOAT64 -> values.kernel(KernelCall.STORE_FLOAT64, at.bytes(), at.offset(), raw);
        }
    }

    private static Address address(Emitter out, View view, TypedArrayKind kind, Instr index, Block outOfBounds) {
        out.require(out.test(MachineOp.LESS_UNSIGNED, index, view.length()), outOfBounds);
        Instr scaled =
                out.machine(MachineOp.MULTIPLY, Rep.I32, out.convert(index, Rep.I32), out.number(kind.size(), Rep.I32));
        Instr offset = out.machine(MachineOp.ADD, Rep.I32, view.offset(), scaled);
        if (view.mayShrink()) {
            Instr last = out.machine(MachineOp.ADD, Rep.I32, offset, out.number(kind.size() - 1, Rep.I32));
            Instr available = out.emit(new Op.BufferLength(BufferKind.BYTES), Rep.I32, view.bytes());
            out.require(out.test(MachineOp.LESS_UNSIGNED, last, available), outOfBounds);
        }
        return new Address(view.bytes(), offset);
    }
}
