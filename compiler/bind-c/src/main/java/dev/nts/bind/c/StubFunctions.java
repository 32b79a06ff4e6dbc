package dev.nts.bind.c;

import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;
import dev.nts.bind.c.StubTypes.At;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the JavaScript that calls one C function. Every argument is guarded before C sees any. Parameter N is
 * {@code $N}, and what its guard gives is {@code $cN}.
 */
final class StubFunctions {
    private final StubWriter stubs;
    private final Api.Function function;
    private final CType.Function type;
    private final int count;
    private final List<String> lines = new ArrayList<>();

    private StubFunctions(StubWriter stubs, Api.Function function) {
        this.stubs = stubs;
        this.function = function;
        this.type = function.type();
        this.count = type.parameters().size();
    }

    static String write(StubWriter stubs, Api.Function function, String symbol) {
        return new StubFunctions(stubs, function).write(symbol);
    }

    /** With {@code finally}, the analysis would take the result for one that may be undefined. */
    static String inCall(String statements, String result) {
        return """
                const $call = $host.beginCall();
                  try {
                  %s
                  const $outcome = %s;
                  $call.end();
                  return $outcome;
                  } catch ($thrown) { $call.end(); throw $thrown; }""".formatted(statements, result);
    }

    static String plainly(String statements, String result) {
        return statements + "\n  return " + result + ";";
    }

    private CType parameter(int index) {
        return type.parameters().get(index).type();
    }

    private String write(String symbol) {
        boolean lends = type.result() instanceof CType.Struct
                || IntStream.range(0, count).anyMatch(i -> !(parameter(i) instanceof CType.Scalar));
        for (int i = 0; i < count; i++) guard(i);
        function.lengths().forEach(this::requireLength);
        if (type.result() instanceof CType.Struct)
            lines.add("const $into = $call.temporary(" + stubs.types.describe(type.result()) + ");");
        if (lends) lines.add("$call.commit();");
        String result = finish(call());
        String body = String.join("\n  ", lines);
        String parameters = IntStream.range(0, count).mapToObj(i -> "$" + i).collect(Collectors.joining(", "));
        return "function %s(%s) {\n  %s\n}\n"
                .formatted(symbol, parameters, lends ? inCall(body, result) : plainly(body, result));
    }

    private String subject(int index) {
        return "argument " + type.label(index) + " of " + function.name();
    }

    private void guard(int index) {
        CType parameter = parameter(index);
        String value = "$" + index;
        String what = CText.quoted(subject(index));
        String guarded = switch (parameter) {
            case CType.Scalar scalar -> Scalars.guard(scalar, value, Scalars.describe(subject(index), scalar));
            case Pointer pointer
            when pointer.has(Trait.CALLBACK) ->
                stubs.callbacks.address(pointer, function.name() + "." + type.label(index), value, "null", what);
            case Pointer pointer ->
                "$call.borrow(%s, %s, %s, %s)"
                        .formatted(value, stubs.types.describe(pointer.target()), pointer.flags(), what);
            default -> "$call.temporary(" + stubs.types.describe(parameter) + ")";
        };
        lines.add("const $c" + index + " = " + guarded + ";");
        if (parameter instanceof CType.Struct)
            lines.add(stubs.types.store(parameter, loan("$c" + index), value, what, "") + ";");
    }

    private static At loan(String name) {
        return new At(name + ".block", name + ".address", "0");
    }

    private void requireLength(Length length) {
        CType element = ((Pointer) parameter(length.parameter())).target();
        String loan = "$c" + length.parameter();
        String product = length.constant()
                + length.factors().stream().map(i -> " * " + factor(i)).collect(Collectors.joining());
        long size = length.inBytes() ? 1 : Math.max(element.size(), 1);
        String source = length.factors().isEmpty() ? "" : "`" + length.text(type) + "`";
        lines.add("%s$host.requireLength(%s, %s, %s, %s, %s);"
                .formatted(
                        length.isOnlyForArrays() ? "if (!" + loan + ".isSingle) " : "",
                        loan,
                        product,
                        size,
                        CText.quoted(subject(length.parameter())),
                        CText.quoted(source)));
    }

    private String factor(int index) {
        String guarded = "$c" + index;
        if (!(parameter(index) instanceof Pointer pointer && pointer.target() instanceof CType.Int integer))
            return Scalars.narrowed(guarded);
        String load = Scalars.load(integer.asBigInt(true), guarded + ".block", guarded + ".address", "''");
        return "(" + guarded + ".address === 0 ? 0 : " + Scalars.narrowed(load) + ")";
    }

    private String call() {
        StringBuilder signature =
                new StringBuilder().append(Wire.ofResult(type.result()).letter).append(':');
        StringBuilder operands = new StringBuilder();
        for (int i = 0; i < count; i++) {
            CType parameter = parameter(i);
            boolean isLoan = parameter instanceof CType.Struct
                    || (parameter instanceof Pointer pointer && !pointer.has(Trait.CALLBACK));
            signature.append(Wire.of(parameter).letter);
            operands.append(", ").append(isLoan ? "$c" + i + ".address" : Scalars.operand(parameter, "$c" + i));
        }
        if (type.result() instanceof CType.Struct) {
            signature.append(Wire.DOUBLE.letter);
            operands.append(", $into.address");
        }
        return "$foreign.%s('%s'%s)".formatted(stubs.shims.call(function), signature, operands);
    }

    /** Makes the call, and gives an expression for its result. */
    private String finish(String call) {
        String what = CText.quoted("the result of " + function.name());
        if (type.result() instanceof CType.Scalar scalar) return Scalars.fromC(scalar, call, what);
        lines.add("const $result = " + call + ";");
        if (type.result() instanceof Pointer pointer) {
            if (IntStream.range(0, count).anyMatch(this::isConsumed)) lines.add("$call.noteConsumed();");
            return stubs.types.fromC(pointer, "$result", source(), "undefined", what);
        }
        if (!(type.result() instanceof CType.Struct struct)) return "undefined";
        if (!struct.aggregate().isPlain()) lines.add("$call.keepArgumentsFor($into.block);");
        return stubs.types.copy(struct, loan("$into"), what);
    }

    private boolean isConsumed(int index) {
        return parameter(index) instanceof Pointer pointer && pointer.has(Trait.CONSUMED);
    }

    /** A pointer that is not the program's own is taken to lead into the first struct that the call was given. */
    private String source() {
        return IntStream.range(0, count)
                .filter(i -> parameter(i) instanceof Pointer pointer
                        && pointer.target() instanceof CType.Struct
                        && !isConsumed(i))
                .mapToObj(i -> "($c%1$s.address === 0 ? null : $c%1$s.block)".formatted(i))
                .findFirst()
                .orElse("null");
    }
}
