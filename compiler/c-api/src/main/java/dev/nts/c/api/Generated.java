package dev.nts.c.api;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import dev.nts.lowering.Lowering;
import dev.nts.lowering.code.Emitter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The program that the API's functions are added to. */
record Generated(CApi api, Lowering.Embedded embedded) {
    Program program() {
        return embedded.program();
    }

    /** Gives the function's name, which is a new one unless it is exported. */
    String function(String name, Set<Header.Trait> traits, List<Type> parameters, Function<Emitter, Instr> result) {
        Map<String, IrFunction> functions = program().functions();
        String unique = traits.contains(Header.Trait.EXPORTED) ? name : "%api " + name + "#" + functions.size();
        Header header = Header.generated(unique, traits, Emitter.origin(embedded.source(), 0));
        // The body may add functions of its own, which need other names.
        functions.put(unique, new IrFunction(header, Rep.VALUE));
        Emitter emit = new Emitter(header.withParameters(parameters), embedded.source(), 0);
        emit.returnValue(result.apply(emit));
        functions.put(unique, emit.finish());
        return unique;
    }

    /** The closure of a new function that captures nothing. */
    Instr closure(Emitter emit, int parameters, Function<Emitter, Instr> result) {
        return emit.closure(
                function("convert", Set.of(Header.Trait.SINGLETON), Collections.nCopies(parameters, Type.ANY), result));
    }

    static String tableOf(CType.Handle kind) {
        return "%api table " + kind.name();
    }

    static Instr table(Emitter emit, CType.Handle kind) {
        return emit.add(new Op.LoadGlobal(tableOf(kind)));
    }

    /** Calls the function of runtime/library/c-api whose name is "cApi" and this. */
    static Instr runtime(Emitter emit, String name, Instr... arguments) {
        return emit.add(new Op.CallDirect("cApi" + name), arguments);
    }
}
