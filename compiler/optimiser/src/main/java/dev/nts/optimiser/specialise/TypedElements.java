package dev.nts.optimiser.specialise;

import dev.nts.analysis.heap.TypedArrayKind;
import dev.nts.ir.Block;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Instr;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;

/** The elements of typed arrays. */
final class TypedElements {
    private record Address(Instr bytes, Instr offset) {}

    private TypedElements() {}

    static Value load(Values values, Instr array, TypedArrayKind kind, Instr index, Block outOfBounds) {
        Emitter out = values.out();
        Address at = address(out, array, kind, index, outOfBounds);
        Instr raw =
                switch (kind) {
                    case INT8, UINT8, UINT8_CLAMPED -> out.emit(new Op.LoadElement(BufferKind.BYTES), Rep.I32, at.bytes(), at.offset());
                    case INT16, UINT16 -> values.kernel(KernelCall.LOAD_UINT16, at.bytes(), at.offset());
                    case INT32, UINT32 -> values.kernel(KernelCall.LOAD_INT32, at.bytes(), at.offset());
                    case FLOAT32 -> values.kernel(KernelCall.LOAD_FLOAT32, at.bytes(), at.offset());
                    case FLOAT64 -> values.kernel(KernelCall.LOAD_FLOAT64, at.bytes(), at.offset());
                };
        if (kind == TypedArrayKind.UINT32) raw = out.machine(MachineOp.ZERO_EXTEND, Rep.I64, raw);
        if (kind == TypedArrayKind.INT8 || kind == TypedArrayKind.INT16) {
            Instr spare = out.number(Integer.SIZE - Byte.SIZE * kind.size(), Rep.I32);
            raw = out.machine(MachineOp.SHIFT_RIGHT, Rep.I32, out.machine(MachineOp.SHIFT_LEFT, Rep.I32, raw, spare), spare);
        }
        return new Value(raw, kind.elements());
    }

    static void store(Values values, Instr array, TypedArrayKind kind, Instr index, Value number, Block outOfBounds) {
        Instr raw =
                switch (kind) {
                    case FLOAT32, FLOAT64 -> values.in(number, Rep.F64);
                    case UINT8_CLAMPED ->
                        kind.elements().covers(number.flow()) ? values.in(number, Rep.I32) : values.runtime("clampToByte", number).instr();
                    default -> Operators.int32(values, number);
                };
        Address at = address(values.out(), array, kind, index, outOfBounds);
        switch (kind) {
            case INT8, UINT8, UINT8_CLAMPED -> values.out().emit(new Op.StoreElement(BufferKind.BYTES), Rep.NONE, at.bytes(), at.offset(), raw);
            case INT16, UINT16 -> values.kernel(KernelCall.STORE_UINT16, at.bytes(), at.offset(), raw);
            case INT32, UINT32 -> values.kernel(KernelCall.STORE_INT32, at.bytes(), at.offset(), raw);
            case FLOAT32 -> values.kernel(KernelCall.STORE_FLOAT32, at.bytes(), at.offset(), raw);
            case FLOAT64 -> values.kernel(KernelCall.STORE_FLOAT64, at.bytes(), at.offset(), raw);
        }
    }

    /** Detaching or shrinking a buffer shortens its bytes and leaves its views alone, so both are tested. */
    private static Address address(Emitter out, Instr array, TypedArrayKind kind, Instr index, Block outOfBounds) {
        Instr length = out.machine(MachineOp.ZERO_EXTEND, Rep.I64, out.load(array, Names.TYPED_ARRAY, "fastLength", Rep.I32));
        out.require(out.test(MachineOp.LESS_UNSIGNED, index, length), outOfBounds);
        Instr bytes = out.load(array, Names.TYPED_ARRAY, "bytes", Rep.VALUE);
        Instr scaled = out.machine(MachineOp.MULTIPLY, Rep.I32, out.convert(index, Rep.I32), out.number(kind.size(), Rep.I32));
        Instr offset = out.machine(MachineOp.ADD, Rep.I32, out.load(array, Names.TYPED_ARRAY, "offset", Rep.I32), scaled);
        Instr last = out.machine(MachineOp.ADD, Rep.I32, offset, out.number(kind.size() - 1, Rep.I32));
        out.require(out.test(MachineOp.LESS_UNSIGNED, last, out.emit(new Op.BufferLength(), Rep.I32, bytes)), outOfBounds);
        return new Address(bytes, offset);
    }
}
