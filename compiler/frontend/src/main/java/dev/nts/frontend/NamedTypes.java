package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the checker says of a type's name, as far as decorators' metadata goes. */
final class NamedTypes {
    private static final int VARIABLE_FUNCTION_OR_CLASS = 1 | 1 << 1 | 1 << 4 | 1 << 5;
    private static final int ALIAS = 1 << 21;
    private static final int ANY_OR_UNKNOWN = 1 | 1 << 1;
    private static final int OBJECT = 1 << 20;
    private static final int CALL_SIGNATURES = 0;
    private static final int CONSTRUCT_SIGNATURES = 1;

    private final TypeScriptProgram program;

    NamedTypes(TypeScriptProgram program) {
        this.program = program;
    }

    /** The symbol with imports followed; null if nothing declares it. */
    @Nullable
    JsonObject declared(JsonElement answer) {
        if (!(answer instanceof JsonObject found)) return null;
        JsonObject symbol = has(found, ALIAS) ? about(found, "getAliasedSymbol") : found;
        return Json.elements(symbol.get("declarations")).isEmpty() ? null : symbol;
    }

    boolean isConstructor(JsonObject symbol) {
        return has(symbol, VARIABLE_FUNCTION_OR_CLASS)
                && hasSignatures(about(symbol, "getTypeOfSymbol"), CONSTRUCT_SIGNATURES);
    }

    /** The name of the built-in constructor that the type's values go with; empty if it has only null and undefined. */
    Optional<String> wrapper(JsonObject symbol) {
        JsonObject type = about(symbol, "getDeclaredTypeOfSymbol");
        if (has(type, ANY_OR_UNKNOWN)) return Optional.of("Object");
        if (isAssignable(type, "getVoidType") || isAssignable(type, "getNullType")) return Optional.empty();
        for (String primitive : List.of("Boolean", "Number", "BigInt", "String")) {
            if (isAssignable(type, "get" + primitive + "Type")) return Optional.of(primitive);
        }
        if (isAssignable(type, "getESSymbolType")) return Optional.of("Symbol");
        if (has(type, OBJECT) && hasSignatures(type, CALL_SIGNATURES)) return Optional.of("Function");
        boolean isArray = Json.flag(type, "isTupleType", false)
                || program.ask("isArrayType", "type", type.get("id")).getAsBoolean();
        return Optional.of(isArray ? "Array" : "Object");
    }

    private static boolean has(JsonObject typeOrSymbol, int flags) {
        return (typeOrSymbol.get("flags").getAsInt() & flags) != 0;
    }

    private JsonObject about(JsonObject symbol, String question) {
        return program.ask(question, "symbol", symbol.get("reference")).getAsJsonObject();
    }

    private boolean hasSignatures(JsonObject type, int kind) {
        return !Json.elements(program.ask("getSignaturesOfType", "type", type.get("id"), "kind", kind))
                .isEmpty();
    }

    private boolean isAssignable(JsonObject type, String intrinsic) {
        JsonElement target = program.ask(intrinsic).getAsJsonObject().get("id");
        return program.ask("isTypeAssignableTo", "source", type.get("id"), "target", target)
                .getAsBoolean();
    }
}
