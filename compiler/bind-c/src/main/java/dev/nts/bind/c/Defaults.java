package dev.nts.bind.c;

import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;

/** How a pointer crosses where no rule says. */
final class Defaults {
    private Defaults() {}

    /** Only {@code const char *} is text. A {@code char *} is often a buffer, or is to be freed. */
    static CType passed(CType type) {
        if (!(type instanceof Pointer pointer)) return type;
        boolean isText = pointer.isToChar() && pointer.has(Trait.CONST);
        return pointer.to(stored(pointer.target()))
                .with(Trait.TAKES_TEXT, isText)
                .with(Trait.GIVES_TEXT, isText);
    }

    /** In a field or an element, where null is ordinary and a {@code char *} is often given a literal. */
    static CType stored(CType type) {
        if (type instanceof CType.Array(CType element, long length, CType.Array.View view))
            return new CType.Array(stored(element), length, view);
        if (!(passed(type) instanceof Pointer pointer)) return type;
        return pointer.with(Trait.NULLABLE).with(Trait.TAKES_TEXT, pointer.isToChar());
    }

    /** A callback's user data is often null. Text that comes with its length may have no zero at its end. */
    static CType givenToCallback(CType.Function callback, int index) {
        CType type = passed(callback.parameters().get(index).type());
        if (!(type instanceof Pointer pointer)) return type;
        boolean hasLength = index + 1 < callback.parameters().size()
                && Length.isLength(callback.parameters().get(index + 1));
        boolean mayBeNull = pointer.has(Trait.NULLABLE) || isUserData(pointer);
        return pointer.with(Trait.NONNULL, !mayBeNull)
                .with(Trait.GIVES_TEXT, pointer.has(Trait.GIVES_TEXT) && !hasLength);
    }

    static boolean isUserData(Pointer pointer) {
        return pointer.target() instanceof CType.Nothing && !pointer.has(Trait.CONST);
    }
}
