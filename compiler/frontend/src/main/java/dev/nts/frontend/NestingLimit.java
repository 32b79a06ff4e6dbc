package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.Place;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Role;
import org.jspecify.annotations.Nullable;

/**
 * How deep a syntax tree may be. Later stages recurse over it, and TypeScript's checker takes more than
 * linear time on deep nesting. A chain such as a + b + c, a.b().c() or a run of else-ifs is deep only as
 * a tree, so its links are counted apart and allowed far more.
 *
 * @param nesting the levels above a node, links of chains aside
 * @param links the links of chains above it
 */
record NestingLimit(int nesting, int links) {
    static final int MAX_NESTING = 2_500;
    static final int MAX_LINKS = 30_000;
    static final NestingLimit TOP = new NestingLimit(0, 0);

    NestingLimit below(Kind parent, Role role) {
        return isLink(parent, role) ? new NestingLimit(nesting, links + 1) : new NestingLimit(nesting + 1, links);
    }

    /** Whether a node here is too deep, counting the levels inside it that will not be visited. */
    boolean isExceeded(int hiddenLevels) {
        return nesting + hiddenLevels > MAX_NESTING || links > MAX_LINKS;
    }

    private static boolean isLink(Kind parent, Role role) {
        return switch (parent) {
            case BINARY_EXPRESSION -> role == Role.LEFT;
            case CALL_EXPRESSION, PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION -> role == Role.EXPRESSION;
            case IF_STATEMENT -> role == Role.ELSE_STATEMENT;
            case CONDITIONAL_EXPRESSION -> role == Role.WHEN_FALSE;
            default -> false;
        };
    }

    static Diagnostic exceeded(@Nullable Place place) {
        return Diagnostic.error(place, "the code is nested too deeply", "move inner parts into variables or functions")
                .withNote("the limit is " + MAX_NESTING + " levels, and " + MAX_LINKS
                        + " links in a chain of operators, calls or else-ifs");
    }
}
