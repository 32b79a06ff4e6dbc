package dev.nts.bind.c;

import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Spells C's types in TypeScript. */
record TypeText(ExportNames names) {
    /** The typed array with such elements, or empty. */
    static String viewOf(CType type) {
        if (type instanceof CType.Real) return "Float" + type.size() * Byte.SIZE + "Array";
        if (!(type instanceof CType.Int integer)) return "";
        if (integer.size() == 1) return "Uint8Array";
        return (integer.isWide() ? "Big" : "") + (integer.isSigned() ? "Int" : "Uint") + integer.size() * Byte.SIZE
                + "Array";
    }

    /** What the program gets as a result or an argument, where a plain struct is copied. */
    String copied(CType type) {
        return switch (type) {
            case CType.Struct struct -> names.of(struct.aggregate());
            case CType.Array array when array.view() == CType.Array.View.LIST -> listOf(copied(array.element()));
            default -> given(type);
        };
    }

    /** What the program gets when it reads memory. */
    String given(CType type) {
        return switch (type) {
            case CType.Nothing _ -> "void";
            case CType.Unsupported _, CType.Function _ -> "unknown";
            case CType.Bool _, CType.Real _ -> "C." + type.name();
            case CType.Int integer -> integer(integer);
            case CType.Struct struct -> handle(struct.aggregate());
            case Pointer pointer ->
                (pointer.has(Trait.GIVES_TEXT) ? "string" : pointerTo(pointer.target()))
                        + (pointer.has(Trait.NONNULL) ? "" : " | null");
            case CType.Array array ->
                switch (array.view()) {
                    case TEXT -> "string";
                    case POINTER -> pointerTo(array.element());
                    case LIST -> "readonly " + listOf(given(array.element()));
                };
        };
    }

    private String integer(CType.Int integer) {
        if (integer.isBigInt() != integer.kind().isBigInt()) return integer.isBigInt() ? "bigint" : "number";
        return integer.enumeration().isEmpty() ? "C." + integer.kind().member() : names.ofEnum(integer.enumeration());
    }

    String handle(Aggregate aggregate) {
        return names.of(aggregate) + (aggregate.isPlain() ? ".Pointer" : "");
    }

    private String pointerTo(CType target) {
        if (target instanceof CType.Struct struct) return handle(struct.aggregate());
        return target.size() == 0 ? "C.Pointer" : "C.Pointer<" + given(target) + ">";
    }

    private static String listOf(String element) {
        return (element.contains(" ") ? "(" + element + ")" : element) + "[]";
    }

    /** What the program may pass or store. */
    String taken(CType type) {
        return switch (type) {
            case CType.Int integer when integer.isBigInt() -> given(type) + " | number";
            case CType.Int integer when integer.kind().takesBigInts() -> given(type) + " | bigint";
            case CType.Struct struct -> names.of(struct.aggregate()) + " | " + names.of(struct.aggregate()) + ".Init";
            case Pointer pointer ->
                String.join(" | ", choices(pointer)) + (pointer.has(Trait.NULLABLE) ? " | null" : "");
            case CType.Array array
            when array.view() != CType.Array.View.TEXT -> "ArrayLike<" + taken(array.element()) + ">";
            default -> given(type);
        };
    }

    private List<String> choices(Pointer pointer) {
        CType target = pointer.target();
        if (pointer.has(Trait.CALLBACK) && target instanceof CType.Function function)
            return List.of("C.Callback<" + callback(function) + ">");
        List<String> choices = new ArrayList<>();
        boolean isConsumed = pointer.has(Trait.CONSUMED);
        if (pointer.has(Trait.TAKES_TEXT) && !isConsumed) choices.add("string");
        String view = target instanceof CType.Nothing ? "ArrayBufferView" : viewOf(target);
        if (!view.isEmpty() && !isConsumed) choices.add(view.equals("Uint8Array") ? "C.Bytes" : view);
        choices.add(target instanceof CType.Nothing ? "C.Address" : pointerTo(target));
        if (target.size() > 0 && !pointer.has(Trait.TAKES_TEXT) && !isConsumed) choices.addAll(copies(pointer));
        return choices;
    }

    private List<String> copies(Pointer pointer) {
        CType target = pointer.target();
        boolean isConst = pointer.has(Trait.CONST);
        String list = isConst ? "readonly " + listOf(taken(target)) : listOf(taken(target));
        if (!(target instanceof CType.Struct(Aggregate struct))) return List.of("C.Ref<" + given(target) + ">", list);
        String many = "C.Pointer<" + handle(struct) + ">";
        return isConst || struct.isPlain() ? List.of(many, names.of(struct) + ".Init", list) : List.of(many);
    }

    String callback(CType.Function function) {
        String result = function.result() instanceof Pointer pointer
                ? (pointer.target() instanceof CType.Nothing ? "C.Address" : pointerTo(pointer.target())) + " | null"
                : taken(function.result());
        return parameters(function, this::copied) + " => " + result;
    }

    String parameters(CType.Function function, Function<CType, String> spelling) {
        Set<String> taken = new HashSet<>();
        List<String> parameters = new ArrayList<>();
        for (CType.Parameter parameter : function.parameters()) {
            String name = parameter.name().isEmpty() ? "arg" + (parameters.size() + 1) : parameter.name();
            parameters.add(ExportNames.unique(name, taken) + ": " + spelling.apply(parameter.type()));
        }
        return "(" + String.join(", ", parameters) + ")";
    }
}
