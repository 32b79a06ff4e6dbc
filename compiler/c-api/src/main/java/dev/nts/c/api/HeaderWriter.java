package dev.nts.c.api;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the header, which is C99 and C++ alike. */
final class HeaderWriter {
    private final CApi api;
    private final Spelling spelling;
    private final StringBuilder out = new StringBuilder();
    private final Set<String> declared = new HashSet<>(Set.of("string"));

    HeaderWriter(CApi api, Spelling spelling) {
        this.api = api;
        this.spelling = spelling;
    }

    String write() {
        api.enums.forEach(this::constants);
        api.kinds.forEach(this::handle);
        for (CFunction function : api.functions()) {
            declareTypes(function.parameters(), function.result());
            function.callbacks().forEach(callback -> declareTypes(callback.parameters(), callback.result()));
        }
        api.ofExports.forEach(this::function);
        api.kinds.forEach(kind -> kind.functions().forEach(this::function));
        String statuses = Stream.of(Spelling.Status.values())
                .map(status -> Spelling.comment(status.doc).indent(4) + "    " + spelling.macro(status.name()) + " = "
                        + status.ordinal())
                .collect(Collectors.joining(",\n"));
        return Template.fill("api.h.template", spelling, Map.of("STATUSES", statuses, "EXPORTS", out.toString()));
    }

    private void add(String doc, String declaration) {
        out.append('\n').append(Spelling.comment(doc)).append(declaration).append('\n');
    }

    private void constants(CApi.Constants constants) {
        add(
                constants.doc(),
                constants.members().entrySet().stream()
                        .map(member -> "#define " + spelling.name(member.getKey()) + " " + value(member.getValue()))
                        .collect(Collectors.joining("\n")));
    }

    private static String value(Object value) {
        if (!(value instanceof Double number)) return Spelling.literal(value.toString());
        // C has no literal for these without math.h.
        if (!Double.isFinite(number)) return "(" + (number.isNaN() ? 0.0 : Math.signum(number)) + " / 0.0)";
        boolean isInteger = number.equals((double) number.longValue()) && Math.abs(number) <= 0x1p53;
        String digits = isInteger ? Long.toString(number.longValue()) : number.toString();
        return digits.startsWith("-") ? "(" + digits + ")" : digits;
    }

    private void handle(HandleKind kind) {
        String notes =
                kind.leftOut().stream().map(why -> "\nLeft out: " + why + ".").collect(Collectors.joining());
        add(kind.doc() + notes, "typedef " + spelling.name("handle_t ") + spelling.type(kind.type()) + ";");
    }

    private void declareTypes(List<CFunction.Parameter> parameters, CType result) {
        parameters.forEach(parameter -> declare(parameter.type()));
        declare(result);
    }

    private void declare(CType type) {
        String members = switch (type) {
            case CType.Binary binary -> "const " + binary.element() + " *data; size_t length;";
            case CType.ListOf(CType element) -> {
                declare(element);
                yield "const " + spelling.type(element) + " *data; size_t length;";
            }
            case CType.Maybe(CType present, boolean _) -> {
                declare(present);
                yield present instanceof CType.Handle ? "" : "bool present; " + spelling.type(present) + " value;";
            }
            case CType.Simple _, CType.Handle _ -> "";
        };
        if (!members.isEmpty() && declared.add(type.name()))
            add("", "typedef struct { " + members + " } " + spelling.type(type) + ";");
    }

    private void function(CFunction function) {
        String status = spelling.name("status_t");
        for (CFunction.Callback callback : function.callbacks()) {
            String pointer = "(*" + spelling.name(callback.name() + "_fn") + ")";
            add("", "typedef " + status + " " + pointer + spelling.parameters(callback) + ";");
        }
        add(
                function.doc() + notes(function),
                spelling.macro("API ") + status + " " + spelling.name(function.name())
                        + spelling.parameters(function, Spelling.safeNames()) + ";");
    }

    /** What the types do not show. */
    private static String notes(CFunction function) {
        StringBuilder notes = new StringBuilder();
        for (CFunction.Parameter parameter : function.parameters()) {
            if (isOptionalHandle(parameter.type())) notes.append("\n`" + parameter.name() + "` may be 0, for none.");
        }
        if (isOptionalHandle(function.result())) notes.append("\nThe result is 0 if there is none.");
        if (!function.callbacks().isEmpty())
            notes.append("\nTypeScript may call back, with `user_data`, until the result is released.");
        else if (holdsHandles(function.result())) notes.append("\nRelease each handle in the result.");
        return notes.toString();
    }

    private static boolean isOptionalHandle(CType type) {
        return type instanceof CType.Maybe maybe && maybe.present() instanceof CType.Handle;
    }

    private static boolean holdsHandles(CType type) {
        return switch (type) {
            case CType.ListOf list -> holdsHandles(list.element());
            case CType.Maybe maybe -> holdsHandles(maybe.present());
            case CType.Simple _, CType.Binary _, CType.Handle _ -> type instanceof CType.Handle;
        };
    }
}
