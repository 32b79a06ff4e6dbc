package dev.nts.metadata.bundle;

import dev.nts.metadata.io.Glob;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;

/**
 * A net under the tracker. Once the global object has been handed on, a built-in or a call's receiver can bring it to
 * places where the tracker does not expect it. So a property that the bundle reads, from an object that it did not
 * make, and never defines, counts as a global of that name.
 */
final class StrayNames {
    private final Index index;
    private final Origins origins;
    private final Findings findings;
    private final NativeSide nativeSide;

    StrayNames(Index index, Origins origins, Findings findings, NativeSide nativeSide) {
        this.index = index;
        this.origins = origins;
        this.findings = findings;
        this.nativeSide = nativeSide;
    }

    void note(String name, List<Node> readers) {
        if (nativeSide.isNamespace(name)) {
            readers.forEach(reader -> notePath(name, reader));
        } else if (Glob.isLiteral(name) && !index.definitions.containsKey(name) && !index.writes.containsKey(name)) {
            readers.stream().filter(this::mayReadGlobal).findFirst().ifPresent(reader -> findings.name(name, reader));
        }
    }

    private boolean mayReadGlobal(Node reader) {
        if (!Syntax.isAccess(reader)) return true;
        var found = origins.of(reader.child(Role.EXPRESSION));
        return found.isEmpty() || !found.stream().allMatch(StrayNames::isPlain);
    }

    private static boolean isPlain(Node origin) {
        return Syntax.isConstant(origin)
                || Syntax.isFunction(origin)
                || origin.is(Kind.OBJECT_LITERAL_EXPRESSION)
                || origin.is(Kind.ARRAY_LITERAL_EXPRESSION);
    }

    private void notePath(String path, Node reader) {
        Node outer = Syntax.parent(reader);
        if (!Syntax.isAccess(outer) || reader.role() != Role.EXPRESSION) return;
        String inner = path + "." + Syntax.name(outer);
        if (!nativeSide.isNamespace(inner)) return;
        findings.name(inner, outer);
        notePath(inner, outer);
    }
}
