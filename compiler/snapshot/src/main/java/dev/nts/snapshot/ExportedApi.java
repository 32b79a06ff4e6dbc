package dev.nts.snapshot;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The declared types of what a library's entry exports, in the terms that other languages have too.
 *
 * @param shapes the object and function types that the members lead to, by their unique names
 */
public record ExportedApi(List<Member> members, Map<String, Shape> shapes) {
    public sealed interface Type {}

    public enum Simple implements Type {
        NUMBER,
        STRING,
        BOOLEAN,
        BIGINT,
        BYTES,
        VOID,
        /** Anything else, such as a union or a type parameter. */
        ANY
    }

    /** @param isUndefined whether absence is undefined rather than null */
    public record Optional(Type type, boolean isUndefined) implements Type {}

    public record ListOf(Type element) implements Type {}

    public record MapOf(Type value) implements Type {}

    public record PromiseOf(Type result) implements Type {}

    public record Named(String shape) implements Type {}

    public record Parameter(String name, Type type, boolean isOptional, boolean isRest) {}

    public record Signature(List<Parameter> parameters, Type result) {}

    public sealed interface Member {
        String name();

        String doc();
    }

    public record Method(String name, String doc, List<Signature> overloads) implements Member {}

    public record Property(String name, String doc, Type type, boolean isWritable) implements Member {}

    public record ExportedClass(String name, String doc, List<Signature> constructors, List<Member> statics)
            implements Member {}

    public record Shape(Sort sort, String doc, List<Member> members) {}

    public enum Sort {
        /** Only properties: it is copied. */
        DATA,
        /** The instances of a class. */
        CLASS,
        /** Has methods, and either side may implement it. */
        INTERFACE,
        /** Its one member is its call signature. */
        FUNCTION
    }

    /** All members, those of shapes and the static ones of classes included. */
    public Stream<Member> allMembers() {
        Stream<Member> statics = members.stream()
                .flatMap(member -> member instanceof ExportedClass type ? type.statics().stream() : Stream.empty());
        return Stream.of(members.stream(), statics, shapes.values().stream().flatMap(shape -> shape.members().stream()))
                .flatMap(stream -> stream);
    }
}
