package dev.nts.java;

import dev.nts.snapshot.ExportedApi;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Spells the types of a library's API in Java, and the codecs that convert their values. */
final class ApiTypes {
    private static final Set<String> OF_OBJECT =
            Set.of("getClass", "hashCode", "equals", "clone", "toString", "notify", "notifyAll", "wait", "finalize");

    private final String apiClass;

    ApiTypes(String apiClass) {
        this.apiClass = apiClass;
    }

    /** A Java name that is like the TypeScript one. */
    static String identifier(String name) {
        StringBuilder text = new StringBuilder();
        name.codePoints()
                .forEach(point -> text.appendCodePoint(Character.isLetterOrDigit(point) || point == '$' ? point : '_'));
        if (text.isEmpty() || Character.isDigit(text.charAt(0))) text.insert(0, '_');
        boolean isTaken = SourceVersion.isKeyword(text)
                || OF_OBJECT.contains(name)
                || Set.of("record", "var", "yield").contains(name);
        return isTaken ? text + "_" : text.toString();
    }

    static String quoted(String text) {
        return text.chars()
                .mapToObj(unit -> unit < ' ' || unit == '"' || unit == '\\'
                        ? "\\%03o".formatted(unit)
                        : unit > '~' ? "\\u%04x".formatted(unit) : Character.toString(unit))
                .collect(Collectors.joining("", "\"", "\""));
    }

    /** A backslash could start an escape that ends the comment. */
    static String doc(String text) {
        return text.isBlank()
                ? ""
                : "/** "
                        + text.strip()
                                .replace("&", "&amp;")
                                .replace("<", "&lt;")
                                .replace("\\", "&#92;")
                                .replace("*/", "*&#47;")
                        + " */\n";
    }

    /** No nested class may have the name of the one that holds it, or hide a package that we name. */
    String className(String shape) {
        return shape.equals(apiClass) || shape.equals("java") || shape.equals("dev")
                ? shape + "Object"
                : identifier(shape);
    }

    String plain(ExportedApi.Type type) {
        if (type == ExportedApi.Simple.NUMBER) return "double";
        if (type == ExportedApi.Simple.BOOLEAN) return "boolean";
        return boxed(type);
    }

    String result(ExportedApi.Type type) {
        return type == ExportedApi.Simple.VOID ? "void" : plain(type);
    }

    String boxed(ExportedApi.Type type) {
        return switch (type) {
            case ExportedApi.Simple.NUMBER -> "java.lang.Double";
            case ExportedApi.Simple.STRING -> "java.lang.String";
            case ExportedApi.Simple.BOOLEAN -> "java.lang.Boolean";
            case ExportedApi.Simple.BIGINT -> "java.math.BigInteger";
            case ExportedApi.Simple.BYTES -> "byte[]";
            case ExportedApi.Simple.VOID -> "java.lang.Void";
            case ExportedApi.Simple.ANY -> "java.lang.Object";
            case ExportedApi.BuiltIn _ -> boxed(ExportedApi.Simple.ANY);
            case ExportedApi.Optional optional -> boxed(optional.type());
            case ExportedApi.ListOf list -> "java.util.List<" + boxed(list.element()) + ">";
            case ExportedApi.MapOf map -> "java.util.Map<java.lang.String, " + boxed(map.value()) + ">";
            case ExportedApi.PromiseOf promise ->
                "java.util.concurrent.CompletableFuture<" + boxed(promise.result()) + ">";
            case ExportedApi.Named named -> className(named.shape());
        };
    }

    String codec(ExportedApi.Type type) {
        return switch (type) {
            case ExportedApi.Simple simple -> ApiSource.CODEC + "." + simple;
            case ExportedApi.BuiltIn _ -> codec(ExportedApi.Simple.ANY);
            case ExportedApi.Optional optional -> codec(optional.type()) + ".orNull(" + optional.isUndefined() + ")";
            case ExportedApi.ListOf list -> codec(list.element()) + ".list()";
            case ExportedApi.MapOf map -> codec(map.value()) + ".map()";
            case ExportedApi.PromiseOf promise -> codec(promise.result()) + ".future()";
            case ExportedApi.Named named -> "codec$" + className(named.shape()) + "()";
        };
    }

    String read(ExportedApi.Type type, String neutral) {
        return codec(type) + ".read(s$, " + neutral + ")";
    }

    String write(ExportedApi.Type type, String value) {
        return codec(type) + ".write(s$, " + value + ")";
    }
}
