package dev.nts.metadata.bundle;

import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.Set;

/** Tells the uses of a member whose object may be of a native class that the bundle does not name. */
final class Receivers {
    private static final int MOST_ASSIGNMENTS = 20;

    private final Index index;
    private final Origins origins;
    private final Callees callees;
    private final NativeSide nativeSide;

    Receivers(Index index, Origins origins, Callees callees, NativeSide nativeSide) {
        this.index = index;
        this.origins = origins;
        this.callees = callees;
        this.nativeSide = nativeSide;
    }

    boolean mayBeUnnamed(Node use, String member) {
        if (!Syntax.isAccess(use)) return !use.is(Kind.IMPORT_SPECIFIER) && !use.is(Kind.EXPORT_SPECIFIER);
        return !isSettled(use.child(Role.EXPRESSION), member, true);
    }

    private boolean isSettled(Node receiver, String member, boolean followsFields) {
        Set<Node> found = origins.of(receiver);
        return !found.isEmpty()
                && found.stream()
                        .allMatch(origin -> isOwnOrNamed(origin)
                                || nativeSide.membersOf(makerOf(origin)).contains(member)
                                || (followsFields && isSettledField(origin, member)));
    }

    private boolean isOwnOrNamed(Node origin) {
        return switch (origin.kind()) {
            case THIS_KEYWORD,
                    SUPER_KEYWORD,
                    NULL_KEYWORD,
                    OBJECT_LITERAL_EXPRESSION,
                    ARRAY_LITERAL_EXPRESSION,
                    STRING_LITERAL,
                    TEMPLATE_EXPRESSION,
                    REGULAR_EXPRESSION_LITERAL,
                    NEW_EXPRESSION -> true;
            default -> Syntax.isFunction(origin) || Syntax.isClass(origin) || isClass(callees.builtIn(origin));
        };
    }

    private boolean isClass(String name) {
        return !nativeSide.membersOf(name).isEmpty() || nativeSide.isNamespace(name);
    }

    /** The {@code C} of {@code C.shared}, {@code C.make()} or {@code C.alloc().init()}. */
    private String makerOf(Node origin) {
        Node access = origin.is(Kind.CALL_EXPRESSION) ? origin.child(Role.EXPRESSION) : origin;
        if (!Syntax.isAccess(access)) return "";
        Node object = access.child(Role.EXPRESSION);
        boolean isInitialized = Syntax.name(access).startsWith("init") && object.is(Kind.CALL_EXPRESSION);
        return isInitialized ? makerOf(object) : callees.builtIn(object);
    }

    private boolean mayBeInherited(Node access, String field) {
        Node owner = access;
        while (owner.parent() != null && !Syntax.isClass(owner)) owner = Syntax.parent(owner);
        if (!Syntax.isClass(owner)) return nativeSide.isMember(field);
        if (!owner.has(Role.HERITAGE_CLAUSES)) return false;
        Node base = owner.child(Role.HERITAGE_CLAUSES).child(Role.TYPES).child(Role.EXPRESSION);
        Set<String> inherited = nativeSide.membersOf(callees.builtIn(base));
        return inherited.isEmpty() ? nativeSide.isMember(field) : inherited.contains(field);
    }

    /** A property of {@code this} that is no native member holds what the bundle assigns to it. */
    private boolean isSettledField(Node origin, String member) {
        if (!Syntax.isAccess(origin) || !origin.child(Role.EXPRESSION).is(Kind.THIS_KEYWORD)) return false;
        String field = Syntax.name(origin);
        List<Node> targets = Index.at(index.writes, field);
        List<Node> initial = Index.at(index.definitions, field);
        int count = targets.size() + initial.size();
        return count > 0
                && count <= MOST_ASSIGNMENTS
                && !mayBeInherited(origin, field)
                && initial.stream().allMatch(value -> !Syntax.isFunction(value) && isSettled(value, member, false))
                && targets.stream()
                        .map(Syntax::parent)
                        .allMatch(assignment ->
                                assignment.has(Role.RIGHT) && isSettled(assignment.child(Role.RIGHT), member, false));
    }
}
