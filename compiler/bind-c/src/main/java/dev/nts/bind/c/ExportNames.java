package dev.nts.bind.c;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** What TypeScript calls the things that a header declares. */
final class ExportNames {
    static final String HELPERS = "C";

    /** TypeScript's own words, and the globals that declarations name. */
    private static final Set<String> RESERVED = Set.of(("""
            any arguments await bigint boolean catch class debugger delete eval export extends false finally function \
            implements import in instanceof interface let never new null number object package private protected \
            public string super symbol this throw true try typeof undefined unknown var with yield \
            C Init Pointer Symbol Partial ArrayLike ArrayBufferView Int8Array Uint8Array Int16Array Uint16Array \
            Int32Array Uint32Array BigInt64Array BigUint64Array Float32Array Float64Array""").split(" "));

    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> ordinary = new HashMap<>();
    private final Map<String, String> enums = new HashMap<>();
    private final Map<Aggregate, String> aggregates = new HashMap<>();

    /** Tags have a name space of their own in C, so they give way. */
    ExportNames(Api api) {
        Stream.of(
                        api.exportedFunctions().stream().map(Api.Function::name),
                        api.constants.stream().map(Api.Constant::name),
                        api.variables.stream().map(Api.Variable::name),
                        api.leftOut.stream().map(Api.LeftOut::name),
                        api.typedefs.keySet().stream())
                .flatMap(names -> names)
                .forEach(name -> ordinary.computeIfAbsent(name, this::claim));
        api.enums.forEach(name -> enums.put(name, claim(taken.contains(name) ? "enum_" + name : name)));
        for (Aggregate each : api.aggregates) {
            aggregates.put(each, claim(taken.contains(each.name) ? "struct_" + each.name : each.name));
        }
    }

    private String claim(String wanted) {
        return unique(wanted, taken);
    }

    static String unique(String wanted, Set<String> taken) {
        String name = wanted;
        while (RESERVED.contains(name) || !taken.add(name)) name += "_";
        return name;
    }

    String of(String name) {
        return Objects.requireNonNull(ordinary.get(name));
    }

    String ofEnum(String name) {
        return Objects.requireNonNull(enums.get(name));
    }

    String of(Aggregate aggregate) {
        return Objects.requireNonNull(aggregates.get(aggregate));
    }
}
