package dev.nts.bind.c;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The pieces of the stubs' JavaScript. Each is named with a dollar and a number, which no name from C has. They may
 * use the forms that the lowering's {@code ForeignCalls} lists.
 */
final class Script {
    private final Map<String, String> pieces = new LinkedHashMap<>();
    private final Map<Object, String> symbols = new HashMap<>();

    Map<String, String> pieces() {
        return pieces;
    }

    /**
     * The name of the piece with this key, which is written if it is new.
     *
     * @param text gives it from its name, and may ask for it again
     */
    String piece(Object key, String hint, UnaryOperator<String> text) {
        String known = symbols.get(key);
        if (known != null) return known;
        String symbol = hint + "$" + symbols.size();
        symbols.put(key, symbol);
        pieces.put(symbol, text.apply(symbol));
        return symbol;
    }

    /** A function that makes the value on first use, so that pieces may name each other in any order. */
    static String lazily(String symbol, String value) {
        return "var %1$s_;\nfunction %1$s() { return %1$s_ ??= %2$s; }\n".formatted(symbol, value);
    }
}
