package dev.nts.metadata.bundle;

import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the strings that an expression can be. A star stands for each part that is not known. */
final class Keys {
    static final String ANY = "*";

    /** What stands for a symbol, which names nothing native. */
    private static final String SYMBOL = "@";

    private static final int MOST_KEYS = 1_000;
    private static final int LONGEST_KEY = 1_000;
    private static final int DEEPEST = 50;

    private final Origins origins;
    private final Callees callees;
    private final Map<Node, Set<String>> known = new HashMap<>();
    private final Map<String, List<Node>> computed = new LinkedHashMap<>();
    private int depth;

    /** @param uses the accesses and elements of patterns whose keys are computed */
    Keys(Origins origins, Callees callees, List<Node> uses) {
        this.origins = origins;
        this.callees = callees;
        for (Node use : uses)
            keyOf(use)
                    .forEach(key -> computed.computeIfAbsent(key, _ -> new ArrayList<>())
                            .add(use));
    }

    /** Those uses, by each key that they can have. */
    Map<String, List<Node>> computed() {
        return computed;
    }

    /** Of an access, a member or an element of a pattern. */
    Set<String> keyOf(Node node) {
        Node computed = Syntax.computedKey(node);
        return computed == null ? Set.of(Syntax.name(node)) : of(computed);
    }

    Set<String> of(@Nullable Node expression) {
        if (expression == null || depth == DEEPEST) return Set.of(ANY);
        Set<String> found = known.putIfAbsent(expression, Set.of(ANY));
        if (found != null) return found;
        depth++;
        Set<String> keys = new LinkedHashSet<>();
        for (Node origin : origins.of(expression)) keys.addAll(madeBy(origin));
        depth--;
        // With no origin at all, the value comes by a way that is not followed.
        found = keys.isEmpty() || keys.size() > MOST_KEYS ? Set.of(ANY) : keys;
        known.put(expression, found);
        return found;
    }

    private Set<String> madeBy(Node origin) {
        if (Syntax.isConstant(origin)) return Set.of(origin.text());
        if (Syntax.isBinary(origin, Operator.PLUS))
            return joined(of(origin.child(Role.LEFT)), of(origin.child(Role.RIGHT)));
        if (origin.is(Kind.TEMPLATE_EXPRESSION)) return template(origin);
        String builtIn = callees.builtIn(origin.is(Kind.CALL_EXPRESSION) ? origin.child(Role.EXPRESSION) : origin);
        return Set.of(builtIn.equals("Symbol") || builtIn.matches("Symbol\\.(?!keyFor)\\w+") ? SYMBOL : ANY);
    }

    private Set<String> template(Node template) {
        Set<String> keys = Set.of(template.child(Role.HEAD).text());
        for (Node span : template.list(Role.TEMPLATE_SPANS)) {
            keys = joined(
                    joined(keys, of(span.child(Role.EXPRESSION))),
                    Set.of(span.child(Role.LITERAL).text()));
        }
        return keys;
    }

    private static Set<String> joined(Set<String> starts, Set<String> ends) {
        if (starts.size() * ends.size() > MOST_KEYS) return Set.of(ANY);
        Set<String> keys = new LinkedHashSet<>();
        for (String start : starts) {
            for (String end : ends) keys.add(start.length() + end.length() > LONGEST_KEY ? ANY : start + end);
        }
        return keys;
    }
}
