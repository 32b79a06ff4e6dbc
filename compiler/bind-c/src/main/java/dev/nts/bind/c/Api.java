package dev.nts.bind.c;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a recipe's headers declare, on one target. */
final class Api {
    /**
     * @param prototype as the header has it, for people
     * @param isExported false for one that only a rule names
     */
    record Function(
            String name,
            CType.Function type,
            List<Length> lengths,
            String prototype,
            String comment,
            boolean isExported) {}

    /** @param literal its value in JavaScript, which for a pointer is the address */
    record Constant(String name, CType type, String literal) {}

    /** @param pointer its address */
    record Variable(String name, CType.Pointer pointer) {}

    /** @param isCallable whether C would call it, and so a wrapper could */
    record LeftOut(String name, String reason, boolean isCallable) {}

    final Map<String, Function> functions = new LinkedHashMap<>();
    final List<Constant> constants = new ArrayList<>();
    final List<Variable> variables = new ArrayList<>();
    final Map<String, CType> typedefs = new LinkedHashMap<>();
    final Set<String> enums = new LinkedHashSet<>();
    final List<Aggregate> aggregates = new ArrayList<>();
    final List<LeftOut> leftOut = new ArrayList<>();
    /** The members of the namespace {@code C} that are types. */
    final Map<String, CType> basicTypes = new LinkedHashMap<>();

    List<Function> exportedFunctions() {
        return functions.values().stream().filter(Function::isExported).toList();
    }
}
