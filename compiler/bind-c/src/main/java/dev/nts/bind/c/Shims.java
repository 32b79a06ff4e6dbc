package dev.nts.bind.c;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the C side of the stubs. It is compiled against the headers, so the C compiler settles every calling
 * convention. Each method gives the name of a kernel function, less the prefix that they all have.
 */
final class Shims {
    /** A callback's entry has so many parameters for its values. More go through an array. */
    static final int DIRECT_VALUES = 3;

    private final String prefix;
    private final Map<String, String> pieces = new LinkedHashMap<>();

    /** @param prefix sets these apart from those of the program's other bindings */
    Shims(String prefix) {
        this.prefix = prefix;
    }

    Map<String, String> pieces() {
        return pieces;
    }

    private String nextName(String hint) {
        return prefix + "_" + pieces.size() + "_" + hint;
    }

    private String add(String name, String before, String result, List<String> parameters, String body) {
        String list = parameters.isEmpty() ? "void" : String.join(", ", parameters);
        pieces.put(
                "foreign_" + name, "%s%s kernel_foreign_%s(%s) {\n%s}\n".formatted(before, result, name, list, body));
        return name;
    }

    private static List<String> declare(CType.Function function, Function<CType, String> spelling) {
        return IntStream.range(0, function.parameters().size())
                .mapToObj(i -> spelling.apply(function.parameters().get(i).type()) + " nts_" + i)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    String call(Api.Function function) {
        CType.Function type = function.type();
        List<String> parameters = declare(type, each -> Wire.of(each).inC);
        String arguments = IntStream.range(0, parameters.size())
                .mapToObj(i -> fromWire(type.parameters().get(i).type(), "nts_" + i))
                .collect(Collectors.joining(", "));
        if (type.result() instanceof CType.Struct) parameters.add("double nts_into");
        // The parentheses keep a macro of the same name from being expanded.
        String call = "(" + function.name() + ")(" + arguments + ")";
        String body =
                "    int nts_was_waiting = nts_before_foreign_call();\n    %s%s;\n    nts_after_foreign_call(nts_was_waiting);\n%s"
                        .formatted(
                                type.result() instanceof CType.Nothing ? "" : "__auto_type nts_result = ",
                                call,
                                ending(type.result()));
        return add(nextName(function.name()), "", Wire.ofResult(type.result()).inC, parameters, body);
    }

    private static String fromWire(CType type, String value) {
        return switch (type) {
            case CType.Pointer _ -> "nts_pointer_at(" + value + ")";
            case CType.Struct struct -> "*(" + struct.aggregate().spelling + " *)nts_pointer_at(" + value + ")";
            default -> value;
        };
    }

    private static String ending(CType result) {
        return switch (result) {
            case CType.Nothing _ -> "";
            case CType.Struct _ -> "    __builtin_memcpy(nts_pointer_at(nts_into), &nts_result, sizeof nts_result);\n";
            // The program never sees the result of a call that throws.
            case CType.Pointer pointer when pointer.has(CType.Pointer.Trait.OWNED) -> """
                        if (nts_result && nts_callback_has_thrown()) (%s)((void *)nts_result);
                        return nts_address_of((void *)nts_result);
                    """.formatted(pointer.release());
            case CType.Pointer _ -> "    return nts_address_of((void *)nts_result);\n";
            default -> "    return nts_result;\n";
        };
    }

    String addressOf(String variable) {
        return add(nextName(variable), "", "double", List.of(), "    return nts_address_of(&" + variable + ");\n");
    }

    String loadBits(Aggregate owner, Aggregate.Field field) {
        List<String> parameters = List.of("uint64_t nts_holder", "double nts_address");
        return add(nextName(field.name()), "", "int64_t", parameters, "    return " + member(owner, field) + ";\n");
    }

    String storeBits(Aggregate owner, Aggregate.Field field) {
        List<String> parameters = List.of("uint64_t nts_holder", "double nts_address", "int64_t nts_value");
        return add(nextName(field.name()), "", "void", parameters, "    " + member(owner, field) + " = nts_value;\n");
    }

    private static String member(Aggregate owner, Aggregate.Field field) {
        return "((" + owner.spelling + " *)nts_pointer_at(nts_address))->" + field.name();
    }

    /** The kernel function gives the address of a site, whose functions have this type. */
    String callbackSite(CType.Function type) {
        String name = nextName("site");
        String site = "nts_" + name;
        String result = inC(type.result());
        List<String> parameters = declare(type, Shims::inC);
        String arguments = IntStream.range(0, parameters.size())
                .mapToObj(i -> "nts_" + i + ", ")
                .collect(Collectors.joining());
        String before = """
                static struct nts_callback_site %1$s;
                __attribute__((noinline)) static %2$s %1$s_enter(%3$sint nts_slot) {
                %4$s}
                #define %1$s_define(site, slot) static %2$s site##_##slot(%5$s) { return site##_enter(%6$sslot); }
                NTS_EACH_SLOT(%1$s_define, %1$s)
                static void (*const %1$s_functions[])(void) = {NTS_EACH_SLOT(NTS_SLOT_FUNCTION, %1$s)};
                static struct nts_callback_site %1$s = {%1$s_functions};
                """.formatted(
                        site,
                        result,
                        parameters.stream().map(each -> each + ", ").collect(Collectors.joining()),
                        callingBack(type, site),
                        parameters.isEmpty() ? "void" : String.join(", ", parameters),
                        arguments);
        return add(name, before, "double", List.of(), "    return nts_address_of(&" + site + ");\n");
    }

    private static String callingBack(CType.Function type, String site) {
        List<String> values = IntStream.range(0, type.parameters().size())
                .mapToObj(i -> asNumber(type.parameters().get(i).type(), "nts_" + i))
                .collect(Collectors.toCollection(ArrayList::new));
        CType result = type.result();
        String before = "";
        if (Wire.isIndirect(result)) {
            before = "    " + inC(result) + " nts_result = {0};\n";
            values.add("nts_address_of(&nts_result)");
        }
        List<String> boxed = new ArrayList<>(Collections.nCopies(DIRECT_VALUES, "NTS_BOXED_INT32(0)"));
        if (values.size() > DIRECT_VALUES) {
            before += "    double nts_values[] = {" + String.join(", ", values) + "};\n";
            boxed.set(0, "nts_box_for_callback(nts_address_of(nts_values))");
        } else {
            for (int i = 0; i < values.size(); i++)
                boxed.set(i, (isInt32(type, i) ? "NTS_BOXED_INT32(" : "nts_box_for_callback(") + values.get(i) + ")");
        }
        return before + returning(result, "nts_call_back(&" + site + ", nts_slot, " + String.join(", ", boxed) + ")");
    }

    /** Of the values that a callback is given, the last may be the address for its result. */
    static boolean isInt32(CType.Function callback, int value) {
        return value < callback.parameters().size()
                && Wire.of(callback.parameters().get(value).type()) == Wire.INT32;
    }

    private static String returning(CType result, String call) {
        if (Wire.isIndirect(result)) return "    " + call + ";\n    return nts_result;\n";
        return switch (Wire.of(result)) {
            case NOTHING -> "    " + call + ";\n";
            case INT32 -> "    return (int32_t)" + call + ";\n";
            case UINT32, WORD, DOUBLE ->
                "    return " + fromWire(result, "nts_unbox_from_callback(" + call + ")") + ";\n";
        };
    }

    private static String asNumber(CType type, String value) {
        if (Wire.isIndirect(type)) return "nts_address_of(&" + value + ")";
        return type instanceof CType.Pointer ? "nts_address_of(" + value + ")" : value;
    }

    /** A type that is passed in the same way. */
    private static String inC(CType type) {
        return switch (type) {
            case CType.Bool _ -> "_Bool";
            case CType.Int integer -> (integer.isSigned() ? "int" : "uint") + integer.bits() + "_t";
            case CType.Pointer _ -> "void *";
            case CType.Struct struct -> struct.aggregate().spelling;
            default -> type.name();
        };
    }
}
