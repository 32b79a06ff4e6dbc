package dev.nts.lowering.program;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One element of a pattern, the same whether the pattern declares or assigns.
 *
 * @param key the name of the property, in an object pattern
 * @param target null for a hole
 */
record PatternElement(
        @Nullable Node key, @Nullable Node target, @Nullable Node initialiser, boolean isRest) {
    static List<PatternElement> allOf(Node pattern) {
        return pattern.children().stream().map(PatternElement::of).toList();
    }

    private static PatternElement of(Node element) {
        Node name = element.optional(Role.NAME);
        return switch (element.kind()) {
            case OMITTED_EXPRESSION -> new PatternElement(null, null, null, false);
            case BINDING_ELEMENT ->
                new PatternElement(
                        element.has(Role.PROPERTY_NAME) ? element.child(Role.PROPERTY_NAME) : name,
                        name,
                        element.optional(Role.INITIALIZER),
                        element.has(Flag.REST));
            case SPREAD_ELEMENT, SPREAD_ASSIGNMENT ->
                new PatternElement(null, element.child(Role.EXPRESSION), null, true);
            case SHORTHAND_PROPERTY_ASSIGNMENT ->
                new PatternElement(name, name, element.optional(Role.OBJECT_ASSIGNMENT_INITIALIZER), false);
            case PROPERTY_ASSIGNMENT -> assigned(name, element.child(Role.INITIALIZER));
            default -> assigned(name, element);
        };
    }

    private static PatternElement assigned(@Nullable Node key, Node target) {
        if (!Syntax.isBinary(target, Operator.ASSIGN)) return new PatternElement(key, target, null, false);
        return new PatternElement(key, target.child(Role.LEFT), target.child(Role.RIGHT), false);
    }
}
