package dev.nts.backend.jvm;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.nts.ir.Global;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the subclass of the kernel's {@code Image} that holds some static data, and the classes of the globals. */
final class ImageClass {
    private static final MethodTypeDesc FILL_GLOBALS = MethodTypeDesc.of(CD_void, Kernel.IMAGE);

    private final Linkage linkage;
    private final List<StaticData> data;
    private final List<CodeClasses.Group> groups;
    private final List<Global> globals;
    private final List<Global> redefined;
    private final List<String> structs;

    /**
     * @param globals those of one class together
     * @param redefined globals that the prebuilt library holds, and has filled by the time that this image is read
     */
    ImageClass(
            Linkage linkage,
            List<StaticData> data,
            List<CodeClasses.Group> groups,
            List<Global> globals,
            List<Global> redefined) {
        this.linkage = linkage;
        this.data = data;
        this.groups = groups;
        this.globals = globals;
        this.redefined = redefined;
        structs = data.stream()
                .filter(StaticData.Instance.class::isInstance)
                .map(StaticData::type)
                .distinct()
                .toList();
    }

    void write(ClassDesc name, ClassFiles files) {
        Map<ClassDesc, List<Global>> holders = globals.stream()
                .collect(Collectors.groupingBy(
                        global -> linkage.symbols.global(global.name()).owner(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        holders.forEach((holder, held) -> files.write(linkage.format(), holder, owner -> holdGlobals(owner, held)));
        files.write(linkage.format(), name, owner -> {
            owner.withFlags(ACC_PUBLIC | ACC_FINAL).withSuperclass(Kernel.IMAGE);
            owner.withMethodBody(INIT_NAME, MTD_void, ACC_PUBLIC, this::constructor);
            owner.withMethodBody("newStruct", MethodTypeDesc.of(CD_Object, CD_int), ACC_PROTECTED, this::newStruct);
            owner.withMethodBody(
                    "newCode", MethodTypeDesc.of(Kernel.CODE, CD_int, CD_int), ACC_PROTECTED, this::newCode);
            owner.withMethodBody(
                    "fillStruct", MethodTypeDesc.of(CD_void, CD_int, CD_Object), ACC_PROTECTED, this::fillStruct);
            owner.withMethodBody("fillGlobals", MTD_void, ACC_PROTECTED, code -> {
                holders.keySet().forEach(holder -> code.aload(0).invokestatic(holder, "fill", FILL_GLOBALS));
                fill(code, redefined);
                code.return_();
            });
        });
    }

    private void constructor(CodeBuilder code) {
        List<Global> filled =
                Stream.concat(globals.stream(), redefined.stream()).toList();
        List<String> pieces = new ImageWriter(linkage, structs).describe(data, groups, filled);
        code.aload(0).loadConstant(pieces.size()).anewarray(CD_String);
        for (int i = 0; i < pieces.size(); i++)
            code.dup().loadConstant(i).ldc(pieces.get(i)).aastore();
        code.invokespecial(Kernel.IMAGE, INIT_NAME, MethodTypeDesc.of(CD_void, CD_String.arrayType()))
                .return_();
    }

    private void newStruct(CodeBuilder code) {
        Switches.write(code, 1, structs.size(), index -> {
            ClassDesc type = linkage.type(structs.get(index));
            code.new_(type).dup().invokespecial(type, INIT_NAME, MTD_void).areturn();
        });
    }

    private void newCode(CodeBuilder code) {
        Switches.write(code, 1, groups.size(), index -> {
            ClassDesc type = groups.get(index).name();
            code.new_(type)
                    .dup()
                    .iload(2)
                    .invokespecial(type, INIT_NAME, CodeClasses.CONSTRUCTOR)
                    .areturn();
        });
    }

    private void fillStruct(CodeBuilder code) {
        Switches.write(code, 1, structs.size(), index -> {
            code.aload(2).checkcast(linkage.type(structs.get(index)));
            fillFields(code, structs.get(index));
            code.return_();
        });
    }

    private void fillFields(CodeBuilder code, String name) {
        Struct struct = linkage.program.definitions().struct(name);
        if (!struct.parent().isEmpty()) fillFields(code, struct.parent());
        for (Struct.Field field : struct.fields()) {
            read(code.dup(), field.type());
            linkage.access(code, Opcode.PUTFIELD, name, field.name());
        }
    }

    private void holdGlobals(ClassBuilder owner, List<Global> held) {
        owner.withFlags(ACC_PUBLIC | ACC_FINAL);
        for (Global global : held) {
            owner.withField(
                    linkage.symbols.global(global.name()).name(), linkage.type(global.type()), ACC_PUBLIC | ACC_STATIC);
        }
        owner.withMethodBody("fill", FILL_GLOBALS, ACC_PUBLIC | ACC_STATIC, code -> {
            fill(code, held);
            code.return_();
        });
    }

    private void fill(CodeBuilder code, List<Global> filled) {
        for (Global global : filled) {
            SymbolTable.Member field = linkage.symbols.global(global.name());
            read(code, global.type());
            code.putstatic(field.owner(), field.name(), linkage.type(global.type()));
        }
    }

    /** From the image in the first local. */
    private void read(CodeBuilder code, Type type) {
        code.aload(0);
        switch (type.rep()) {
            case I32, BOOL -> code.invokevirtual(Kernel.IMAGE, "integer", MethodTypeDesc.of(CD_int));
            case I64 -> code.invokevirtual(Kernel.IMAGE, "word", MethodTypeDesc.of(CD_long));
            case F64 -> code.invokevirtual(Kernel.IMAGE, "number", MethodTypeDesc.of(CD_double));
            case VALUE, CODE, NONE -> {
                code.invokevirtual(Kernel.IMAGE, "value", MethodTypeDesc.of(CD_Object));
                if (!linkage.type(type).equals(CD_Object)) code.checkcast(linkage.type(type));
            }
        }
    }
}
