package dev.nts.bind.c;

import dev.nts.bind.c.CType.Pointer.Trait;
import java.math.BigInteger;
import java.util.Optional;

/** The values of macros, of the members of enums, and of constants that a header defines. */
final class ConstantReader {
    private static final int SAFE_BITS = 53;

    private final Probes probes;
    private final TypeReader types;

    ConstantReader(Probes probes, TypeReader types) {
        this.probes = probes;
        this.types = types;
    }

    /** Keeps out what would make clang lose its place among the questions. */
    static boolean mayBeExpression(Preprocessed.Macro macro) {
        String code = macro.body().replaceAll("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'", "0");
        return !macro.takesArguments()
                && code.matches("[^{};\"'#]+")
                && code.replace("(", "").length() == code.replace(")", "").length()
                && code.replace("[", "").length() == code.replace("]", "").length();
    }

    static void ask(String name, Probes probes) {
        probes.askType(name);
        probes.askValue(name);
        probes.askValue(Probes.bitsOf(name));
    }

    Optional<Api.Constant> read(String name) {
        return read(name, Optional.empty());
    }

    /** @param enumeration the type to give it, where C would say int */
    Optional<Api.Constant> read(String name, Optional<CType.Int> enumeration) {
        if (enumeration.isPresent()) return probes.value(name).map(bits -> integer(name, enumeration.get(), bits));
        return probes.type(name).flatMap(answer -> read(name, types.read(answer), answer));
    }

    private Optional<Api.Constant> read(String name, CType type, AstNode answer) {
        Optional<Long> value = probes.value(name);
        return switch (type) {
            case CType.Int integer -> value.map(bits -> integer(name, integer, bits));
            case CType.Bool _ -> value.map(bits -> new Api.Constant(name, type, Boolean.toString(bits != 0)));
            case CType.Real _ ->
                probes.value(Probes.bitsOf(name))
                        .map(bits -> new Api.Constant(name, type, Double.toString(Double.longBitsToDouble(bits))));
            case CType.Pointer pointer ->
                value.map(bits -> pointer.size() == Integer.BYTES ? bits.intValue() : bits)
                        .filter(address -> BigInteger.valueOf(address).bitLength() <= SAFE_BITS)
                        .map(address -> new Api.Constant(name, pointer.with(Trait.BORROWED), address.toString()));
            case CType.Array array
            when array.view() == CType.Array.View.TEXT ->
                text(answer.inner().getFirst()).map(text -> new Api.Constant(name, type, CText.quoted(text)));
            case CType.Array _, CType.Struct _, CType.Function _, CType.Nothing _, CType.Unsupported _ ->
                Optional.empty();
        };
    }

    private static Api.Constant integer(String name, CType.Int type, long bits) {
        var value = new BigInteger(type.isSigned() ? Long.toString(bits) : Long.toUnsignedString(bits));
        boolean isBigInt = type.isBigInt() || value.abs().bitLength() > SAFE_BITS;
        return new Api.Constant(name, type.asBigInt(isBigInt), value + (isBigInt ? "n" : ""));
    }

    private static Optional<String> text(AstNode expression) {
        if (expression.is("ParenExpr")) return text(expression.inner().getFirst());
        if (!expression.is("StringLiteral")) return Optional.empty();
        String literal = expression.get("value");
        return CText.unescape(literal.substring(literal.indexOf('"') + 1, literal.length() - 1));
    }
}
