package dev.nts.lowering.library;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Names;
import dev.nts.ir.Type;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.TypeFact;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the library's type annotations. */
final class Annotations {
    private final Directory directory;

    Annotations(Directory directory) {
        this.directory = directory;
    }

    /** The type of a parameter, field, variable or result. Whatever may be absent is a boxed value. */
    Type declaredType(LibraryFile file, Node declaration) {
        Node annotation = declaration.optional(Role.TYPE);
        return annotation == null || declaration.has(Flag.OPTIONAL) ? Type.ANY : typeOf(file, annotation);
    }

    void requireAnnotation(LibraryFile file, Node declaration) {
        if (declaration.has(Role.TYPE)) return;
        throw file.error(declaration, "this " + Syntax.describe(declaration) + " has no type annotation", "add one");
    }

    Type typeOf(LibraryFile file, Node annotation) {
        return switch (annotation.kind()) {
            case NUMBER_KEYWORD -> Type.of(Type.Kind.NUMBER);
            case BOOLEAN_KEYWORD -> Type.of(Type.Kind.BOOLEAN);
            case STRING_KEYWORD -> Type.of(Type.Kind.STRING);
            case BIG_INT_KEYWORD -> Type.of(Type.Kind.BIGINT);
            case SYMBOL_KEYWORD -> Type.of(Type.Kind.SYMBOL);
            case VOID_KEYWORD -> Type.of(Type.Kind.VOID);
            case NEVER_KEYWORD -> Type.of(Type.Kind.NEVER);
            case TYPE_PREDICATE -> Type.of(annotation.has(Flag.ASSERTS) ? Type.Kind.VOID : Type.Kind.BOOLEAN);
            case PARENTHESIZED_TYPE, TYPE_OPERATOR -> typeOf(file, annotation.child(Role.TYPE));
            case ARRAY_TYPE -> Type.struct(Names.ARRAY, false);
            case FUNCTION_TYPE -> Type.struct(Names.FUNCTION, false);
            case LITERAL_TYPE -> literal(Literals.value(annotation.child(Role.LITERAL)));
            case UNION_TYPE -> union(file, annotation.list(Role.TYPES));
            case TYPE_REFERENCE -> named(file, annotation);
            default -> Type.ANY;
        };
    }

    private static Type literal(@Nullable Constant value) {
        if (value instanceof Constant.Num(double number)) {
            return Type.of(Double.compare(number, (int) number) == 0 ? Type.Kind.I32 : Type.Kind.NUMBER);
        }
        if (value instanceof Constant.Text) return Type.of(Type.Kind.STRING);
        return value == Constant.TRUE || value == Constant.FALSE ? Type.of(Type.Kind.BOOLEAN) : Type.ANY;
    }

    private Type union(LibraryFile file, List<Node> members) {
        List<Node> present = members.stream().filter(member -> !isNull(member)).toList();
        List<Type> types =
                present.stream().map(member -> typeOf(file, member)).distinct().toList();
        if (types.size() != 1) return Type.ANY;
        Type only = types.getFirst();
        if (present.size() == members.size()) return only;
        boolean mayBeNull =
                only.kind() == Type.Kind.STRING || only.kind() == Type.Kind.BIGINT || only.kind() == Type.Kind.STRUCT;
        return mayBeNull ? new Type(only.kind(), only.struct(), true) : Type.ANY;
    }

    private static boolean isNull(Node annotation) {
        return annotation.is(Kind.LITERAL_TYPE)
                && annotation.child(Role.LITERAL).is(Kind.NULL_KEYWORD);
    }

    private Type named(LibraryFile file, Node reference) {
        Node parameter = typeParameter(reference);
        if (parameter != null)
            return parameter.has(Role.CONSTRAINT) ? typeOf(file, parameter.child(Role.CONSTRAINT)) : Type.ANY;
        String name = reference.child(Role.TYPE_NAME).text();
        Type builtIn = builtIn(name);
        if (builtIn != null) return builtIn;
        Declaration declaration = directory.find(file, name);
        if (declaration == null) return Type.ANY;
        if (declaration.is(Kind.CLASS_DECLARATION)) return Type.struct(declaration.name(), false);
        return declaration.is(Kind.TYPE_ALIAS_DECLARATION)
                ? declaredType(declaration.file(), declaration.node())
                : Type.ANY;
    }

    private static @Nullable Type builtIn(String name) {
        return switch (name) {
            case "i32" -> Type.of(Type.Kind.I32);
            case "u32" -> Type.of(Type.Kind.U32);
            case "i53" -> Type.of(Type.Kind.I53);
            case "Word" -> Type.of(Type.Kind.WORD);
            case "Code" -> Type.of(Type.Kind.CODE);
            case "ObjectStruct" -> Type.struct(Names.OBJECT, false);
            case "ArrayStruct", "Array", "ReadonlyArray" -> Type.struct(Names.ARRAY, false);
            case "FunctionStruct", "Function" -> Type.struct(Names.FUNCTION, false);
            default -> BufferKind.named(name).isPresent() ? Type.struct(name, false) : null;
        };
    }

    /** Whether the declaration's type is a type parameter, so that only the checker knows it at a use. */
    static boolean isGeneric(Node declaration) {
        Node annotation = declaration.optional(Role.TYPE);
        return annotation != null && annotation.is(Kind.TYPE_REFERENCE) && typeParameter(annotation) != null;
    }

    private static @Nullable Node typeParameter(Node reference) {
        String name = reference.child(Role.TYPE_NAME).text();
        for (Node outer = reference; outer != null; outer = outer.parent()) {
            for (Node parameter : outer.list(Role.TYPE_PARAMETERS)) {
                if (Syntax.name(parameter).equals(name)) return parameter;
            }
        }
        return null;
    }

    static Type of(TypeFact fact) {
        return switch (fact) {
            case NUMBER -> Type.of(Type.Kind.NUMBER);
            case STRING -> Type.of(Type.Kind.STRING);
            case BOOLEAN -> Type.of(Type.Kind.BOOLEAN);
            case BYTES, UINT16S, INT32S, FLOAT64S, WORDS, SLOTS, OTHER -> Type.ANY;
        };
    }
}
