package dev.nts.backend.llvm;

import dev.nts.ir.Rep;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** LLVM's spelling of types, numbers and strings. */
final class LlvmText {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private LlvmText() {}

    static String type(Rep rep) {
        return switch (rep) {
            case VALUE, I64, CODE -> "i64";
            case I32 -> "i32";
            case F64 -> "double";
            case BOOL -> "i1";
            case NONE -> "void";
        };
    }

    static String storedType(Rep rep) {
        return rep == Rep.BOOL ? "i8" : type(rep);
    }

    static String literal(long bits, Rep rep) {
        if (rep == Rep.F64) return "0x" + HEX.toHexDigits(bits);
        return Long.toString(rep == Rep.I32 ? (int) bits : bits);
    }

    static Operand zero(Rep rep) {
        return new Operand(type(rep), literal(0, rep));
    }

    /** The text's UTF-8, with a char for each byte. */
    static String utf8(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }

    /** @param bytes has a char for each byte */
    static String quote(String bytes) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') literal.append(c);
            else literal.append('\\').append(HEX.toHexDigits((byte) c));
        }
        return literal.append('"').toString();
    }
}
