package dev.nts.c.api;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.syntax.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Emits what one function of the API does: it reads the arguments, acts, and writes the result. */
record ExportBody(Conversions out, CFunction function) {
    void emit() {
        Emitter emit = out.emit();
        List<Instr> arguments = new ArrayList<>();
        for (CFunction.Parameter parameter : function.parameters()) {
            Instr given = emit.parameter(arguments.size());
            String label = function.name() + ": " + parameter.name();
            arguments.add(
                    parameter.type().isRaw() ? given : argument(out, label, () -> out.read(parameter.type(), given)));
        }
        switch (function.action()) {
            case CFunction.Use use -> give(use(use, arguments));
            case CFunction.Make make -> out.lending(true, true, () -> make(make, arguments));
            case CFunction.Settle(boolean waits) ->
                emit.when(
                        out.runtime("Settles", arguments.getFirst(), emit.bool(waits)),
                        () -> give(out.runtime("Outcome", arguments.getFirst())));
        }
    }

    /** If reading it throws, the fault is the caller's, and the call ends there. */
    static Instr argument(Conversions out, String label, Supplier<Instr> read) {
        Emitter emit = out.emit();
        int value = emit.newLocal();
        emit.tryCatch(() -> emit.store(value, read.get()), thrown -> {
            out.runtime("RefuseArgument", thrown, emit.text(label));
            emit.returnValue(emit.undefined());
        });
        return emit.load(value);
    }

    /** The result is taken before the microtasks run, as a caller in TypeScript would have it. */
    private void give(Instr result) {
        out.lending(function.result().needsLoan(), true, () -> {
            if (function.result() != CType.Simple.VOID) out.write(function.result(), resultAddress(), result);
            out.runtime("Finish");
        });
    }

    private Instr resultAddress() {
        return out.emit().parameters().getLast();
    }

    private Instr use(CFunction.Use use, List<Instr> arguments) {
        Emitter emit = out.emit();
        String export = use.export();
        String member = use.member();
        Instr subject = export == null
                ? arguments.removeFirst()
                : emit.add(new Op.CallDirect(out.generated().embedded().readerOf(export)));
        Supplier<Instr> value = () -> member == null ? subject : emit.generic(Operation.GET, subject, key(member));
        return switch (use.verb()) {
            case READ -> value.get();
            case WRITE ->
                emit.generic(Operation.SET, subject, key(Objects.requireNonNull(member)), arguments.getFirst());
            case CALL -> invoke(false, value.get(), member == null ? emit.undefined() : subject, arguments);
            case CONSTRUCT -> invoke(true, subject, subject, arguments);
        };
    }

    private Instr key(String name) {
        return out.emit().constant(Literals.key(name));
    }

    /** @param second the receiver, or new.target */
    private Instr invoke(boolean constructs, Instr callee, Instr second, List<Instr> arguments) {
        Emitter emit = out.emit();
        if (!arguments.isEmpty() && function.parameters().getLast().isRest()) {
            Instr all = emit.array(arguments.subList(0, arguments.size() - 1));
            out.runtime("AppendAll", all, arguments.getLast());
            return constructs
                    ? emit.generic(Operation.CONSTRUCT_WITH, callee, all, second)
                    : emit.generic(Operation.APPLY, callee, second, all);
        }
        List<Instr> operands = new ArrayList<>(List.of(callee, second));
        operands.addAll(arguments);
        return emit.add(constructs ? new Op.Construct(function.name()) : new Op.Call(function.name()), operands);
    }

    /** The handle comes first, since it is how a callback finds its C. */
    private void make(CFunction.Make make, List<Instr> arguments) {
        CType.Handle type = (CType.Handle) function.result();
        Instr slot = out.newHandle(type, resultAddress());
        Instr made = make.isFunction() ? callback(make.callbacks().getFirst()) : object(make, arguments);
        out.runtime("FillSlot", Generated.table(out.emit(), type), slot, made);
    }

    private Instr callback(CFunction.Callback callback) {
        Instr scope = out.runtime("ImplementationAt", resultAddress());
        return out.emit().add(new Op.NewClosure(CallbackBody.add(out.generated(), callback)), scope);
    }

    /** A property that is not given is absent, so that spreading the object over defaults leaves those. */
    private Instr object(CFunction.Make make, List<Instr> arguments) {
        Emitter emit = out.emit();
        List<Constant> keys = new ArrayList<>();
        List<Instr> operands = new ArrayList<>(List.of(emit.builtin(Names.OBJECT_PROTOTYPE)));
        int fixed = 0;
        for (; fixed < arguments.size() && isAlwaysThere(fixed, make); fixed++) {
            keys.add(Constant.of(make.properties().get(fixed)));
            operands.add(arguments.get(fixed));
        }
        Instr object = emit.add(new Op.NewObject(keys), operands);
        for (int i = fixed; i < arguments.size(); i++) {
            Instr key = key(make.properties().get(i));
            Instr value = arguments.get(i);
            emit.unless(
                    emit.is(value, Constant.UNDEFINED),
                    () -> emit.generic(Operation.CREATE_DATA_PROPERTY, object, key, value));
        }
        for (CFunction.Callback each : make.callbacks())
            emit.generic(Operation.CREATE_DATA_PROPERTY, object, key(each.member()), callback(each));
        return object;
    }

    private boolean isAlwaysThere(int index, CFunction.Make make) {
        return Literals.key(make.properties().get(index)) instanceof Constant.Text
                && !(function.parameters().get(index).type() instanceof CType.Maybe maybe && maybe.isUndefined());
    }
}
