package dev.nts.backend.jvm;

import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Rep;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/** Writes calls of intrinsics. Those that need the program's own classes are methods of those. */
final class KernelCalls {
    private final MethodWriter method;
    private final Linkage linkage;
    private final CodeBuilder code;
    private final Expressions expressions;

    KernelCalls(MethodWriter method, Expressions expressions) {
        this.method = method;
        this.expressions = expressions;
        linkage = method.linkage;
        code = method.code;
    }

    ClassDesc resultOf(KernelFunction function) {
        Kernel.Intrinsic intrinsic = linkage.kernel.find(function.name());
        return intrinsic == null
                ? Linkage.type(function.result().rep())
                : intrinsic.type().returnType();
    }

    void call(Instr instr, KernelFunction function) {
        String name = function.name();
        Kernel.Intrinsic intrinsic = linkage.kernel.find(name);
        if (intrinsic != null) {
            if (intrinsic.takesInstance()) linkage.loadInstance(code);
            List<ClassDesc> parameters = intrinsic.type().parameterList();
            pushAll(instr, parameters.subList(intrinsic.takesInstance() ? 1 : 0, parameters.size()));
            invoke(instr, function, () -> code.invokestatic(intrinsic.owner(), name, intrinsic.type()));
        } else if (name.equals(StructClasses.HAS_SHAPE)) {
            instr.operands().forEach(expressions::push);
            code.invokestatic(linkage.type(Names.OBJECT), name, StructClasses.HAS_SHAPE_TYPE);
        } else if (name.equals("invoke") || name.equals("resume")) {
            callVirtual(instr, function, Kernel.CODE, name.equals("invoke") ? Kernel.INVOKE : Kernel.RESUME);
        } else {
            callVirtual(
                    instr,
                    function,
                    linkage.type(Names.OBJECT),
                    SlotAccess.named(name).type());
        }
        if (instr.rep() == Rep.NONE) expressions.pop(resultOf(function));
    }

    private void callVirtual(Instr instr, KernelFunction function, ClassDesc owner, MethodTypeDesc type) {
        pushAll(instr, type.insertParameterTypes(0, owner).parameterList());
        invoke(instr, function, () -> code.invokevirtual(owner, function.name(), type));
    }

    private void pushAll(Instr instr, List<ClassDesc> types) {
        if (types.size() != instr.operands().size())
            throw new IllegalArgumentException("the kernel disagrees about " + instr.op());
        for (int i = 0; i < types.size(); i++) expressions.push(instr.operand(i), types.get(i));
    }

    private void invoke(Instr instr, KernelFunction function, Runnable invoke) {
        method.markLine(instr.origin());
        if (function.effect() == KernelFunction.Effect.CALLS) method.unwinding.call(instr.origin(), invoke);
        else invoke.run();
    }
}
