package dev.nts.metadata.bundle;

import dev.nts.snapshot.Node;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes down what the tracker comes across. */
final class Findings {
    private record Blame(Node node, String problem) {}

    final Usage usage = new Usage();
    private final Bundle bundle;
    private final Set<Blame> blamed = new HashSet<>();

    /** Where the value that is being followed was first put in a property. */
    @Nullable
    Node store;

    Findings(Bundle bundle) {
        this.bundle = bundle;
    }

    void name(String name, Node at) {
        usage.names.computeIfAbsent(name, _ -> bundle.site(at));
    }

    void whole(String path, Node at) {
        usage.wholes.computeIfAbsent(path, _ -> bundle.site(at));
    }

    void unbounded(Node at, String problem) {
        unbounded(at, problem, Set.of());
    }

    void unbounded(Node at, String problem, Set<String> patterns) {
        if (CoreBindings.evaluatesIdentifiers(at) || !blamed.add(new Blame(at, problem))) return;
        usage.unbounded.add(
                new Usage.Unbounded(bundle.site(at), problem, patterns, store == null ? null : bundle.site(store)));
    }

    /** The value goes where it cannot be followed. */
    void escapes(Value value, Node at, String how) {
        if (value instanceof Value.Holding) return;
        switch (value.innermost()) {
            case Value.Namespace(String path) -> whole(path, at);
            // These are mostly passed on as a type, and to a loader's helpers.
            case Value.Special special
            when special == Value.Special.FUNCTION
                    || special == Value.Special.REQUIRE
                    || special == Value.Special.WORKER -> {}
            case Value.Special special -> unbounded(at, special.description + " " + how);
            default -> throw new IllegalStateException("not innermost");
        }
    }
}
