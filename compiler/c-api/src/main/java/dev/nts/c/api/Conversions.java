package dev.nts.c.api;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import java.util.List;

/** Emits the code that reads a value from C's memory, or writes one to it. */
record Conversions(Generated generated, Emitter emit) {
    Instr read(CType type, Instr address) {
        return switch (type) {
            case CType.Simple.NUMBER -> runtime("NumberAt", address);
            case CType.Simple.BOOLEAN -> runtime("BooleanAt", address);
            case CType.Simple.BIGINT -> runtime("BigIntAt", address);
            case CType.Simple.STRING -> runtime("TextAt", address);
            case CType.Simple.VOID -> emit.undefined();
            case CType.Binary binary -> view(binary, runtime("BytesAt", address, emit.number(binary.shift())));
            case CType.ListOf(CType element) ->
                runtime(
                        "ListAt",
                        address,
                        emit.number(element.size()),
                        generated.closure(emit, 1, inner -> in(inner).read(element, inner.parameter(0))));
            case CType.Maybe maybe ->
                emit.choose(
                        runtime(maybe.present() instanceof CType.Handle ? "HasHandleAt" : "BooleanAt", address),
                        () -> read(maybe.present(), valueIn(maybe, address)),
                        () -> emit.constant(maybe.isUndefined() ? Constant.UNDEFINED : Constant.NULL));
            case CType.Handle handle -> object(handle, address);
        };
    }

    private Instr view(CType.Binary binary, Instr bytes) {
        if (binary.className().equals("Uint8Array")) return bytes;
        Instr buffer = emit.generic(Operation.GET, bytes, emit.text("buffer"));
        if (binary.className().equals("ArrayBuffer")) return buffer;
        if (!binary.className().equals("Buffer")) {
            Instr constructor = emit.builtin(binary.className() + "Constructor");
            return emit.add(new Op.Construct(binary.className()), constructor, constructor, buffer);
        }
        Instr type = emit.add(new Op.CallDirect(Names.hostExport(Names.NODE_MODULES + "buffer.ts", "Buffer")));
        return emit.add(new Op.Call("Buffer.from"), emit.generic(Operation.GET, type, emit.text("from")), type, buffer);
    }

    private Instr object(CType.Handle wanted, Instr address) {
        List<HandleKind> kinds = generated.api().kinds;
        Instr kind = runtime("KindAt", address);
        Block found = emit.newJoin();
        for (HandleKind other : kinds) {
            if (!kinds.get(wanted.kind()).accepts(other)) continue;
            emit.when(
                    emit.is(kind, Constant.of(other.type().kind())),
                    () -> emit.jump(found, runtime("ObjectAt", Generated.table(emit, other.type()), address)));
        }
        runtime("RefuseKind", emit.text(wanted.name()));
        emit.unreachable();
        return emit.join(found, emit.undefined());
    }

    void write(CType type, Instr address, Instr value) {
        switch (type) {
            case CType.Simple.NUMBER -> runtime("PutNumber", address, value);
            case CType.Simple.BOOLEAN -> runtime("PutBoolean", address, value);
            case CType.Simple.BIGINT -> runtime("PutBigInt", address, value);
            case CType.Simple.STRING -> runtime("PutText", address, value);
            case CType.Simple.VOID -> {}
            case CType.Binary binary -> {
                // A Buffer is a Uint8Array, and to C the two are the same.
                String name = binary.className().equals("Buffer") ? "Uint8Array" : binary.className();
                require(emit.generic(Operation.INSTANCE_OF, value, emit.builtin(name + "Constructor")), value, name);
                runtime("PutBytes", address, value, emit.number(binary.shift()));
            }
            case CType.ListOf(CType element) ->
                runtime("PutList", address, value, emit.number(element.size()), generated.closure(emit, 2, inner -> {
                    in(inner).write(element, inner.parameter(0), inner.parameter(1));
                    return inner.undefined();
                }));
            case CType.Maybe maybe -> writeMaybe(maybe, address, value);
            case CType.Handle handle -> writeHandle(handle, address, value);
        }
    }

    private void writeMaybe(CType.Maybe maybe, Instr address, Instr value) {
        boolean isHandle = maybe.present() instanceof CType.Handle;
        emit.either(
                emit.generic(Operation.IS_NULLISH, value),
                () -> runtime("PutZeros", address, emit.number(maybe.size())),
                () -> {
                    if (!isHandle) runtime("PutBoolean", address, emit.bool(true));
                    write(maybe.present(), valueIn(maybe, address), value);
                });
    }

    private void writeHandle(CType.Handle handle, Instr address, Instr value) {
        boolean isPromise = generated.api().kinds.get(handle.kind()).isPromise();
        if (!isPromise) require(emit.generic(Operation.IS_OBJECT, value), value, handle.name());
        Instr object = isPromise ? runtime("HoldPromise", value) : value;
        runtime("FillSlot", Generated.table(emit, handle), newHandle(handle, address), object);
    }

    /** Gives its slot. */
    Instr newHandle(CType.Handle handle, Instr address) {
        return runtime("NewHandle", address, emit.number(handle.kind()));
    }

    private void require(Instr condition, Instr value, String type) {
        emit.unless(condition, () -> {
            runtime("ThrowMismatch", value, emit.text("an object of type " + type));
            emit.unreachable();
        });
    }

    private Instr valueIn(CType.Maybe maybe, Instr address) {
        return runtime("Offset", address, emit.number(maybe.valueOffset()));
    }

    /** Runs the code inside a loan, if one is needed, which is closed however the code ends. */
    void lending(boolean needsLoan, boolean isResult, Runnable code) {
        if (!needsLoan) {
            code.run();
            return;
        }
        runtime("OpenLoan");
        emit.tryCatch(code, thrown -> {
            runtime("CloseLoan", emit.bool(false));
            emit.throwValue(thrown, true);
        });
        runtime("CloseLoan", emit.bool(isResult));
    }

    private Conversions in(Emitter inner) {
        return new Conversions(generated, inner);
    }

    Instr runtime(String name, Instr... arguments) {
        return Generated.runtime(emit, name, arguments);
    }
}
