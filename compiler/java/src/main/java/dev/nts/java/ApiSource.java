package dev.nts.java;

import dev.nts.snapshot.ExportedApi;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the Java source of a library's API: one class, each object of which is a runtime instance. */
public final class ApiSource {
    static final String CODEC = "dev.nts.kernel.interop.Codec";
    static final String SESSION = "dev.nts.kernel.interop.Session";

    private static final String SCRIPT = "dev.nts.kernel.interop.Script";
    private static final String HANDLE = "dev.nts.ScriptObject";
    private static final String OWN_SCRIPT = "nts$script()";

    /** A record's constructor takes 255 words at most. */
    private static final int MOST_COMPONENTS = 120;

    private final ApiTypes types;

    private ApiSource(String className) {
        types = new ApiTypes(className);
    }

    /** @param programPackage that of the compiled program's classes */
    public static String write(ExportedApi api, String packageName, String className, String programPackage) {
        var source = new ApiSource(className);
        var exports = new ApiMethods(source.types, "library$.exports()", Set.of());
        for (ExportedApi.Member member : api.members()) {
            // The library's own `close` is AutoCloseable's.
            exports.add(member, member.name().equals("close") ? "close_" : member.name(), "library$.exports()", true);
        }
        StringBuilder shapes = new StringBuilder();
        api.shapes()
                .forEach((name, shape) -> shapes.append(ApiTypes.doc(shape.doc()))
                        .append(source.shape(source.types.className(name), shape))
                        .append('\n'));
        return """
                package %1$s;

                /** An instance of the library, with its own state, event loop and thread. Any thread may call it. */
                @java.lang.SuppressWarnings("unchecked")
                public final class %2$s implements java.lang.AutoCloseable {
                    private final dev.nts.kernel.interop.Library library$ = new dev.nts.kernel.interop.Library(%2$s.class, "%3$s");

                    /** Ends the instance. Its timers are dropped, and the futures that it has not completed fail. */
                    @java.lang.Override
                    public void close() {
                        library$.close();
                    }

                %4$s}
                """.formatted(
                        packageName,
                        className,
                        programPackage,
                        (exports.implementations() + shapes).strip().indent(4));
    }

    private String shape(String name, ExportedApi.Shape shape) {
        return switch (shape.sort()) {
            case DATA -> shape.members().size() <= MOST_COMPONENTS ? data(name, shape) : contract(name, shape);
            case CLASS -> handle(name, shape);
            case INTERFACE -> contract(name, shape);
            case FUNCTION -> function(name, shape);
        };
    }

    private String data(String name, ExportedApi.Shape shape) {
        StringJoiner components = new StringJoiner(", ");
        StringJoiner reads = new StringJoiner(", ");
        for (ExportedApi.Member member : shape.members()) {
            ExportedApi.Type type = ((ExportedApi.Property) member).type();
            components.add(types.plain(type) + " " + ApiTypes.identifier(member.name()));
            reads.add(types.read(type, "s$.get(s$.script(v$, \"an object\"), " + ApiTypes.quoted(member.name()) + ")"));
        }
        return "public record %s(%s) {}\n\n".formatted(name, components)
                + codec(name, "new " + name + "(" + reads + ")", objectOf(shape));
    }

    private String handle(String name, ExportedApi.Shape shape) {
        var methods = new ApiMethods(types, OWN_SCRIPT, Set.of());
        shape.members().stream()
                .filter(member -> !member.name().equals("toString"))
                .forEach(member -> methods.add(member, member.name(), OWN_SCRIPT, true));
        return implementation("public static final class " + name + " extends " + HANDLE, name, methods)
                + codec(name, "new " + name + "(s$.script(v$, \"an object\"))", "s$.own(v$)");
    }

    private String contract(String name, ExportedApi.Shape shape) {
        var methods = new ApiMethods(types, OWN_SCRIPT, Set.of());
        shape.members().forEach(member -> methods.add(member, member.name(), OWN_SCRIPT, false));
        return twoWay("", name, methods, objectOf(shape));
    }

    private String function(String name, ExportedApi.Shape shape) {
        var method = (ExportedApi.Method) shape.members().getFirst();
        var methods = new ApiMethods(types, OWN_SCRIPT, Set.of());
        methods.overloads(
                "",
                method.name(),
                method.overloads(),
                false,
                arguments -> "s$.invoke(" + OWN_SCRIPT + ", " + arguments + ")");
        return twoWay("@java.lang.FunctionalInterface\n", name, methods, functionOf(method));
    }

    /** An interface that Java may implement, and the class of those that TypeScript does. */
    private String twoWay(String annotation, String name, ApiMethods methods, String ofJavas) {
        String own = name + "$Script";
        return "%spublic interface %s {\n%s}\n\n"
                        .formatted(
                                annotation, name, methods.declarations().strip().indent(4))
                + implementation(
                        "private static final class " + own + " extends " + HANDLE + " implements " + name,
                        own,
                        methods)
                + codec(
                        name,
                        "new " + own + "(s$.script(v$, \"an object\"))",
                        "v$ instanceof " + own + " own$ ? s$.own(own$) : s$.faceOf(v$, " + name + ".class, () -> "
                                + ofJavas + ")");
    }

    private static String implementation(String head, String name, ApiMethods methods) {
        String constructor = "private %s(%s script) {\n    super(script);\n}\n\n".formatted(name, SCRIPT);
        return head + " {\n" + (constructor + methods.implementations()).strip().indent(4) + "}\n\n";
    }

    private String objectOf(ExportedApi.Shape shape) {
        return shape.members().stream()
                .map(member -> ApiTypes.quoted(member.name()) + ", "
                        + (member instanceof ExportedApi.Property property
                                ? types.write(property.type(), "v$." + ApiTypes.identifier(member.name()) + "()")
                                : functionOf((ExportedApi.Method) member)))
                .collect(Collectors.joining(", ", "s$.object(new java.lang.Object[] {", "})"));
    }

    private String functionOf(ExportedApi.Method method) {
        ExportedApi.Signature signature = method.overloads().getFirst();
        int count = signature.parameters().size();
        String reads = IntStream.range(0, count)
                .mapToObj(i ->
                        "var p" + i + "$ = " + argument(signature.parameters().get(i), i) + "; ")
                .collect(Collectors.joining());
        String call = IntStream.range(0, count)
                .mapToObj(i -> "p" + i + "$")
                .collect(Collectors.joining(", ", "v$." + ApiTypes.identifier(method.name()) + "(", ")"));
        String body = signature.result() == ExportedApi.Simple.VOID ? "{ " + call + "; return null; }" : call;
        return "s$.function(a$ -> { " + reads + "return "
                + types.write(signature.result(), "s$.outside(() -> " + body + ")") + "; })";
    }

    private String argument(ExportedApi.Parameter parameter, int index) {
        if (!parameter.isRest()) return types.read(parameter.type(), SESSION + ".argument(a$, " + index + ")");
        ExportedApi.Type element = ((ExportedApi.ListOf) parameter.type()).element();
        String each = "java.util.Arrays.stream(a$).skip(" + index + ").map(e$ -> " + types.read(element, "e$") + ")";
        return each
                + (element == ExportedApi.Simple.NUMBER
                        ? ".mapToDouble(e$ -> e$).toArray()"
                        : ".toArray(" + types.boxed(element).replaceAll("<.*>", "") + "[]::new)");
    }

    private static String codec(String name, String read, String write) {
        return "private static %1$s<%2$s> codec$%2$s() {\n    return new %1$s<>(\n            (s$, v$) -> %3$s,\n            (s$, v$) -> %4$s);\n}\n"
                .formatted(CODEC, name, read, write);
    }
}
