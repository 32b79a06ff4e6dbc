package dev.nts.analysis.guess;

import dev.nts.analysis.heap.TypedArrayKind;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the names of the built-ins' members suggest. */
final class BuiltinNames {
    /** The methods of strings, arrays and typed arrays that give another of the same kind. */
    private static final Set<String> LIKE_RECEIVER = Set.of(
            "slice", "subarray", "concat", "fill", "sort", "reverse", "map", "filter", "substring", "replace", "trim");

    private final Map<Constant, List<Constant>> functions = new HashMap<>();
    private final Map<Constant, Integer> constructed = new HashMap<>();

    BuiltinNames(Definitions definitions) {
        for (Builtin builtin : definitions.builtins().values()) {
            for (Builtin.Member member : builtin.members()) {
                if (member instanceof Builtin.Data(Constant key, Constant value, var _)) note(key, value);
            }
        }
    }

    static boolean givesLikeReceiver(@Nullable Constant method) {
        return method instanceof Constant.Text(String name) && LIKE_RECEIVER.contains(name);
    }

    /** The built-in functions, and the constructors of containers, that go by this name. */
    List<Constant> functionsNamed(Constant key) {
        return functions.getOrDefault(key, List.of());
    }

    /** The kind of what the built-in constructs. */
    int constructedBy(Constant constructor) {
        return constructed.getOrDefault(constructor, Guess.OBJECT);
    }

    private void note(Constant key, Constant value) {
        int container = value instanceof Constant.BuiltinRef ? containerNamed(key) : 0;
        if (container != 0) constructed.put(value, container);
        if (container != 0 || value instanceof Constant.FunctionRef)
            functions.computeIfAbsent(key, _ -> new ArrayList<>()).add(value);
    }

    private static int containerNamed(Constant key) {
        if (!(key instanceof Constant.Text(String name))) return 0;
        if (name.equals("Array")) return Guess.ARRAY;
        return TypedArrayKind.of("Js" + name).map(Guess::of).orElse(0);
    }
}
