package dev.nts.java;

import static java.lang.constant.ConstantDescs.CD_Boolean;
import static java.lang.constant.ConstantDescs.CD_Byte;
import static java.lang.constant.ConstantDescs.CD_Character;
import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_Integer;
import static java.lang.constant.ConstantDescs.CD_Long;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_Short;
import static java.lang.constant.ConstantDescs.CD_Void;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/** Generated classes hand the kernel their values as objects. */
final class Boxing {
    private Boxing() {}

    private static ClassDesc boxOf(ClassDesc primitive) {
        return switch (TypeKind.from(primitive)) {
            case INT -> CD_Integer;
            case LONG -> CD_Long;
            case DOUBLE -> CD_Double;
            case FLOAT -> CD_Float;
            case SHORT -> CD_Short;
            case BYTE -> CD_Byte;
            case CHAR -> CD_Character;
            case BOOLEAN -> CD_Boolean;
            case VOID, REFERENCE -> CD_Void;
        };
    }

    static void box(CodeBuilder code, ClassDesc type) {
        if (type.isPrimitive()) code.invokestatic(boxOf(type), "valueOf", MethodTypeDesc.of(boxOf(type), type));
    }

    static void unbox(CodeBuilder code, ClassDesc type) {
        if (type.equals(CD_void)) code.pop();
        else if (type.isPrimitive())
            code.checkcast(boxOf(type))
                    .invokevirtual(boxOf(type), type.displayName() + "Value", MethodTypeDesc.of(type));
        else if (!type.equals(CD_Object)) code.checkcast(type);
    }

    static void pushClass(CodeBuilder code, ClassDesc type) {
        if (type.isPrimitive()) code.getstatic(boxOf(type), "TYPE", CD_Class);
        else code.ldc(type);
    }

    /** The parameters of the instance method that is being written, as they are. */
    static void pushParameters(CodeBuilder code, MethodTypeDesc type) {
        for (int i = 0; i < type.parameterCount(); i++)
            code.loadLocal(TypeKind.from(type.parameterType(i)), code.parameterSlot(i));
    }

    /** Likewise, in an array. */
    static void pushParameterArray(CodeBuilder code, MethodTypeDesc type) {
        code.loadConstant(type.parameterCount()).anewarray(CD_Object);
        for (int i = 0; i < type.parameterCount(); i++) {
            code.dup().loadConstant(i).loadLocal(TypeKind.from(type.parameterType(i)), code.parameterSlot(i));
            box(code, type.parameterType(i));
            code.aastore();
        }
    }
}
