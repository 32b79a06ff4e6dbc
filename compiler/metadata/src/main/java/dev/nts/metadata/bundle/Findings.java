package dev.nts.metadata.bundle;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import dev.nts.snapshot.Node;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes down what the tracker comes across. */
final class Findings {
    private record Blame(Node node, String problem) {}

    final Usage usage = new Usage();
    private final Bundle bundle;
    private final Predicate<Site> isInDeclaredFile;
    private final Set<Blame> blamed = new HashSet<>();

    /** Where the value that is being followed was first put in a property. */
    @Nullable
    Node store;

    /** Where that value arose. */
    @Nullable
    Node source;

    Findings(Bundle bundle, Predicate<Site> isInDeclaredFile) {
        this.bundle = bundle;
        this.isInDeclaredFile = isInDeclaredFile;
    }

    boolean isInDeclaredFile(Node node) {
        return isInDeclaredFile.test(bundle.site(node));
    }

    DiagnosticException tooManySteps(Node from, int limit) {
        Place place = bundle.site(from).original();
        return new DiagnosticException(Diagnostic.error(
                place,
                "nothing was trimmed: the analysis reached its limit of " + limit + " steps while it followed this",
                "if the file computes no native names, give --allow '" + place.file() + "'"));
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
        usage.unbounded.add(new Usage.Unbounded(
                bundle.site(at),
                problem,
                patterns,
                bundle.site(source == null ? at : source),
                store == null ? null : bundle.site(store)));
    }

    /** The value goes where it cannot be followed. */
    void escapes(Value value, Node at, String how) {
        if (value instanceof Value.Holding || value.isInert()) return;
        switch (value.innermost()) {
            case Value.Namespace(String path) -> whole(path, at);
            case Value.Special special -> unbounded(at, special.description + " " + how);
            default -> throw new IllegalStateException("not innermost");
        }
    }
}
