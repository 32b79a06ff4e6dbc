package dev.nts.snapshot;

import dev.nts.diagnostics.Place;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The declared types of what a library's entry exports, in the terms that other languages have too.
 *
 * @param shapes the object and function types that the members lead to, by their unique names
 * @param enums the constant members, each a {@code Double} or a {@code String}, of the exports that are enums
 */
public record ExportedApi(List<Member> members, Map<String, Shape> shapes, Map<String, Map<String, Object>> enums) {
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

    /** A type of the language or of Node that has no other form here. */
    public record BuiltIn(String name) implements Type {}

    public record Named(String shape) implements Type {}

    /** @param isForeign whether a package or the language declares it, as for an inherited constructor */
    public record Parameter(String name, Type type, boolean isOptional, boolean isRest, boolean isForeign) {}

    public record Signature(List<Parameter> parameters, Type result) {}

    /**
     * @param place null unless the user wrote the declaration
     * @param isInternal whether it has that tag
     */
    public record Source(String doc, @Nullable Place place, boolean isInternal) {
        public static final Source NONE = new Source("", null, false);
    }

    public sealed interface Member {
        String name();

        Source source();

        default String doc() {
            return source().doc();
        }
    }

    public record Method(String name, Source source, List<Signature> overloads) implements Member {}

    public record Property(String name, Source source, Type type, boolean isWritable) implements Member {}

    public record ExportedClass(String name, Source source, List<Signature> constructors, List<Member> statics)
            implements Member {}

    /** @param brands identifies each private member, which only the same class or a subclass can have */
    public record Shape(Sort sort, String doc, List<Member> members, Set<String> brands) {}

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
