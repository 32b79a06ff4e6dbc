package dev.nts.c.api;

import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Emits a function that C implements. Its scope says which of C's functions that is. */
record CallbackBody(Conversions out, CFunction.Callback callback) {
    private static final String SCOPE = "CImplementation";

    /** Gives its name. */
    static String add(Generated generated, CFunction.Callback callback) {
        long positional =
                callback.parameters().stream().filter(each -> !each.isRest()).count();
        return generated.function(
                callback.name(),
                Set.of(),
                Collections.nCopies((int) positional, Type.ANY),
                emit -> new CallbackBody(new Conversions(generated, emit), callback).emit());
    }

    private Instr emit() {
        Emitter emit = out.emit();
        int result = emit.newLocal();
        boolean needsLoan = Seam.hasResultInMemory(callback)
                || callback.parameters().stream().anyMatch(each -> !each.type().isRaw());
        out.lending(needsLoan, false, () -> emit.store(result, call()));
        return emit.load(result);
    }

    private Instr call() {
        Emitter emit = out.emit();
        Instr scope = emit.implicit(Op.Input.SCOPE);
        List<Instr> operands = new ArrayList<>(List.of(
                emit.add(new Op.LoadField(SCOPE, "index"), scope),
                emit.add(new Op.LoadField(SCOPE, "generation"), scope)));
        for (int i = 0; i < callback.parameters().size(); i++) {
            CFunction.Parameter parameter = callback.parameters().get(i);
            operands.add(pass(parameter.type(), parameter.isRest() ? emit.implicit(Op.Input.REST) : emit.parameter(i)));
        }
        if (Seam.hasResultInMemory(callback)) operands.add(lend(callback.result()));
        Instr given = emit.add(new Op.CallKernel(Seam.caller(callback)), operands);
        out.runtime("CheckCallback");
        return callback.result().isRaw() ? given : out.read(callback.result(), operands.getLast());
    }

    private Instr pass(CType type, Instr value) {
        if (type.isRaw()) return out.runtime(type == CType.Simple.NUMBER ? "Number" : "Boolean", value);
        Instr address = lend(type);
        out.write(type, address, value);
        return address;
    }

    private Instr lend(CType type) {
        return out.runtime("Lend", out.emit().number(type.size()));
    }
}
