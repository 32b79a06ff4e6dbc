package dev.nts.bind.c;

import dev.nts.bind.c.CType.Array.View;
import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;
import java.util.Map;
import java.util.Optional;

/**
 * What a rule makes of a type. Each method gives nothing if the rule does not suit the type.
 *
 * @param releaseOf the function that releases each struct
 */
record RuleEffect(Rule rule, Map<CType, String> releaseOf) {
    /** Where a type stands. */
    enum Use {
        ARGUMENT,
        RESULT,
        /** In a field or a callback. */
        OTHER
    }

    Optional<CType> on(CType type, Use use) {
        return switch (type) {
            case CType.Int integer -> onInteger(integer);
            case CType.Array array -> onArray(array);
            case Pointer pointer -> onPointer(pointer, use);
            case CType.Scalar _, CType.Struct _, CType.Function _, CType.Nothing _, CType.Unsupported _ ->
                Optional.empty();
        };
    }

    private Optional<CType> onInteger(CType.Int integer) {
        boolean suits = rule.word() == Rule.Word.NUMBER || rule.word() == Rule.Word.BIGINT;
        return suits ? Optional.of(integer.asBigInt(rule.word() == Rule.Word.BIGINT)) : Optional.empty();
    }

    private Optional<CType> onArray(CType.Array array) {
        if (rule.word() == Rule.Word.POINTER)
            return Optional.of(new CType.Array(array.element(), array.length(), View.POINTER));
        if (rule.word() == Rule.Word.STRING && array.element() instanceof CType.Int && array.size() == array.length())
            return Optional.of(new CType.Array(array.element(), array.length(), View.TEXT))
                    .filter(_ -> array.length() > 0)
                    .map(CType.class::cast);
        return on(array.element(), Use.OTHER).map(element -> new CType.Array(element, array.length(), array.view()));
    }

    /** Of a pointer to a pointer or to an integer, most rules are about what it points to. */
    private Optional<CType> onPointer(Pointer pointer, Use use) {
        return switch (rule.word()) {
            case NULLABLE -> Optional.of(pointer.with(Trait.NULLABLE).with(Trait.NONNULL, false));
            case CONSUMED -> use == Use.ARGUMENT ? Optional.of(pointer.with(Trait.CONSUMED)) : Optional.empty();
            case LENGTH, UNCHECKED -> Optional.empty();
            case NUMBER, BIGINT -> on(pointer.target(), Use.OTHER).map(pointer::to);
            case NONNULL, STRING, POINTER, OWNED, BORROWED, INDEPENDENT -> {
                boolean isInner = pointer.target() instanceof Pointer
                        && (use == Use.ARGUMENT || rule.word() == Rule.Word.STRING || rule.word() == Rule.Word.POINTER);
                yield isInner
                        ? on(pointer.target(), use == Use.ARGUMENT ? Use.RESULT : Use.OTHER)
                                .map(pointer::to)
                        : onItself(pointer, use).map(CType.class::cast);
            }
        };
    }

    private Optional<Pointer> onItself(Pointer pointer, Use use) {
        Rule.Word word = rule.word();
        if (word == Rule.Word.NONNULL)
            return Optional.of(pointer.with(Trait.NONNULL).with(Trait.NULLABLE, false));
        if (word == Rule.Word.POINTER) return Optional.of(asText(pointer, false));
        if (word == Rule.Word.STRING) return Optional.of(asText(pointer, true)).filter(Pointer::isToBytes);
        if (use == Use.ARGUMENT) return Optional.empty();
        if (word == Rule.Word.OWNED) return use == Use.RESULT ? Optional.of(owned(pointer)) : Optional.empty();
        Pointer notOwned = pointer.releasedBy("").with(Trait.OWNED, false);
        return Optional.of(notOwned.with(word == Rule.Word.BORROWED ? Trait.BORROWED : Trait.INDEPENDENT));
    }

    private static Pointer asText(Pointer pointer, boolean isText) {
        return pointer.with(Trait.TAKES_TEXT, isText).with(Trait.GIVES_TEXT, isText);
    }

    private Pointer owned(Pointer pointer) {
        String release = rule.argument().isEmpty() ? releaseOf.get(pointer.target()) : rule.argument();
        if (release == null)
            throw rule.setting().error("nothing says how to release a " + pointer.name(), "write `owned FUNCTION`");
        return pointer.releasedBy(release).with(Trait.OWNED).with(Trait.BORROWED, false);
    }
}
