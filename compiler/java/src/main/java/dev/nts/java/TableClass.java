package dev.nts.java;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.nts.backend.jvm.ClassFiles;
import dev.nts.backend.jvm.JvmBackend;
import dev.nts.backend.jvm.Switches;
import dev.nts.snapshot.JavaUse;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes the subclass of the kernel's {@code JavaTable}, and a stub for each overload that the checker chose. A stub is
 * a method of its own, so that one whose target a system lacks fails alone.
 */
final class TableClass {
    private static final ClassDesc BASE = ClassDesc.of("dev.nts.kernel.interop.JavaTable");
    private static final ClassDesc VALUES = ClassDesc.of("dev.nts.kernel.Values");
    private static final MethodTypeDesc STUB = MethodTypeDesc.of(CD_Object, CD_Object, CD_Object.arrayType());
    private static final MethodTypeDesc INVOKE = STUB.insertParameterTypes(0, CD_int);
    private static final MethodTypeDesc OVERLOADS = MethodTypeDesc.of(CD_String, CD_int);
    private static final int PER_CLASS = 256;

    private record Stub(JavaType owner, String name, boolean isStatic, MethodTypeDesc type) {}

    private final ClassDesc name;
    private final List<Stub> stubs = new ArrayList<>();
    private final List<String> descriptions = new ArrayList<>();

    TableClass(ClassPath classPath, String packageName, List<JavaUse.Call> calls) {
        name = ClassDesc.of(packageName, JvmBackend.JAVA_TABLE);
        for (JavaUse.Call call : calls) {
            descriptions.add(
                    stubs.size() + " " + call.owner() + " " + call.name() + " " + String.join(" ", call.descriptors()));
            String method = call.name().replace("static:", "");
            for (String descriptor : call.descriptors()) {
                stubs.add(new Stub(
                        classPath.get(call.owner()),
                        method,
                        !method.equals(call.name()),
                        MethodTypeDesc.ofDescriptor(descriptor.replace("...", ""))));
            }
        }
    }

    void write(List<ClassDesc> heirs, ClassFiles files) {
        int parts = Math.ceilDiv(stubs.size(), PER_CLASS);
        for (int part = 0; part < parts; part++) writePart(part, files);
        files.write(ClassFile.of(), name, owner -> {
            owner.withFlags(ACC_PUBLIC | ACC_FINAL).withSuperclass(BASE);
            owner.withMethodBody(
                    INIT_NAME,
                    MTD_void,
                    ACC_PUBLIC,
                    code -> code.aload(0)
                            .invokespecial(BASE, INIT_NAME, MTD_void)
                            .return_());
            owner.withMethodBody(
                    "overloads", OVERLOADS, ACC_PROTECTED, code -> forward(code, parts, "overloads", OVERLOADS));
            owner.withMethodBody(
                    "calls",
                    MethodTypeDesc.of(CD_int),
                    ACC_PROTECTED,
                    code -> code.loadConstant(descriptions.size()).ireturn());
            owner.withMethodBody("invoke", INVOKE, ACC_PROTECTED, code -> forward(code, parts, "invoke", INVOKE));
            owner.withMethodBody(
                    "heir",
                    MethodTypeDesc.of(CD_Class, CD_int),
                    ACC_PROTECTED,
                    code -> Switches.write(
                            code,
                            1,
                            heirs.size(),
                            index -> code.ldc(heirs.get(index)).areturn()));
        });
    }

    private ClassDesc part(int index) {
        return name.nested("Part" + index);
    }

    private void forward(CodeBuilder code, int parts, String method, MethodTypeDesc type) {
        int slot = code.allocateLocal(TypeKind.INT);
        code.iload(1).loadConstant(PER_CLASS).idiv().istore(slot);
        Switches.write(code, slot, parts, index -> {
            Boxing.pushParameters(code, type);
            code.invokestatic(part(index), method, type).areturn();
        });
    }

    private void writePart(int part, ClassFiles files) {
        files.write(ClassFile.of(), part(part), owner -> {
            owner.withFlags(ACC_FINAL);
            owner.withMethodBody(
                    "overloads",
                    OVERLOADS,
                    ACC_STATIC,
                    code -> Switches.write(
                            code,
                            0,
                            numbersIn(part, descriptions),
                            call -> code.ldc(descriptions.get(call)).areturn()));
            owner.withMethodBody(
                    "invoke",
                    INVOKE,
                    ACC_STATIC,
                    code -> Switches.write(
                            code,
                            0,
                            numbersIn(part, stubs),
                            stub -> code.aload(1)
                                    .aload(2)
                                    .invokestatic(part(part), nameOf(stub), STUB)
                                    .areturn()));
            for (int stub : numbersIn(part, stubs))
                owner.withMethodBody(nameOf(stub), STUB, ACC_PRIVATE | ACC_STATIC, code -> call(code, stubs.get(stub)));
        });
    }

    private static List<Integer> numbersIn(int part, List<?> all) {
        return IntStream.range(part * PER_CLASS, Math.min((part + 1) * PER_CLASS, all.size()))
                .boxed()
                .toList();
    }

    private String nameOf(int stub) {
        return stubs.get(stub).name().replace(INIT_NAME, "new") + "$" + stub;
    }

    private static void call(CodeBuilder code, Stub stub) {
        ClassDesc owner = stub.owner().symbol();
        boolean constructs = stub.name().equals(INIT_NAME);
        if (constructs) code.new_(owner).dup();
        else if (!stub.isStatic()) code.aload(0).checkcast(owner);
        for (int i = 0; i < stub.type().parameterCount(); i++)
            Boxing.unbox(code.aload(1).loadConstant(i).aaload(), stub.type().parameterType(i));
        Opcode virtual = stub.owner().isInterface() ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL;
        code.invoke(
                constructs ? Opcode.INVOKESPECIAL : stub.isStatic() ? Opcode.INVOKESTATIC : virtual,
                owner,
                stub.name(),
                stub.type(),
                stub.owner().isInterface());
        if (!stub.type().returnType().equals(CD_void))
            Boxing.box(code, stub.type().returnType());
        else if (!constructs) code.getstatic(VALUES, "UNDEFINED", CD_Object);
        code.areturn();
    }
}
