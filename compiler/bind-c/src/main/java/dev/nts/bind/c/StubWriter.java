package dev.nts.bind.c;

import static dev.nts.bind.c.CText.quoted;

import dev.nts.bind.c.CType.Pointer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Makes the {@link Stubs} of an API: a piece for each export, and whatever those need. */
final class StubWriter {
    private static final List<String> HELPERS =
            List.of("NULL", "ref", "keep", "alloc", "cast", "addressOf", "sizeOf", "errno");

    final Script script = new Script();
    final Shims shims;
    final StubTypes types = new StubTypes(this);
    final StubCallbacks callbacks = new StubCallbacks(this);
    private final Api api;

    StubWriter(Api api, String prefix) {
        this.api = api;
        this.shims = new Shims(prefix);
    }

    /** Classes come before the constants that are their instances. */
    Stubs write(ExportNames names, String checksum) {
        Map<String, String> exports = new LinkedHashMap<>();
        api.aggregates.forEach(each -> exports.put(names.of(each), types.classOf(each)));
        api.exportedFunctions().forEach(each -> exports.put(names.of(each.name()), function(each.name())));
        api.constants.forEach(each -> exports.put(names.of(each.name()), constant(each.name(), valueOf(each))));
        api.variables.forEach(each -> exports.put(names.of(each.name()), constant(each.name(), valueOf(each))));
        api.leftOut.stream()
                .filter(Api.LeftOut::isCallable)
                .forEach(each -> exports.put(names.of(each.name()), refusal(each)));
        exports.put(ExportNames.HELPERS, constant("helpers", helpers()));
        return new Stubs(checksum, exports, script.pieces(), shims.pieces());
    }

    String function(String name) {
        Api.Function function = Objects.requireNonNull(api.functions.get(name));
        return script.piece(name, name, symbol -> StubFunctions.write(this, function, symbol));
    }

    private String constant(String name, String value) {
        return script.piece(List.of(name, value), name, symbol -> "const " + symbol + " = " + value + ";\n");
    }

    private String valueOf(Api.Constant constant) {
        if (!(constant.type() instanceof Pointer pointer)) return constant.literal();
        return constant.literal().equals("0") ? "$host.NULL" : pointer(pointer, constant.literal(), constant.name());
    }

    private String valueOf(Api.Variable variable) {
        return pointer(variable.pointer(), "$kernel." + shims.addressOf(variable.name()) + "('d:')", variable.name());
    }

    private String pointer(Pointer type, String address, String name) {
        return types.fromC(type, address, "null", "undefined", quoted(name));
    }

    private String refusal(Api.LeftOut function) {
        String cause = quoted("`" + function.name() + "` is left out of its bindings, since " + function.reason());
        return script.piece(
                function,
                function.name(),
                symbol -> "function %s() { $refuse(%s, %s); }\n".formatted(symbol, cause, quoted(Rules.WRAP)));
    }

    /** Getters, so that a program has only those that it names. */
    private String helpers() {
        String basics = api.basicTypes.entrySet().stream()
                .map(each -> "  get %s() { return %s; },\n".formatted(each.getKey(), types.describe(each.getValue())))
                .collect(Collectors.joining());
        String others = HELPERS.stream()
                .map("  get %1$s() { return $host.%1$s; },\n"::formatted)
                .collect(Collectors.joining());
        String character = types.describe(Objects.requireNonNull(api.basicTypes.get("char")));
        return "{\n" + basics + others + "  allocText: ($text) => $host.allocText(" + character + ", $text),\n}";
    }
}
