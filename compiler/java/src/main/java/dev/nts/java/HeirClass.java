package dev.nts.java;

import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SUPER;
import static java.lang.classfile.ClassFile.ACC_VARARGS;
import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.nts.backend.jvm.ClassFiles;
import dev.nts.snapshot.JavaUse;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes the Java class of a TypeScript class that extends one. It overrides the overloads that each method of the
 * TypeScript class is written for, and has accessors for what only a subclass can reach: {@code super$m}, {@code get$f} and
 * {@code set$f}.
 */
final class HeirClass {
    private static final ClassDesc HEIR = ClassDesc.of("dev.nts.kernel.interop.Heir");
    private static final ClassDesc PEER = ClassDesc.of("dev.nts.kernel.interop.Peer");
    private static final ClassDesc PROGRAM = ClassDesc.of("dev.nts.kernel.Program");
    private static final String PEER_NAME = "nts$peer";

    private final Hierarchy hierarchy;
    private final JavaUse.Heir heir;
    private final ClassDesc name;
    private final JavaType parent;
    private final List<JavaType> interfaces;
    private final Set<String> mentioned;

    HeirClass(Hierarchy hierarchy, JavaUse.Heir heir, ClassDesc name, Set<String> mentioned) {
        this.hierarchy = hierarchy;
        this.heir = heir;
        this.name = name;
        this.mentioned = mentioned;
        List<JavaType> supertypes =
                heir.supertypes().stream().map(hierarchy.classPath::get).toList();
        parent = supertypes.getFirst().isInterface() ? hierarchy.classPath.get(JavaType.OBJECT) : supertypes.getFirst();
        interfaces = supertypes.stream().filter(JavaType::isInterface).toList();
    }

    /** Why Java would not load it. */
    Optional<String> problem() {
        if (parent.is(ACC_FINAL)) return Optional.of(parent.name() + " is final");
        if (constructors().isEmpty())
            return Optional.of(parent.name() + " has no constructor that a subclass can call");
        return hierarchy.methodsOf(parent).values().stream()
                .filter(overloads ->
                        heir.methods().containsKey(overloads.getFirst().name())
                                && overloads.stream().allMatch(method -> method.is(ACC_FINAL)))
                .map(overloads ->
                        parent.name() + "." + overloads.getFirst().name() + " is final, and cannot be overridden")
                .findFirst();
    }

    private List<JavaMember> constructors() {
        return parent.methods().stream()
                .filter(method -> method.isConstructor() && method.isVisible())
                .toList();
    }

    void write(ClassDesc main, int index, ClassFiles files) {
        files.write(ClassFile.of(), name, owner -> {
            owner.withFlags(ACC_PUBLIC | ACC_SUPER).withSuperclass(parent.symbol());
            owner.withInterfaceSymbols(Stream.concat(interfaces.stream().map(JavaType::symbol), Stream.of(HEIR))
                    .toList());
            owner.withField(PEER_NAME, PEER, ACC_PRIVATE | ACC_FINAL);
            owner.withMethodBody(
                    PEER_NAME,
                    MethodTypeDesc.of(PEER),
                    ACC_PUBLIC,
                    code -> peer(code).areturn());
            for (JavaMember constructor : constructors()) {
                owner.withMethodBody(
                        INIT_NAME,
                        constructor.erased(),
                        ACC_PUBLIC | (constructor.flags() & ACC_VARARGS),
                        code -> construct(code, constructor.erased(), main, index));
            }
            Set<String> written = new HashSet<>();
            Stream.concat(Stream.of(parent), interfaces.stream())
                    .forEach(supertype -> methods(owner, supertype, written));
            for (String ancestor : hierarchy.ancestorsOf(parent.name())) {
                hierarchy.classPath.find(ancestor).stream()
                        .flatMap(type -> type.fields().stream())
                        .filter(field -> field.is(ACC_PROTECTED)
                                && !field.is(ACC_STATIC)
                                && mentioned.contains(field.name())
                                && written.add(field.name()))
                        .forEach(field -> accessors(owner, field));
            }
        });
    }

    private CodeBuilder peer(CodeBuilder code) {
        return code.aload(0).getfield(name, PEER_NAME, PEER);
    }

    /** The peer is set first, since the superclass's constructor may call an override. */
    private void construct(CodeBuilder code, MethodTypeDesc type, ClassDesc main, int index) {
        code.aload(0)
                .new_(PEER)
                .dup()
                .new_(main)
                .dup()
                .invokespecial(main, INIT_NAME, MTD_void)
                .loadConstant(index);
        code.invokespecial(PEER, INIT_NAME, MethodTypeDesc.of(CD_void, PROGRAM, CD_int))
                .putfield(name, PEER_NAME, PEER);
        Boxing.pushParameters(code.aload(0), type);
        code.invokespecial(parent.symbol(), INIT_NAME, type);
        Boxing.pushParameterArray(peer(code).aload(0), type);
        code.invokevirtual(PEER, "constructed", MethodTypeDesc.of(CD_void, CD_Object, CD_Object.arrayType()))
                .return_();
    }

    /** The overloads that the TypeScript is not written for stay Java's, and usually call one that it is written for. */
    private boolean isOverridden(JavaMember method, JavaType supertype) {
        JavaUse.Arity arity = heir.methods().get(method.name());
        if (arity == null || method.is(ACC_FINAL)) return false;
        List<JavaMember> fitting = hierarchy.methodsOf(supertype).getOrDefault(method.name(), List.of()).stream()
                .filter(each -> arity.allows(each.parameters().size()))
                .toList();
        // A last parameter that none of these would fill shows that a longer overload is meant too.
        if (method.is(ACC_ABSTRACT)
                || fitting.stream().noneMatch(each -> each.parameters().size() == arity.most())) return true;
        int count = method.parameters().size();
        return arity.allows(count)
                && fitting.stream()
                        .noneMatch(each ->
                                each.is(ACC_ABSTRACT) && each.parameters().size() == count);
    }

    private void methods(ClassBuilder owner, JavaType supertype, Set<String> written) {
        hierarchy.methodsOf(supertype).values().stream().flatMap(List::stream).forEach(method -> {
            boolean overrides = isOverridden(method, supertype);
            if (overrides && written.add(method.name() + method.erased())) {
                owner.withMethodBody(method.name(), method.erased(), ACC_PUBLIC, code -> override(code, method));
            }
            boolean isWanted = overrides || (method.is(ACC_PROTECTED) && mentioned.contains(method.name()));
            if (isWanted
                    && written.add("super$" + method.name() + method.erased().parameterList())) {
                owner.withMethodBody(
                        "super$" + method.name(),
                        method.erased(),
                        ACC_PUBLIC,
                        code -> callInherited(code, supertype, method));
            }
        });
    }

    private void override(CodeBuilder code, JavaMember method) {
        ClassDesc result = method.erased().returnType();
        Boxing.pushClass(peer(code).aload(0).ldc(method.name()), result);
        Boxing.pushParameterArray(code, method.erased());
        code.invokevirtual(
                PEER, "call", MethodTypeDesc.of(CD_Object, CD_Object, CD_String, CD_Class, CD_Object.arrayType()));
        Boxing.unbox(code, result);
        code.return_(TypeKind.from(result));
    }

    private static void callInherited(CodeBuilder code, JavaType supertype, JavaMember method) {
        if (method.is(ACC_ABSTRACT)) {
            ClassDesc error = ClassDesc.of(UnsupportedOperationException.class.getName());
            code.new_(error).dup().ldc(method.owner() + "." + method.name() + " is abstract");
            code.invokespecial(error, INIT_NAME, MethodTypeDesc.of(CD_void, CD_String))
                    .athrow();
            return;
        }
        Boxing.pushParameters(code.aload(0), method.erased());
        code.invokespecial(supertype.symbol(), method.name(), method.erased(), supertype.isInterface());
        code.return_(TypeKind.from(method.erased().returnType()));
    }

    private void accessors(ClassBuilder owner, JavaMember field) {
        ClassDesc type = field.erased().returnType();
        TypeKind kind = TypeKind.from(type);
        owner.withMethodBody(
                "get$" + field.name(),
                field.erased(),
                ACC_PUBLIC,
                code -> code.aload(0).getfield(name, field.name(), type).return_(kind));
        if (field.is(ACC_FINAL)) return;
        owner.withMethodBody(
                "set$" + field.name(),
                MethodTypeDesc.of(CD_void, type),
                ACC_PUBLIC,
                code -> code.aload(0)
                        .loadLocal(kind, 1)
                        .putfield(name, field.name(), type)
                        .return_());
    }
}
