package dev.nts.c.api;

import java.util.List;
import java.util.Set;

/**
 * A type of object that C holds by handles.
 *
 * @param members all that its objects may have; for a function or a promise, something that only the like has
 * @param required those that they must have
 * @param leftOut the members that have no C form, and that the user cannot change
 */
record HandleKind(
        CType.Handle type,
        String doc,
        Set<String> members,
        Set<String> required,
        List<CFunction> functions,
        List<String> leftOut) {
    static final String CALLABLE = "()";

    /** By the outlines of the members, since TypeScript's types are structural. The values are tested as they are used. */
    boolean accepts(HandleKind other) {
        return other.members.containsAll(required);
    }

    boolean isPromise() {
        return functions.stream().anyMatch(function -> function.action() instanceof CFunction.Settle);
    }
}
