package dev.nts.java;

import dev.nts.snapshot.ExportedApi;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the methods of one class of a library's API, each of which reaches a member of one JavaScript object. */
final class ApiMethods {
    private final ApiTypes types;
    private final String target;
    private final Set<String> signatures = new HashSet<>();
    private final StringBuilder declarations = new StringBuilder();
    private final StringBuilder implementations = new StringBuilder();

    /** @param target an expression for the object */
    ApiMethods(ApiTypes types, String target, Set<String> taken) {
        this.types = types;
        this.target = target;
        signatures.addAll(taken);
    }

    /** For an interface. */
    String declarations() {
        return declarations.toString();
    }

    String implementations() {
        return implementations.toString();
    }

    /** @param shortens whether optional parameters may be left out, each count of them having a method */
    void add(ExportedApi.Member member, String javaName, String holder, boolean shortens) {
        String name = ApiTypes.quoted(member.name());
        switch (member) {
            case ExportedApi.Method method ->
                overloads(
                        method.doc(),
                        javaName,
                        method.overloads(),
                        shortens,
                        arguments -> "s$.call(" + holder + ", " + name + ", " + arguments + ")");
            case ExportedApi.Property property -> property(property, javaName, holder, shortens);
            case ExportedApi.ExportedClass type ->
                exportedClass(type, "s$.script(s$.get(" + holder + ", " + name + "), \"a class\")");
        }
    }

    void overloads(
            String doc,
            String name,
            List<ExportedApi.Signature> overloads,
            boolean shortens,
            UnaryOperator<String> call) {
        for (ExportedApi.Signature signature : overloads) {
            List<ExportedApi.Parameter> all = signature.parameters();
            for (int count = all.size(); ; count--) {
                List<ExportedApi.Parameter> given = all.subList(0, count);
                method(doc, name, given, signature.result(), call.apply(arguments(given)));
                if (!shortens || count == 0 || !all.get(count - 1).isOptional()) break;
            }
        }
    }

    private void property(ExportedApi.Property property, String javaName, String holder, boolean hasSetter) {
        String name = ApiTypes.quoted(property.name());
        method(property.doc(), javaName, List.of(), property.type(), "s$.get(" + holder + ", " + name + ")");
        if (!property.isWritable() || !hasSetter) return;
        var value = new ExportedApi.Parameter("value", property.type(), false, false, false);
        method(
                property.doc(),
                "set" + capitalised(javaName),
                List.of(value),
                ExportedApi.Simple.VOID,
                "s$.set(" + holder + ", " + name + ", " + types.write(property.type(), "value") + ")");
    }

    /** Java's constructors and static methods could not know which runtime instance is meant. */
    private void exportedClass(ExportedApi.ExportedClass type, String constructor) {
        overloads(
                type.doc(),
                "new" + capitalised(type.name()),
                type.constructors(),
                true,
                arguments -> "s$.construct(" + constructor + ", " + arguments + ")");
        String prefix =
                Character.toLowerCase(type.name().charAt(0)) + type.name().substring(1);
        for (ExportedApi.Member member : type.statics())
            add(member, prefix + capitalised(member.name()), constructor, true);
    }

    private String arguments(List<ExportedApi.Parameter> parameters) {
        String array = IntStream.range(0, parameters.size())
                .mapToObj(i -> types.write(
                        parameters.get(i).type(),
                        parameters.get(i).isRest() ? listOfRest(parameters, i) : nameOf(parameters, i)))
                .collect(Collectors.joining(", ", "new java.lang.Object[] {", "}"));
        return !parameters.isEmpty() && parameters.getLast().isRest()
                ? ApiSource.SESSION + ".spread(" + array + ")"
                : array;
    }

    private static String listOfRest(List<ExportedApi.Parameter> parameters, int index) {
        boolean isNumbers = ((ExportedApi.ListOf) parameters.get(index).type()).element() == ExportedApi.Simple.NUMBER;
        return (isNumbers ? ApiSource.SESSION + ".listOf(" : "java.util.Arrays.asList(") + nameOf(parameters, index)
                + ")";
    }

    private static String nameOf(List<ExportedApi.Parameter> parameters, int index) {
        String name = ApiTypes.identifier(parameters.get(index).name());
        boolean isTaken = name.equals("java")
                || name.equals("dev")
                || name.contains("$")
                || parameters.subList(0, index).stream()
                        .anyMatch(other -> ApiTypes.identifier(other.name()).equals(name));
        return isTaken ? "p" + index + "_" : name;
    }

    private String typeOf(ExportedApi.Parameter parameter) {
        if (!parameter.isRest()) return types.plain(parameter.type());
        ExportedApi.Type element = ((ExportedApi.ListOf) parameter.type()).element();
        return (element == ExportedApi.Simple.NUMBER ? "double" : types.boxed(element)) + "...";
    }

    /** Of overloads that Java cannot tell apart, the first stays. */
    private void method(
            String doc, String javaName, List<ExportedApi.Parameter> parameters, ExportedApi.Type result, String work) {
        String name = ApiTypes.identifier(javaName);
        String erased = parameters.stream()
                .map(parameter -> typeOf(parameter).replaceAll("<.*>", "").replace("...", "[]"))
                .collect(Collectors.joining(",", "(", ")"));
        if (!signatures.add(name + erased)) return;
        String head = IntStream.range(0, parameters.size())
                .mapToObj(i -> typeOf(parameters.get(i)) + " " + nameOf(parameters, i))
                .collect(Collectors.joining(", ", types.result(result) + " " + name + "(", ")"));
        declarations.append(ApiTypes.doc(doc)).append(head).append(";\n\n");
        implementations.append("%spublic %s {\n    %s%s.enter(%s, s$ -> %s);\n}\n\n"
                .formatted(
                        ApiTypes.doc(doc),
                        head,
                        result == ExportedApi.Simple.VOID ? "" : "return ",
                        ApiSource.SESSION,
                        target,
                        types.read(result, work)));
    }

    private static String capitalised(String name) {
        return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
