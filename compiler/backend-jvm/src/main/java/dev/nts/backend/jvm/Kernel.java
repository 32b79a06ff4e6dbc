package dev.nts.backend.jvm;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The kernel's classes, as compiled code names them. */
public final class Kernel {
    static final ClassDesc ANCHOR = named("Anchor");
    static final ClassDesc ARITHMETIC = named("Arithmetic");
    static final ClassDesc BYTES = named("Bytes");
    static final ClassDesc CODE = named("Code");
    static final ClassDesc IMAGE = named("Image");
    static final ClassDesc INSTANCE = named("Instance");
    static final ClassDesc LAUNCHER = named("Launcher");
    static final ClassDesc PROGRAM = named("Program");
    static final ClassDesc STRUCT_IDS = named("StructIds");
    static final ClassDesc THROWN = named("Thrown");
    static final ClassDesc VALUES = named("Values");

    static final MethodTypeDesc INVOKE = MethodTypeDesc.of(
            CD_Object, CD_Object, CD_Object, CD_int, CD_Object, CD_Object, CD_Object, CD_Object, CD_Object);
    static final MethodTypeDesc RESUME = MethodTypeDesc.of(CD_void, CD_Object);

    private static final ClassDesc MARK = named("Intrinsics");

    /** A static method. */
    record Intrinsic(ClassDesc owner, MethodTypeDesc type) {
        boolean takesInstance() {
            return type.parameterCount() > 0 && type.parameterType(0).equals(INSTANCE);
        }
    }

    private final Map<String, Intrinsic> intrinsics = new HashMap<>();

    public Kernel(ClassFiles classes) {
        for (byte[] bytes : classes.byName().values()) {
            ClassModel model = ClassFile.of().parse(bytes);
            if (isMarked(model)) model.methods().forEach(method -> note(model, method));
        }
    }

    static ClassDesc named(String name) {
        return ClassDesc.of("dev.nts.kernel." + name);
    }

    private static boolean isMarked(ClassModel model) {
        return model.findAttribute(Attributes.runtimeInvisibleAnnotations()).stream()
                .flatMap(attribute -> attribute.annotations().stream())
                .anyMatch(annotation -> annotation.classSymbol().equals(MARK));
    }

    private void note(ClassModel owner, MethodModel method) {
        if (!method.flags().has(AccessFlag.PUBLIC) || !method.flags().has(AccessFlag.STATIC)) return;
        intrinsics.put(
                method.methodName().stringValue(),
                new Intrinsic(owner.thisClass().asSymbol(), method.methodTypeSymbol()));
    }

    /** Null for one that the back end spells itself. */
    @Nullable
    Intrinsic find(String name) {
        return intrinsics.get(name);
    }
}
