package dev.nts.backend.jvm;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.nts.ir.IrFunction;
import dev.nts.ir.Origin;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/**
 * Writes the classes of functions' addresses. A class for each would let the JIT inline the most, but loading a class
 * takes time, so there are only so many, and the functions of one are told apart by a number.
 */
final class CodeClasses {
    static final MethodTypeDesc CONSTRUCTOR = MethodTypeDesc.of(CD_void, CD_int);

    private static final int CLASSES_FOR_THE_PROGRAM = 200;
    private static final int LARGEST_GROUP = 64;

    record Group(ClassDesc name, List<IrFunction> functions) {}

    private final Linkage linkage;
    private final List<Group> groups = new ArrayList<>();

    CodeClasses(Linkage linkage, List<IrFunction> functions) {
        this.linkage = linkage;
        Map<Boolean, List<IrFunction>> parts =
                functions.stream().collect(Collectors.partitioningBy(CodeClasses::isProvided));
        List<IrFunction> own = Objects.requireNonNull(parts.get(false));
        group(own, Math.clamp(Math.ceilDiv(own.size(), CLASSES_FOR_THE_PROGRAM), 1, LARGEST_GROUP));
        group(Objects.requireNonNull(parts.get(true)), LARGEST_GROUP);
    }

    /** An entry has no origin of its own, but is named after its function. */
    private static boolean isProvided(IrFunction function) {
        String name = function.name();
        return name.startsWith(Origin.LIBRARY_PREFIX)
                || !name.substring(0, Math.max(name.indexOf('#'), 0)).contains(".");
    }

    private void group(List<IrFunction> functions, int size) {
        functions.stream()
                .gather(Gatherers.windowFixed(size))
                .forEach(members -> groups.add(new Group(
                        linkage.symbols.newClass("code", members.getFirst().name()), members)));
    }

    List<Group> groups() {
        return groups;
    }

    void writeTo(ClassFiles files) {
        for (Group group : groups) {
            files.write(linkage.format(), group.name(), owner -> {
                owner.withFlags(ACC_PUBLIC | ACC_FINAL).withSuperclass(Kernel.CODE);
                owner.withMethodBody(
                        INIT_NAME,
                        CONSTRUCTOR,
                        ACC_PUBLIC,
                        code -> code.aload(0)
                                .iload(1)
                                .invokespecial(Kernel.CODE, INIT_NAME, CONSTRUCTOR)
                                .return_());
                dispatch(owner, group, "invoke", Kernel.INVOKE);
                dispatch(owner, group, "resume", Kernel.RESUME);
            });
        }
    }

    private void dispatch(ClassBuilder owner, Group group, String name, MethodTypeDesc type) {
        List<Integer> cases = IntStream.range(0, group.functions().size())
                .filter(which ->
                        group.functions().get(which).entry().parameters().size() == type.parameterCount())
                .boxed()
                .toList();
        if (cases.isEmpty()) return;
        owner.withMethodBody(name, type, ACC_PUBLIC, code -> {
            int slot = type.parameterCount() + 1;
            if (cases.size() > 1)
                code.aload(0).getfield(Kernel.CODE, "which", CD_int).istore(slot);
            Switches.write(
                    code, slot, cases, which -> forward(code, group.functions().get(which), type));
        });
    }

    private void forward(CodeBuilder code, IrFunction function, MethodTypeDesc type) {
        for (int i = 0; i < type.parameterCount(); i++) code.loadLocal(TypeKind.from(type.parameterType(i)), i + 1);
        SymbolTable.Member target = linkage.symbols.function(function.name());
        code.invokestatic(target.owner(), target.name(), Linkage.signature(function));
        code.return_(TypeKind.from(type.returnType()));
    }
}
