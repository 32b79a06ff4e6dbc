package dev.nts.metadata.bundle;

import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which functions a call can reach. */
final class Callees {
    static final Set<String> GLOBAL_NAMES = Set.of("global", "globalThis", "self", "window");

    /** Built-in methods that keep an argument or hand it on. The bundle may define the name too, which proves nothing. */
    private static final Set<String> KEEPING_METHODS = Set.of(
            "add",
            "apply",
            "assign",
            "bind",
            "call",
            "concat",
            "create",
            "entries",
            "fill",
            "from",
            "get",
            "keys",
            "next",
            "of",
            "push",
            "reduce",
            "reduceRight",
            "reject",
            "resolve",
            "set",
            "splice",
            "unshift",
            "values",
            "with");

    private static final int LONGEST_BUILT_IN = 4;

    private final Index index;
    private final Origins origins;
    private final Map<String, Optional<List<Node>>> byName = new HashMap<>();

    Callees(Index index, Origins origins) {
        this.index = index;
        this.origins = origins;
    }

    /** The path from the global object that the expression always has, such as Object.keys; or empty. */
    String builtIn(Node expression) {
        return builtIn(expression, LONGEST_BUILT_IN);
    }

    private String builtIn(Node expression, int length) {
        Set<Node> found = origins.of(expression);
        if (found.size() != 1 || length == 0) return "";
        Node origin = found.iterator().next();
        if (index.scopes.isFree(origin)) return origin.text();
        if (!Syntax.isAccess(origin)) return "";
        String object = builtIn(origin.child(Role.EXPRESSION), length - 1);
        return object.isEmpty() ? "" : (GLOBAL_NAMES.contains(object) ? "" : object + ".") + Syntax.name(origin);
    }

    /** Null unless all are known. */
    @Nullable
    List<Node> of(Node callee) {
        List<Node> functions = new ArrayList<>();
        for (Node origin : origins.of(callee)) {
            List<Node> some = functionsOf(origin);
            if (some == null) return null;
            functions.addAll(some);
        }
        return functions.isEmpty() ? null : functions;
    }

    private @Nullable List<Node> functionsOf(Node origin) {
        if (Syntax.isFunction(origin)) return List.of(origin);
        if (Syntax.isClass(origin)) {
            List<Node> own = origin.list(Role.MEMBERS).stream()
                    .filter(member -> member.is(Kind.CONSTRUCTOR))
                    .toList();
            return own.isEmpty() ? null : own;
        }
        if (origin.is(Kind.IMPORT_SPECIFIER)) return named(Syntax.name(origin));
        return Syntax.isAccess(origin) && builtIn(origin).isEmpty() ? named(Syntax.name(origin)) : null;
    }

    private @Nullable List<Node> named(String name) {
        if (name.isEmpty() || KEEPING_METHODS.contains(name)) return null;
        if (byName.putIfAbsent(name, Optional.empty()) == null) byName.put(name, Optional.ofNullable(definedAs(name)));
        return Objects.requireNonNull(byName.get(name)).orElse(null);
    }

    private @Nullable List<Node> definedAs(String name) {
        List<Node> values = new ArrayList<>(Index.at(index.definitions, name));
        for (Node target : Index.at(index.writes, name)) {
            Node assignment = Syntax.parent(target);
            if (!assignment.is(Kind.BINARY_EXPRESSION)) return null;
            values.add(assignment.child(Role.RIGHT));
        }
        List<Node> functions = new ArrayList<>();
        for (Node value : values) {
            // `exports.name = void 0` comes before the real definition.
            if (value.is(Kind.VOID_EXPRESSION)) continue;
            List<Node> some =
                    value.is(Kind.GET_ACCESSOR) ? null : of(isExportGetter(value) ? value.child(Role.BODY) : value);
            if (some == null) return null;
            functions.addAll(some);
        }
        return functions.isEmpty() ? null : functions;
    }

    /** Bundlers export a variable as {@code name: () => variable}, in an object that a helper turns into getters. */
    static boolean isExportGetter(Node function) {
        if (!function.is(Kind.ARROW_FUNCTION)
                || function.has(Role.PARAMETERS)
                || function.child(Role.BODY).is(Kind.BLOCK)) return false;
        Node property = Syntax.parent(function);
        return property.is(Kind.PROPERTY_ASSIGNMENT) && Syntax.parent(property).role() == Role.ARGUMENTS;
    }
}
