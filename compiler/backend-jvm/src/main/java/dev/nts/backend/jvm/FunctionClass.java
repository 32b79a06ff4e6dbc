package dev.nts.backend.jvm;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.nts.ir.Constant;
import dev.nts.ir.IrFunction;
import dev.nts.ir.LocatedFault;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A class of static methods, all from one source file. It has a final field for each static object that they use,
 * which the JIT takes for a constant.
 */
final class FunctionClass {
    final Linkage linkage;
    final SourceLines lines;

    private final ClassDesc name;
    private final List<IrFunction> functions;
    private final Set<Constant> references = new LinkedHashSet<>();

    FunctionClass(Linkage linkage, ClassDesc name, List<IrFunction> functions) {
        this.linkage = linkage;
        this.name = name;
        this.functions = functions;
        lines = new SourceLines(functions.getFirst().header().origin().file(), functions);
    }

    void writeTo(ClassFiles files) {
        files.write(linkage.format(), name, owner -> {
            owner.withFlags(ACC_PUBLIC | ACC_FINAL);
            for (IrFunction function : functions) LocatedFault.within(function, () -> method(owner, function));
            for (Constant reference : references)
                owner.withField(field(reference), linkage.type(reference), ACC_PRIVATE | ACC_STATIC | ACC_FINAL);
            if (!references.isEmpty())
                owner.withMethodBody(CLASS_INIT_NAME, MTD_void, ACC_STATIC, this::fetchReferences);
            lines.describe(owner);
        });
    }

    private void method(ClassBuilder owner, IrFunction function) {
        owner.withMethodBody(
                linkage.symbols.function(function.name()).name(),
                Linkage.signature(function),
                ACC_PUBLIC | ACC_STATIC,
                code -> new MethodWriter(this, function, code).write());
    }

    void load(CodeBuilder code, Constant reference) {
        references.add(reference);
        code.getstatic(name, field(reference), linkage.type(reference));
    }

    private String field(Constant reference) {
        return "o" + linkage.symbols.placeOf(reference);
    }

    private void fetchReferences(CodeBuilder code) {
        code.getstatic(linkage.symbols.state(), "OBJECTS", CD_Object.arrayType())
                .astore(0);
        for (Constant reference : references) {
            code.aload(0).loadConstant(linkage.symbols.placeOf(reference)).aaload();
            code.checkcast(linkage.type(reference)).putstatic(name, field(reference), linkage.type(reference));
        }
        code.return_();
    }
}
