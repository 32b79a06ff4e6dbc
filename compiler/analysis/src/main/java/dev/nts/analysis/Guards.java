package dev.nts.analysis;

import dev.nts.analysis.flow.Flow;
import dev.nts.ir.Header;
import java.util.stream.IntStream;

/** The tests that a program's declared parameter types are worth. */
public final class Guards {
    private Guards() {}

    /** The kinds of value that the parameter is declared to take; all of them if that says nothing useful. */
    public static int expected(Header header, int index) {
        if (header.has(Header.Trait.LIBRARY) || index >= header.parameters().size()) return ~0;
        return switch (header.parameters().get(index).kind()) {
            case NUMBER -> Flow.NUMBER;
            case STRING -> Flow.STRING;
            case BOOLEAN -> Flow.BOOLEAN;
            default -> ~0;
        };
    }

    public static boolean hasAny(Header header) {
        return IntStream.range(0, header.parameters().size()).anyMatch(index -> expected(header, index) != ~0);
    }
}
