package dev.nts.lowering.scope;

import dev.nts.snapshot.Kind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A #name. A field is a private symbol. Methods and accessors are variables of the class's scope, and an
 * object has them if it has the class's brand.
 *
 * @param variable the field's symbol, or the method
 */
public record PrivateName(
        String text,
        ClassFacts owner,
        boolean isStatic,
        boolean isField,
        @Nullable Variable variable,
        @Nullable Variable getter,
        @Nullable Variable setter) {

    /** The variable that holds the method, the getter or the setter. */
    public Variable holding(Kind kind) {
        if (kind == Kind.METHOD_DECLARATION) return Objects.requireNonNull(variable);
        return Objects.requireNonNull(kind == Kind.GET_ACCESSOR ? getter : setter);
    }

    /** What an object is tested against: the field's symbol, the brand, or the class itself. */
    public Variable token() {
        if (isField) return Objects.requireNonNull(variable);
        return owner.internal(isStatic ? ClassFacts.STATIC_OWNER : ClassFacts.BRAND);
    }
}
