package dev.nts.snapshot;

import org.jspecify.annotations.Nullable;

/** The operator of a unary or binary expression. PLUS and MINUS serve both. */
public enum Operator {
    PLUS("+"),
    MINUS("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    EXPONENTIATE("**"),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    SHIFT_RIGHT_UNSIGNED(">>>"),
    BIT_AND("&"),
    BIT_OR("|"),
    BIT_XOR("^"),
    AND("&&"),
    OR("||"),
    COALESCE("??"),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    LOOSE_EQUAL("=="),
    LOOSE_NOT_EQUAL("!="),
    STRICT_EQUAL("==="),
    STRICT_NOT_EQUAL("!=="),
    IN("in"),
    INSTANCEOF("instanceof"),
    COMMA(","),
    NOT("!"),
    BIT_NOT("~"),
    INCREMENT("++"),
    DECREMENT("--"),
    ASSIGN("="),
    PLUS_ASSIGN("+=", PLUS),
    MINUS_ASSIGN("-=", MINUS),
    MULTIPLY_ASSIGN("*=", MULTIPLY),
    DIVIDE_ASSIGN("/=", DIVIDE),
    REMAINDER_ASSIGN("%=", REMAINDER),
    EXPONENTIATE_ASSIGN("**=", EXPONENTIATE),
    SHIFT_LEFT_ASSIGN("<<=", SHIFT_LEFT),
    SHIFT_RIGHT_ASSIGN(">>=", SHIFT_RIGHT),
    SHIFT_RIGHT_UNSIGNED_ASSIGN(">>>=", SHIFT_RIGHT_UNSIGNED),
    BIT_AND_ASSIGN("&=", BIT_AND),
    BIT_OR_ASSIGN("|=", BIT_OR),
    BIT_XOR_ASSIGN("^=", BIT_XOR),
    AND_ASSIGN("&&=", AND),
    OR_ASSIGN("||=", OR),
    COALESCE_ASSIGN("??=", COALESCE);

    private final String symbol;
    private final @Nullable Operator applied;

    Operator(String symbol) {
        this(symbol, null);
    }

    Operator(String symbol, @Nullable Operator applied) {
        this.symbol = symbol;
        this.applied = applied;
    }

    public String symbol() {
        return symbol;
    }

    /** What a compound assignment applies before it assigns: PLUS for +=. */
    public @Nullable Operator applied() {
        return applied;
    }

    public boolean assigns() {
        return this == ASSIGN || applied != null;
    }
}
