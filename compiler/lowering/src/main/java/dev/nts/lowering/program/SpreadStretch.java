package dev.nts.lowering.program;

import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.Literals;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The members that follow an object literal's leading spread, up to the next spread or computed key. V8
 * departs from the specification there: it skips each that a later member of the literal replaces, so that
 * the key takes the later place, and it defines the accessors after the data properties.
 */
final class SpreadStretch {
    private SpreadStretch() {}

    /** Takes the members after the spread. */
    static List<Node> of(List<Node> rest) {
        return rest.stream().takeWhile(member -> !isComputed(member)).toList();
    }

    static boolean isAccessor(Node member) {
        return member.is(Kind.GET_ACCESSOR) || member.is(Kind.SET_ACCESSOR);
    }

    static Set<Node> replacedAmong(List<Node> members) {
        Set<Node> replaced = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<String, Node> laterByKey = new HashMap<>();
        for (Node member : members.reversed()) {
            if (isComputed(member) || FunctionNames.setsPrototype(member)) continue;
            String key = Objects.requireNonNull(Literals.keyText(member.child(Role.NAME)));
            Node later = laterByKey.putIfAbsent(key, member);
            if (later == null || (isAccessor(member) && isAccessor(later) && member.kind() != later.kind())) continue;
            replaced.add(member);
            // An accessor that comes before this member can no longer pair with the later one.
            if (isAccessor(later)) laterByKey.put(key, member);
        }
        return replaced;
    }

    private static boolean isComputed(Node member) {
        return member.is(Kind.SPREAD_ASSIGNMENT) || member.child(Role.NAME).is(Kind.COMPUTED_PROPERTY_NAME);
    }
}
