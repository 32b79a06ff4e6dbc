package dev.nts.bind.c;

import static dev.nts.bind.c.CText.quoted;

import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;
import dev.nts.bind.c.StubTypes.At;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the JavaScript through which C enters a callback. {@link Shims#callbackSite} writes the other half. */
record StubCallbacks(StubWriter stubs) {
    /**
     * An expression for the address of a C function that calls the value.
     *
     * @param site names the parameter or field
     * @param holder the block that the address is stored in, or null
     */
    String address(Pointer pointer, String site, String value, String holder, String what) {
        var type = (CType.Function) pointer.target();
        String symbol = stubs.script.piece(List.of("site", site, type), "site", name -> site(name, site, type));
        return "$host.addressOfCallback(%s, %s(), %s, %s, %s, %s)"
                .formatted(value, symbol, stubs.types.describe(type), pointer.flags(), holder, what);
    }

    private String site(String symbol, String site, CType.Function type) {
        String what = "the callback " + site;
        String creation = "new $host.Site(%s, $kernel.%s('d:'), %s_enter)"
                .formatted(quoted(what), stubs.shims.callbackSite(type), symbol);
        String arguments = IntStream.range(0, type.parameters().size())
                .mapToObj(i -> argument(type, i, quoted("argument " + type.label(i) + " of " + what)))
                .collect(Collectors.joining(", "));
        String call = "const $result = $function(" + arguments + ");";
        String result = result(type, Scalars.describe("the result of " + what, type.result()));
        boolean lends = type.parameters().stream().anyMatch(each -> !(each.type() instanceof CType.Scalar));
        return Script.lazily(symbol, creation)
                + """
                function %1$s_enter($slot, $0, $1, $2) {
                  const $function = %1$s_.functionAt($library.int32FromC($slot));
                  %2$s
                }
                """.formatted(
                        symbol, lends ? StubFunctions.inCall(call, result) : StubFunctions.plainly(call, result));
    }

    private static String value(CType.Function type, int index) {
        int count = type.parameters().size() + (Wire.isIndirect(type.result()) ? 1 : 0);
        if (count > Shims.DIRECT_VALUES)
            return "$kernel.loadReal('d:adi', null, $library.numberFromC($0) + %s, 8)".formatted(index * Double.BYTES);
        return "$library.%sFromC($%s)".formatted(Shims.isInt32(type, index) ? "int32" : "number", index);
    }

    private String argument(CType.Function callback, int index, String what) {
        CType type = callback.parameters().get(index).type();
        String value = value(callback, index);
        return switch (type) {
            case CType.Scalar scalar ->
                Wire.isIndirect(type) ? Scalars.load(scalar, "null", value, what) : Scalars.fromC(scalar, value, what);
            case Pointer pointer
            when pointer.has(Trait.GIVES_TEXT) -> stubs.types.fromC(pointer, value, "null", "undefined", what);
            case Pointer pointer ->
                "$host.pointerLentByC(%s, %s, %s, $call, %s)"
                        .formatted(value, stubs.types.describe(pointer.target()), pointer.flags(), what);
            default ->
                Aggregate.isPlain(type)
                        ? stubs.types.copy(type, new At("null", value, "0"), what)
                        : "$host.structLentByC(%s, %s, $call, %s)".formatted(value, stubs.types.describe(type), what);
        };
    }

    /** An expression for the number that C is given. */
    private String result(CType.Function callback, String what) {
        CType type = callback.result();
        if (Wire.isIndirect(type)) {
            String address = value(callback, callback.parameters().size());
            var at =
                    new At(type instanceof CType.Struct ? "$host.foreignBlock(" + address + ")" : "null", address, "0");
            return "(" + stubs.types.store(type, at, "$result", what, "") + ", 0)";
        }
        return switch (type) {
            case CType.Scalar scalar -> Scalars.guard(scalar, "$result", what);
            case Pointer pointer ->
                "$host.addressToReturn($result, %s, %s)".formatted(stubs.types.describe(pointer.target()), what);
            default -> "0";
        };
    }
}
