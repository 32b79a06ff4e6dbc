package dev.nts.ir.text;

import dev.nts.ir.Constant;
import dev.nts.ir.Type;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.function.Consumer;

/** Writes the small parts of the text: names, strings, types and constants. */
final class TextPrinter {
    private final StringBuilder out = new StringBuilder();

    TextPrinter add(String text) {
        out.append(text);
        return this;
    }

    TextPrinter add(long number) {
        out.append(number);
        return this;
    }

    TextPrinter word(Enum<?> constant) {
        return add(EnumWords.of(constant));
    }

    <T> TextPrinter list(Iterable<T> items, Consumer<T> printItem) {
        String separator = "";
        for (T item : items) {
            add(separator);
            printItem.accept(item);
            separator = ", ";
        }
        return this;
    }

    TextPrinter name(String name) {
        boolean bare = !name.isEmpty() && !name.startsWith("/") && !name.equals("hir");
        for (int i = 0; bare && i < name.length(); i++) bare = TextReader.isWordPart(name.charAt(i));
        return bare ? add(name) : quoted(name);
    }

    TextPrinter quoted(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (unit == '"' || unit == '\\') out.append('\\').append(unit);
            else if (unit == '\n') out.append("\\n");
            else if (unit >= ' ' && unit <= '~') out.append(unit);
            else if (unit <= 0xff) out.append("\\x").append(HexFormat.of().toHexDigits((byte) unit));
            else out.append("\\u").append(HexFormat.of().toHexDigits(unit));
        }
        return add("\"");
    }

    TextPrinter type(Type type) {
        if (type.kind() != Type.Kind.STRUCT) word(type.kind());
        else if (EnumWords.TYPES.find(type.struct()) != null) quoted(type.struct());
        else name(type.struct());
        return type.nullable() ? add("?") : this;
    }

    TextPrinter constant(Constant constant) {
        return switch (constant) {
            case Constant.Special special -> word(special);
            case Constant.Num(double value) -> number(value);
            case Constant.Word(long bits) ->
                add("word(").add(Long.toHexString(bits)).add(")");
            case Constant.Text(String text) -> quoted(text);
            case Constant.BigInt(BigInteger value) ->
                add("bigint(").add(value.toString()).add(")");
            case Constant.Symbol(String id, String description, boolean isPrivate) ->
                add(isPrivate ? "private(" : "symbol(")
                        .name(id)
                        .add(", ")
                        .quoted(description)
                        .add(")");
            case Constant.BuiltinRef(String name) -> add("builtin(").name(name).add(")");
            case Constant.FunctionRef(String name) ->
                add("function(").name(name).add(")");
            case Constant.DataRef(String name) -> add("data(").name(name).add(")");
            case Constant.CodeRef(String name) -> add("code(").name(name).add(")");
        };
    }

    private TextPrinter number(double value) {
        boolean isInteger = Math.abs(value) <= 0x1p53 && Double.compare(value, (double) (long) value) == 0;
        return isInteger ? add((long) value) : add(Double.toString(value));
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
