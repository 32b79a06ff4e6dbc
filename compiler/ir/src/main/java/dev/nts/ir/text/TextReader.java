package dev.nts.ir.text;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;

/** Reads the small parts of the text. Only {@link #nextLine} passes the end of a line. */
final class TextReader {
    private static final char END_OF_LINE = '\n';
    private static final int MOST_EXACT_DIGITS = 15;

    private final String text;
    private int at;

    TextReader(String text, int at) {
        this.text = text;
        this.at = at;
    }

    static boolean isWordPart(char c) {
        return (c >= 'a' && c <= 'z')
                || (c >= '-' && c <= '9')
                || (c >= 'A' && c <= 'Z')
                || c == '_'
                || c == '#'
                || c == '$';
    }

    /** The next character that is not a space; a comment and the end of the text both end the line. */
    char peek() {
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '/' && text.startsWith("//", at)) return END_OF_LINE;
            if (c != ' ' && c != '\r') return c;
        }
        return END_OF_LINE;
    }

    boolean atEndOfLine() {
        return peek() == END_OF_LINE;
    }

    /** Skips blank lines and comments. False at the end of the text. */
    boolean nextLine() {
        while (atEndOfLine()) {
            int end = text.indexOf(END_OF_LINE, at);
            if (end < 0) return false;
            at = end + 1;
        }
        return true;
    }

    boolean take(char expected) {
        if (peek() != expected) return false;
        at++;
        return true;
    }

    void expect(char expected) {
        if (!take(expected)) throw error("expected " + expected);
    }

    boolean atWord(String word) {
        peek();
        int end = at + word.length();
        return text.startsWith(word, at) && (end == text.length() || !isWordPart(text.charAt(end)));
    }

    boolean takeWord(String word) {
        if (!atWord(word)) return false;
        at += word.length();
        return true;
    }

    String word() {
        peek();
        int start = at;
        while (at < text.length() && isWordPart(text.charAt(at))) at++;
        if (at == start) throw error("expected a word");
        return text.substring(start, at);
    }

    int integer() {
        peek();
        int start = at;
        int value = 0;
        for (; atDigit(); at++) value = value * 10 + text.charAt(at) - '0';
        if (at == start) throw error("expected an integer");
        return value;
    }

    private boolean atDigit() {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    String name() {
        return peek() == '"' ? quoted() : word();
    }

    String quoted() {
        expect('"');
        StringBuilder value = new StringBuilder();
        for (char c = quotedChar(); c != '"'; c = quotedChar()) value.append(c == '\\' ? escape() : c);
        return value.toString();
    }

    private char quotedChar() {
        if (at == text.length() || text.charAt(at) == END_OF_LINE) throw error("unfinished string");
        return text.charAt(at++);
    }

    private char escape() {
        char c = quotedChar();
        if (c != 'x' && c != 'u') return c == 'n' ? '\n' : c;
        int value = 0;
        for (int digits = c == 'x' ? 2 : 4; digits > 0; digits--) {
            char digit = quotedChar();
            if (!HexFormat.isHexDigit(digit)) throw error("bad escape");
            value = value * 16 + HexFormat.fromHexDigit(digit);
        }
        return (char) value;
    }

    /** Whether a list, whose opening bracket has been read, has another item. Passes commas and the end. */
    boolean moreUntil(char closing) {
        take(',');
        return !take(closing);
    }

    Type type() {
        boolean isQuoted = peek() == '"';
        String name = name();
        Type.Kind kind = isQuoted ? null : EnumWords.TYPES.find(name);
        boolean nullable = take('?');
        return kind == null ? Type.struct(name, nullable) : new Type(kind, "", nullable);
    }

    List<Type> types() {
        List<Type> types = new ArrayList<>();
        expect('(');
        while (moreUntil(')')) types.add(type());
        return List.copyOf(types);
    }

    BufferKind bufferKind() {
        String name = word();
        for (BufferKind kind : BufferKind.values()) {
            if (kind.typeName().equals(name)) return kind;
        }
        throw error("no buffer is called " + name);
    }

    List<Constant> constants(char opening, char closing) {
        List<Constant> constants = new ArrayList<>();
        expect(opening);
        while (moreUntil(closing)) constants.add(constant());
        return Collections.unmodifiableList(constants);
    }

    Constant constant() {
        if (peek() == '"') return new Constant.Text(quoted());
        try {
            if (atDigit()) return new Constant.Num(unsignedNumber());
            String word = word();
            if (take('(')) {
                Constant constant = constantWithPayload(word);
                expect(')');
                return constant;
            }
            Constant special = EnumWords.SPECIALS.find(word);
            return special != null ? special : new Constant.Num(Double.parseDouble(word));
        } catch (NumberFormatException malformed) {
            throw error("expected a constant");
        }
    }

    /** Tables hold tens of thousands of integers, which are too many for the general conversion. */
    private double unsignedNumber() {
        int start = at;
        long value = 0;
        for (; atDigit(); at++) value = value * 10 + text.charAt(at) - '0';
        boolean ended = at == text.length() || !isWordPart(text.charAt(at));
        if (ended && at - start <= MOST_EXACT_DIGITS) return (double) value;
        at = start;
        return Double.parseDouble(word());
    }

    private Constant constantWithPayload(String kind) {
        String payload = name();
        return switch (kind) {
            case "word" -> new Constant.Word(Long.parseUnsignedLong(payload, 16));
            case "bigint" -> new Constant.BigInt(new BigInteger(payload));
            case "symbol", "private" -> {
                expect(',');
                yield new Constant.Symbol(payload, quoted(), kind.equals("private"));
            }
            case "builtin" -> new Constant.BuiltinRef(payload);
            case "function" -> new Constant.FunctionRef(payload);
            case "data" -> new Constant.DataRef(payload);
            case "code" -> new Constant.CodeRef(payload);
            default -> throw error("no constant is called " + kind);
        };
    }

    IllegalArgumentException error(String problem) {
        long line = text.chars().limit(at).filter(c -> c == END_OF_LINE).count() + 1;
        return new IllegalArgumentException("line " + line + " of IR text: " + problem);
    }
}
