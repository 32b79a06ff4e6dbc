package dev.nts.backend.jvm;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.nts.ir.Names;
import dev.nts.ir.Rep;
import dev.nts.ir.Struct;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a class for each struct. */
final class StructClasses {
    static final String HAS_SHAPE = "hasShape";
    static final MethodTypeDesc HAS_SHAPE_TYPE = MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object);

    /** Keeps a method under the 8,000 bytes that HotSpot compiles. */
    private static final int SLOTS_PER_METHOD = 600;

    private final Linkage linkage;

    /** Whether there are WeakMaps, whose keys need a field more. */
    private final boolean hasTies;

    StructClasses(Linkage linkage, boolean hasTies) {
        this.linkage = linkage;
        this.hasTies = hasTies;
    }

    void write(Struct struct, ClassFiles files) {
        ClassDesc parent = parentOf(struct);
        files.write(linkage.format(), linkage.type(struct.name()), owner -> {
            owner.withFlags(struct.role() == Struct.Role.LAYOUT ? ACC_PUBLIC | ACC_FINAL : ACC_PUBLIC)
                    .withSuperclass(parent);
            for (Struct.Field field : struct.fields()) {
                owner.withField(linkage.fieldName(struct.name(), field.name()), linkage.type(field.type()), ACC_PUBLIC);
            }
            owner.withMethodBody(
                    INIT_NAME,
                    MTD_void,
                    ACC_PUBLIC,
                    code -> code.aload(0)
                            .invokespecial(parent, INIT_NAME, MTD_void)
                            .return_());
            boolean isRoot = struct.name().equals(Names.OBJECT);
            if (isRoot) owner.withMethodBody(HAS_SHAPE, HAS_SHAPE_TYPE, ACC_PUBLIC | ACC_STATIC, this::hasShape);
            if (!isRoot && struct.role() != Struct.Role.LAYOUT) return;
            for (SlotAccess access : SlotAccess.values()) {
                List<Integer> slots = isRoot ? List.of() : slotsOf(struct, access.rep);
                if (isRoot || !slots.isEmpty()) addAccess(owner, access.method, struct, access, slots);
            }
        });
    }

    private ClassDesc parentOf(Struct struct) {
        if (!struct.parent().isEmpty()) return linkage.type(struct.parent());
        return hasTies && (struct.name().equals(Names.OBJECT) || struct.name().equals(Names.SYMBOL))
                ? Kernel.ANCHOR
                : CD_Object;
    }

    private static List<Integer> slotsOf(Struct layout, Rep rep) {
        return IntStream.range(0, layout.fields().size())
                .filter(slot -> layout.fields().get(slot).type().rep() == rep)
                .boxed()
                .toList();
    }

    /** A method deals with as many slots as it has room for, and passes the rest on to another. */
    private void addAccess(ClassBuilder owner, String name, Struct layout, SlotAccess access, List<Integer> slots) {
        List<Integer> own = slots.subList(0, Math.min(slots.size(), SLOTS_PER_METHOD));
        List<Integer> rest = slots.subList(own.size(), slots.size());
        String next = access.method + rest.size();
        owner.withMethodBody(name, access.type(), ACC_PUBLIC, code -> {
            if (!rest.isEmpty()) {
                code.iload(1).loadConstant(rest.getFirst()).ifThen(Opcode.IF_ICMPGE, later -> {
                    later.aload(0).iload(1);
                    if (access.stores) later.loadLocal(Linkage.kind(access.rep), 2);
                    later.invokevirtual(linkage.type(layout.name()), next, access.type());
                    later.return_(access.stores ? TypeKind.VOID : Linkage.kind(access.rep));
                });
            }
            access(code, layout, access, own);
        });
        if (!rest.isEmpty()) addAccess(owner, next, layout, access, rest);
    }

    private void access(CodeBuilder code, Struct layout, SlotAccess access, List<Integer> slots) {
        Switches.write(code, 1, slots, slot -> {
            code.aload(0);
            if (access.stores) code.loadLocal(Linkage.kind(access.rep), 2);
            linkage.access(
                    code,
                    access.stores ? Opcode.PUTFIELD : Opcode.GETFIELD,
                    layout.name(),
                    layout.fields().get(slot).name());
            code.return_(access.stores ? TypeKind.VOID : Linkage.kind(access.rep));
        });
    }

    private void hasShape(CodeBuilder code) {
        ClassDesc object = linkage.type(Names.OBJECT);
        Label differs = code.newLabel();
        code.aload(0).instanceOf(object).ifeq(differs).aload(0).checkcast(object);
        linkage.access(code, Opcode.GETFIELD, Names.OBJECT, "shape");
        code.aload(1).if_acmpne(differs).iconst_1().ireturn();
        code.labelBinding(differs).iconst_0().ireturn();
    }
}
