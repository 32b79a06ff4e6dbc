package dev.nts.backend.jvm;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_byte;
import static java.lang.constant.ConstantDescs.CD_char;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What a class may know of the program around it: the names and the Java types of its parts. */
final class Linkage {
    final Program program;
    final SymbolTable symbols;
    final Kernel kernel;

    /** The functions that count their frames against the stack's budget. */
    final Set<String> countingStack = new HashSet<>();

    private final Map<ClassDesc, ClassDesc> parents = new HashMap<>();

    Linkage(Program program, SymbolTable symbols, Kernel kernel) {
        this.program = program;
        this.symbols = symbols;
        this.kernel = kernel;
    }

    /** Notes the class of a struct whose ancestors have theirs. */
    void noteStruct(Struct struct) {
        parents.put(
                symbols.struct(struct.name()), struct.parent().isEmpty() ? CD_Object : symbols.struct(struct.parent()));
    }

    /** Frames merge the types of locals, for which it is enough to know how the structs are related. */
    ClassFile format() {
        ClassHierarchyResolver resolver = type -> ClassHierarchyResolver.ClassHierarchyInfo.ofClass(
                type.equals(CD_Object) ? null : parents.getOrDefault(type, CD_Object));
        return ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(resolver));
    }

    boolean isAssignable(ClassDesc from, ClassDesc to) {
        if (to.equals(CD_Object) || from.equals(to)) return true;
        ClassDesc parent = parents.get(from);
        return parent != null && isAssignable(parent, to);
    }

    IrFunction function(String name) {
        return Objects.requireNonNull(program.functions().get(name), name);
    }

    StaticData data(String name) {
        return Objects.requireNonNull(program.definitions().data().get(name), name);
    }

    static MethodTypeDesc signature(IrFunction function) {
        return MethodTypeDesc.of(
                type(function.result()),
                function.entry().parameters().stream()
                        .map(parameter -> type(parameter.rep()))
                        .toList());
    }

    static ClassDesc type(Rep rep) {
        return switch (rep) {
            case VALUE -> CD_Object;
            case I32 -> CD_int;
            case I64 -> CD_long;
            case F64 -> CD_double;
            case BOOL -> CD_boolean;
            case CODE -> Kernel.CODE;
            case NONE -> CD_void;
        };
    }

    static TypeKind kind(Rep rep) {
        return TypeKind.from(type(rep)).asLoadable();
    }

    /** Of a field or a global. One that may be JavaScript's null is an Object, since Java's null is the hole. */
    ClassDesc type(Type declared) {
        String struct = structOf(declared);
        return struct.isEmpty() || declared.nullable() ? type(declared.rep()) : type(struct);
    }

    /** The struct or buffer that values of the type are, or else empty. */
    static String structOf(Type type) {
        return switch (type.kind()) {
            case STRING -> Names.STRING;
            case BIGINT -> Names.BIGINT;
            case SYMBOL -> Names.SYMBOL;
            case STRUCT -> type.struct();
            case ANY, I32, U32, I53, NUMBER, BOOLEAN, WORD, CODE, VOID, NEVER -> "";
        };
    }

    ClassDesc type(String structOrBuffer) {
        return BufferKind.named(structOrBuffer).map(Linkage::type).orElseGet(() -> symbols.struct(structOrBuffer));
    }

    static ClassDesc type(BufferKind kind) {
        return element(kind).arrayType();
    }

    static ClassDesc element(BufferKind kind) {
        return switch (kind) {
            case BYTES -> CD_byte;
            case UINT16S -> CD_char;
            case INT32S -> CD_int;
            case FLOAT64S -> CD_double;
            case WORDS -> CD_long;
            case SLOTS -> CD_Object;
        };
    }

    /** Of a reference to static data or to a function. */
    ClassDesc type(Constant reference) {
        return reference instanceof Constant.DataRef(String name)
                ? type(data(name).type())
                : Kernel.CODE;
    }

    /** The names of a program's variables may be anything, so its scopes' fields are told apart by number too. */
    String fieldName(String struct, String field) {
        String name = SymbolTable.identifier(field);
        if (name.equals(field)) return name;
        Struct owner = program.definitions().struct(struct);
        return name + "$$" + owner.fields().indexOf(program.definitions().field(struct, field));
    }

    void access(CodeBuilder code, Opcode opcode, String struct, String field) {
        code.fieldAccess(opcode, symbols.struct(struct), fieldName(struct, field), fieldType(struct, field));
    }

    ClassDesc fieldType(String struct, String field) {
        return type(program.definitions().field(struct, field).type());
    }

    void loadInstance(CodeBuilder code) {
        code.getstatic(symbols.state(), "INSTANCE", Kernel.INSTANCE);
    }
}
