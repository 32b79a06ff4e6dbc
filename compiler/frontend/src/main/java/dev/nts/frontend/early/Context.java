package dev.nts.frontend.early;

import dev.nts.snapshot.Node;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the code around a node allows it.
 *
 * @param labels those of the enclosing statements in this function
 * @param privateNames those of the enclosing classes
 */
record Context(Set<Trait> traits, NameScope scope, Chain<Node> labels, Chain<Set<String>> privateNames) {
    enum Trait {
        STRICT,
        YIELDS,
        AWAITS,
        /** In a static block, where {@code await} is neither a name nor an operator. */
        AWAIT_RESERVED,
        IN_PARAMETERS,
        SUPER_PROPERTY,
        SUPER_CALL,
        NEW_TARGET,
        NO_ARGUMENTS,
        RETURNS,
        BREAKS,
        CONTINUES
    }

    /** A list that its longer versions share. Innermost first. */
    record Chain<T>(@Nullable T head, @Nullable Chain<T> rest) {
        static <T> Chain<T> empty() {
            return new Chain<>(null, null);
        }

        Chain<T> with(T item) {
            return new Chain<>(item, this);
        }

        Optional<T> find(Predicate<T> test) {
            for (Chain<T> at = this; at != null; at = at.rest) {
                if (at.head != null && test.test(at.head)) return Optional.of(at.head);
            }
            return Optional.empty();
        }
    }

    static Context ofFile(Goal goal) {
        Set<Trait> traits = switch (goal) {
            case MODULE -> EnumSet.of(Trait.STRICT, Trait.AWAITS);
            case SCRIPT -> EnumSet.noneOf(Trait.class);
            case COMMONJS -> EnumSet.of(Trait.RETURNS, Trait.NEW_TARGET);
        };
        return new Context(traits, NameScope.ofBody(), Chain.empty(), Chain.empty());
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    Context with(Trait trait, boolean present) {
        if (has(trait) == present) return this;
        Set<Trait> changed = EnumSet.noneOf(Trait.class);
        changed.addAll(traits);
        if (present) changed.add(trait);
        else changed.remove(trait);
        return new Context(changed, scope, labels, privateNames);
    }

    Context with(Trait trait) {
        return with(trait, true);
    }

    /** For a function, initialiser or static block: it keeps strictness, private names and these traits. */
    Context inBody(Trait... kept) {
        Context body = new Context(Set.of(), NameScope.ofBody(), Chain.empty(), privateNames);
        for (Trait trait : kept) body = body.with(trait, has(trait));
        return body.with(Trait.STRICT, has(Trait.STRICT));
    }

    Context inBlock() {
        return new Context(traits, scope.newBlock(), labels, privateNames);
    }

    Context inLabelled(Node statement) {
        return new Context(traits, scope, labels.with(statement), privateNames);
    }

    Context inClass(Set<String> names) {
        return new Context(traits, scope, labels, privateNames.with(names));
    }
}
