package dev.nts.c.api;

import dev.nts.snapshot.ExportedApi;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the C form of each type, and numbers the kinds of handle that those lead to. */
final class Forms {
    private final Map<String, ExportedApi.Shape> shapes;
    private final Map<Object, CType.Handle> handles = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> checking = new HashSet<>();
    private final Set<String> checked = new HashSet<>();
    /** For each kind, the name of its shape or the type of its promise's result. */
    private final List<Object> subjects = new ArrayList<>();

    Forms(Map<String, ExportedApi.Shape> shapes) {
        this.shapes = shapes;
    }

    /** It grows as types are asked for. */
    List<Object> subjects() {
        return subjects;
    }

    CType.Handle handleOf(Object subject) {
        return handles.computeIfAbsent(subject, _ -> {
            subjects.add(subject);
            String name = subject instanceof CType result
                    ? "promise_" + CType.nameOf(result)
                    : subject.toString().replaceAll("\\W", "_");
            String unique = name;
            for (int n = 2; !names.add(unique); n++) unique = name + "_" + n;
            return new CType.Handle(unique, subjects.size() - 1);
        });
    }

    ExportedApi.Shape shape(String name) {
        return Objects.requireNonNull(shapes.get(name));
    }

    /** They end early at an optional one with no form that the user cannot change, such as an Error's options. */
    List<CFunction.Parameter> parameters(ExportedApi.Signature signature) {
        List<CFunction.Parameter> parameters = new ArrayList<>();
        for (ExportedApi.Parameter parameter : signature.parameters()) {
            try {
                parameters.add(parameter(parameter));
            } catch (NoForm failure) {
                if (parameter.isForeign() && parameter.type() instanceof ExportedApi.Optional) break;
                throw failure;
            }
        }
        return parameters;
    }

    private CFunction.Parameter parameter(ExportedApi.Parameter parameter) {
        CType type = value(parameter.type(), "the type of its parameter `" + parameter.name() + "`");
        boolean mayBeAbsent = parameter.isOptional() && !(type instanceof CType.Maybe);
        return new CFunction.Parameter(
                parameter.name(), mayBeAbsent ? new CType.Maybe(type, true) : type, parameter.isRest());
    }

    CType result(ExportedApi.Signature signature) {
        return result(signature.result(), "the type of its result");
    }

    private CType result(ExportedApi.Type type, String role) {
        return type == ExportedApi.Simple.VOID ? CType.Simple.VOID : value(type, role);
    }

    /** @param role what a message calls the type */
    CType value(ExportedApi.Type type, String role) {
        return switch (type) {
            case ExportedApi.Simple.NUMBER -> CType.Simple.NUMBER;
            case ExportedApi.Simple.BOOLEAN -> CType.Simple.BOOLEAN;
            case ExportedApi.Simple.BIGINT -> CType.Simple.BIGINT;
            case ExportedApi.Simple.STRING -> CType.Simple.STRING;
            case ExportedApi.Simple.BYTES -> CType.Binary.named("Uint8Array").orElseThrow();
            case ExportedApi.Simple.VOID -> throw new NoForm(role + " has no values");
            case ExportedApi.Simple.ANY ->
                throw new NoForm(role + " is any, unknown, a union, a tuple or a type parameter");
            case ExportedApi.MapOf _ -> throw new NoForm(role + " has an index signature");
            case ExportedApi.BuiltIn(String name) ->
                CType.Binary.named(name).orElseThrow(() -> new NoForm(role + " is the built-in " + name));
            case ExportedApi.Optional(ExportedApi.Type present, boolean isUndefined) ->
                new CType.Maybe(value(present, role), isUndefined);
            case ExportedApi.ListOf(ExportedApi.Type element) ->
                new CType.ListOf(value(element, "an element of " + role));
            case ExportedApi.PromiseOf(ExportedApi.Type result) ->
                handleOf(result(result, "what is promised by " + role));
            case ExportedApi.Named(String shape) -> named(shape, role);
        };
    }

    /** A function type has no line of its own to be blamed at, unlike the members of an object type. */
    private CType named(String name, String role) {
        if (shape(name).sort() == ExportedApi.Sort.FUNCTION && !checked.contains(name) && checking.add(name)) {
            try {
                parameters(callSignature(shape(name)));
                result(callSignature(shape(name)));
                checked.add(name);
            } catch (NoForm inner) {
                throw new NoForm(role + " is a function, and " + inner.why());
            } finally {
                checking.remove(name);
            }
        }
        return handleOf(name);
    }

    static ExportedApi.Signature callSignature(ExportedApi.Shape function) {
        return ((ExportedApi.Method) function.members().getFirst()).overloads().getFirst();
    }
}
