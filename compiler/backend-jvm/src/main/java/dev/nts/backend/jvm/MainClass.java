package dev.nts.backend.jvm;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/** Writes what a program has once: its state, and its subclass of the kernel's {@code Program}. */
final class MainClass {
    private static final ClassDesc OBJECTS = CD_Object.arrayType();

    private final Linkage linkage;
    private final ClassDesc name;
    private final ClassDesc state;

    MainClass(Linkage linkage) {
        this.linkage = linkage;
        name = linkage.symbols.fixedClass(JvmBackend.MAIN);
        state = linkage.symbols.state();
    }

    void write(List<ClassDesc> images, boolean usesJava, ClassFiles files) {
        files.write(linkage.format(), state, this::state);
        files.write(linkage.format(), name, owner -> {
            SymbolTable.Member start = linkage.symbols.function(linkage.program.entry());
            owner.withFlags(ACC_PUBLIC | ACC_FINAL).withSuperclass(Kernel.PROGRAM);
            owner.withMethodBody(
                    INIT_NAME,
                    MTD_void,
                    ACC_PUBLIC,
                    code -> code.aload(0)
                            .invokespecial(Kernel.PROGRAM, INIT_NAME, MTD_void)
                            .return_());
            owner.withMethodBody(
                    "instance",
                    MethodTypeDesc.of(Kernel.INSTANCE),
                    ACC_PUBLIC,
                    code -> code.getstatic(state, "INSTANCE", Kernel.INSTANCE).areturn());
            owner.withMethodBody(
                    "objects",
                    MethodTypeDesc.of(OBJECTS),
                    ACC_PROTECTED,
                    code -> code.getstatic(state, "OBJECTS", OBJECTS).areturn());
            owner.withMethodBody(
                    "images", MethodTypeDesc.of(Kernel.IMAGE.arrayType()), ACC_PROTECTED, code -> images(code, images));
            owner.withMethodBody(
                    "start",
                    MTD_void,
                    ACC_PROTECTED,
                    code -> code.invokestatic(start.owner(), start.name(), MTD_void)
                            .return_());
            owner.withMethodBody(
                    "main", MethodTypeDesc.of(CD_void, CD_String.arrayType()), ACC_PUBLIC | ACC_STATIC, this::main);
            if (!usesJava) return;
            ClassDesc table = linkage.symbols.fixedClass(JvmBackend.JAVA_TABLE);
            owner.withMethodBody(
                    "javaTable",
                    MethodTypeDesc.of(Kernel.named("interop.JavaTable")),
                    ACC_PUBLIC,
                    code -> construct(code, table).areturn());
        });
    }

    private void state(ClassBuilder owner) {
        owner.withFlags(ACC_PUBLIC | ACC_FINAL);
        owner.withField("INSTANCE", Kernel.INSTANCE, ACC_PUBLIC | ACC_STATIC | ACC_FINAL);
        owner.withField("OBJECTS", OBJECTS, ACC_PUBLIC | ACC_STATIC | ACC_FINAL);
        owner.withMethodBody(CLASS_INIT_NAME, MTD_void, ACC_STATIC, code -> {
            construct(code, Kernel.INSTANCE).putstatic(state, "INSTANCE", Kernel.INSTANCE);
            code.loadConstant(linkage.symbols.objectCount())
                    .anewarray(CD_Object)
                    .putstatic(state, "OBJECTS", OBJECTS)
                    .return_();
        });
    }

    private static void images(CodeBuilder code, List<ClassDesc> images) {
        code.loadConstant(images.size()).anewarray(Kernel.IMAGE);
        for (int i = 0; i < images.size(); i++)
            construct(code.dup().loadConstant(i), images.get(i)).aastore();
        code.areturn();
    }

    private void main(CodeBuilder code) {
        construct(code, name).aload(0);
        code.invokestatic(Kernel.LAUNCHER, "launch", MethodTypeDesc.of(CD_void, Kernel.PROGRAM, CD_String.arrayType()))
                .return_();
    }

    private static CodeBuilder construct(CodeBuilder code, ClassDesc type) {
        return code.new_(type).dup().invokespecial(type, INIT_NAME, MTD_void);
    }
}
