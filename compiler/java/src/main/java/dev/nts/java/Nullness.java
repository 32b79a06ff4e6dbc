package dev.nts.java;

import java.lang.classfile.Annotation;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.MethodModel;
import java.lang.classfile.TypeAnnotation;
import java.lang.classfile.attribute.RuntimeInvisibleParameterAnnotationsAttribute;
import java.lang.classfile.attribute.RuntimeVisibleParameterAnnotationsAttribute;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What annotations say of null. There are many families of them, which agree on the simple names. */
enum Nullness {
    UNKNOWN,
    NULLABLE,
    NEVER_NULL;

    static Nullness ofResult(AttributedElement member) {
        Stream<Annotation> declared = Stream.concat(
                member.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
                        .flatMap(found -> found.annotations().stream()),
                member.findAttribute(Attributes.runtimeInvisibleAnnotations()).stream()
                        .flatMap(found -> found.annotations().stream()));
        return of(Stream.concat(declared, onTypes(member, TypeAnnotation.EmptyTarget.class::isInstance)));
    }

    static Nullness ofParameter(MethodModel method, int index) {
        int count = method.methodTypeSymbol().parameterCount();
        Stream<Annotation> declared = Stream.concat(
                        method.findAttribute(Attributes.runtimeVisibleParameterAnnotations()).stream()
                                .map(RuntimeVisibleParameterAnnotationsAttribute::parameterAnnotations),
                        method.findAttribute(Attributes.runtimeInvisibleParameterAnnotations()).stream()
                                .map(RuntimeInvisibleParameterAnnotationsAttribute::parameterAnnotations))
                // Parameters that the compiler added come first, and have no entries.
                .flatMap(lists -> index < count - lists.size()
                        ? Stream.empty()
                        : lists.get(index - count + lists.size()).stream());
        return of(Stream.concat(
                declared,
                onTypes(
                        method,
                        target -> target instanceof TypeAnnotation.FormalParameterTarget formal
                                && formal.formalParameterIndex() == index)));
    }

    private static Stream<Annotation> onTypes(AttributedElement member, Predicate<TypeAnnotation.TargetInfo> wanted) {
        return Stream.concat(
                        member.findAttribute(Attributes.runtimeVisibleTypeAnnotations()).stream()
                                .flatMap(found -> found.annotations().stream()),
                        member.findAttribute(Attributes.runtimeInvisibleTypeAnnotations()).stream()
                                .flatMap(found -> found.annotations().stream()))
                .filter(annotation -> annotation.targetPath().isEmpty() && wanted.test(annotation.targetInfo()))
                .map(TypeAnnotation::annotation);
    }

    private static Nullness of(Stream<Annotation> annotations) {
        return annotations
                .map(annotation -> switch (annotation.classSymbol().displayName()) {
                    case "Nullable", "CheckForNull", "RecentlyNullable" -> NULLABLE;
                    case "NonNull", "Nonnull", "NotNull", "RecentlyNonNull" -> NEVER_NULL;
                    default -> UNKNOWN;
                })
                .filter(nullness -> nullness != UNKNOWN)
                .findFirst()
                .orElse(UNKNOWN);
    }
}
