package dev.nts.c.api;

import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Rep;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the C functions of the API, and those through which compiled code calls back. See the kernel's calls.h. */
final class SourceWriter {
    private final CApi api;
    private final Spelling spelling;
    private final PlainExports plain;
    private final StringBuilder out = new StringBuilder();

    SourceWriter(CApi api, Spelling spelling, PlainExports plain) {
        this.plain = plain;
        this.api = api;
        this.spelling = spelling;
    }

    String write(String header) {
        for (Spelling.Status status : Spelling.Status.values())
            out.append("_Static_assert((int)%s == NTS_%s, \"\");\n".formatted(spelling.macro(status.name()), status));
        List<CFunction> functions = api.functions();
        for (int i = 0; i < functions.size(); i++) function(functions.get(i), Names.symbolOfExport(Seam.export(i)));
        return Template.fill("api.c.template", spelling, Map.of("HEADER", header, "EXPORTS", out.toString()));
    }

    private void function(CFunction function, String export) {
        List<String> names = new ArrayList<>();
        String parameters = spelling.parameters(function, _ -> {
            names.add("p" + names.size());
            return names.getLast();
        });
        String name = spelling.name(function.name());
        String head = spelling.name("status_t") + " %s" + parameters + " {\n";
        String work = "f_" + export + "(" + arguments(function, names) + ");";
        out.append("\nvoid f_%s%s;\n".formatted(export, list(Seam.parameters(function), type -> spell(type.rep()))));
        if (plain.includes(export)) {
            out.append("__attribute__((noinline, cold)) static ").append(head.formatted(export));
            preparedCall(function, names, work);
            out.append(head.formatted(name));
            plainCall(function, names, work, export);
        } else {
            out.append(head.formatted(name));
            preparedCall(function, names, work);
        }
        for (int i = 0; i < function.callbacks().size(); i++)
            caller(function.callbacks().get(i), i);
    }

    private void preparedCall(CFunction function, List<String> names, String work) {
        List<String> pointers = names.subList(function.parameters().size(), names.size());
        boolean hasResult = function.result() != CType.Simple.VOID;
        if (hasResult) refuseNull("result", function.name() + ": the pointer for the result is null");
        pointers.forEach(pointer -> refuseNull(pointer, function.name() + ": a pointer to a function is null"));
        String attach = pointers.isEmpty()
                ? ""
                : " nts_implement(*result, user_data, (nts_code[]){%s}, %d);"
                        .formatted(join(pointers, pointer -> "(nts_code)" + pointer), pointers.size());
        out.append("    CALL(%s, %s)\n}\n".formatted(hasResult ? "result, sizeof *result" : "NULL, 0", work + attach));
    }

    private void plainCall(CFunction function, List<String> names, String work, String prepared) {
        boolean hasResult = function.result() != CType.Simple.VOID;
        String arguments = names.stream().map(name -> ", " + name).collect(Collectors.joining());
        out.append("    if (!nts_is_ready(instance)%s) return %s(instance%s%s);\n"
                .formatted(hasResult ? " || !result" : "", prepared, arguments, hasResult ? ", result" : ""));
        out.append("    %s\n    return NTS_OK;\n}\n".formatted(work));
    }

    private void refuseNull(String pointer, String message) {
        out.append("    if (!%s) return nts_refuse(NTS_BAD_ARGUMENT, %s);\n"
                .formatted(pointer, Spelling.literal(message)));
    }

    private static String arguments(CFunction function, List<String> names) {
        StringJoiner arguments = new StringJoiner(", ");
        for (int i = 0; i < function.parameters().size(); i++)
            arguments.add((function.parameters().get(i).type().isRaw() ? "" : "(int64_t)&") + names.get(i));
        if (function.result() != CType.Simple.VOID) arguments.add("(int64_t)result");
        return arguments.toString();
    }

    private void caller(CFunction.Callback callback, int index) {
        KernelFunction kernel = Seam.caller(callback);
        String result = spell(kernel.result().rep());
        boolean isRaw = callback.result().isRaw();
        List<Integer> positions =
                IntStream.range(0, kernel.parameters().size()).boxed().toList();
        String parameters =
                list(positions, i -> spell(kernel.parameters().get(i).rep()) + " p" + i);
        out.append("\n%s kernel_%s%s {\n".formatted(result, kernel.name(), parameters));
        if (isRaw) out.append("    %s result = 0;\n".formatted(result));
        out.append("    CALL_BACK(p0, p1, %s, %d%s)\n"
                .formatted(spelling.name(callback.name() + "_fn"), index, callbackArguments(callback)));
        out.append(isRaw ? "    return result;\n}\n" : "}\n");
    }

    private String callbackArguments(CFunction.Callback callback) {
        StringBuilder text = new StringBuilder();
        int position = 2;
        for (CFunction.Parameter parameter : callback.parameters()) {
            String load = parameter.type().isRaw() ? "" : "*(" + spelling.type(parameter.type()) + " *)";
            text.append(", ").append(load).append('p').append(position++);
        }
        if (callback.result().isRaw()) text.append(", &result");
        if (Seam.hasResultInMemory(callback)) text.append(", (void *)p").append(position);
        return text.toString();
    }

    private static <T> String list(List<T> items, Function<T, String> text) {
        return items.isEmpty() ? "(void)" : "(" + join(items, text) + ")";
    }

    private static <T> String join(List<T> items, Function<T, String> text) {
        return items.stream().map(text).collect(Collectors.joining(", "));
    }

    private static String spell(Rep rep) {
        return switch (rep) {
            case I32 -> "int32_t";
            case I64 -> "int64_t";
            case F64 -> "double";
            case BOOL -> "bool";
            case NONE -> "void";
            case VALUE, CODE -> throw new IllegalArgumentException("no " + rep + " crosses to C");
        };
    }
}
