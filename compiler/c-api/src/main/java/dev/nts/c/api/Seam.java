package dev.nts.c.api;

import dev.nts.ir.KernelFunction;
import dev.nts.ir.Type;
import java.util.ArrayList;
import java.util.List;

/** The names and parameters on which the generated C and the generated HIR agree. */
final class Seam {
    static final Type ADDRESS = Type.of(Type.Kind.I53);
    static final Type INDEX = Type.of(Type.Kind.I32);

    // A name of letters and digits alone is its function's symbol, after "f_".
    static final String POLL = "apiExportPoll";
    static final String COPY = "apiExportCopy";
    static final String END = "apiExportEnd";
    static final String DROP = "apiExportDrop";

    private Seam() {}

    static String export(int index) {
        return "apiExport" + index;
    }

    /** Each argument or its address, and then the address of any result. */
    static List<Type> parameters(CFunction function) {
        List<Type> types = new ArrayList<>(crossing(function.parameters()));
        if (function.result() != CType.Simple.VOID) types.add(ADDRESS);
        return types;
    }

    /** It takes the halves of its handle, each argument or its address, and the address of a result that is not raw. */
    static KernelFunction caller(CFunction.Callback callback) {
        List<Type> types = new ArrayList<>(List.of(INDEX, INDEX));
        types.addAll(crossing(callback.parameters()));
        if (hasResultInMemory(callback)) types.add(ADDRESS);
        Type result = callback.result().isRaw() ? crossing(callback.result()) : Type.of(Type.Kind.VOID);
        return new KernelFunction(
                KernelFunction.FOREIGN + "callback_" + callback.name(), types, result, KernelFunction.Effect.CALLS);
    }

    static boolean hasResultInMemory(CFunction.Callback callback) {
        return callback.result() != CType.Simple.VOID && !callback.result().isRaw();
    }

    private static List<Type> crossing(List<CFunction.Parameter> parameters) {
        return parameters.stream().map(parameter -> crossing(parameter.type())).toList();
    }

    private static Type crossing(CType type) {
        if (!type.isRaw()) return ADDRESS;
        return Type.of(type == CType.Simple.NUMBER ? Type.Kind.NUMBER : Type.Kind.BOOLEAN);
    }
}
