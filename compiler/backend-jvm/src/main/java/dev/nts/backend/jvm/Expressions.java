package dev.nts.backend.jvm;

import static java.lang.constant.ConstantDescs.CD_Boolean;
import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Integer;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Rep;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/** Writes the code that computes a value or has an effect. Operands are evaluated once each, and in order. */
final class Expressions {
    final Conditions conditions;

    private final MethodWriter method;
    private final Linkage linkage;
    private final CodeBuilder code;
    private final MachineOps machine;
    private final KernelCalls kernel;

    Expressions(MethodWriter method) {
        this.method = method;
        linkage = method.linkage;
        code = method.code;
        conditions = new Conditions(method, this);
        machine = new MachineOps(code, this);
        kernel = new KernelCalls(method, this);
    }

    void push(Instr value) {
        if (method.trees.isFolded(value)) compute(value);
        else code.loadLocal(Linkage.kind(value.rep()), method.slots.of(value));
    }

    /** A field that is never null for the library may still start as that, and has the hole for it. */
    void push(Instr value, ClassDesc wanted) {
        if (value.rep() != Rep.VALUE || wanted.equals(CD_Object)) {
            push(value);
        } else if (value.isLiteral() && !(value.constant() instanceof Constant.DataRef)) {
            code.aconst_null();
        } else {
            push(value);
            if (!linkage.isAssignable(typeOf(value), wanted)) code.checkcast(wanted);
        }
    }

    /** What the verifier knows a value to be. */
    ClassDesc typeOf(Instr value) {
        return switch (value.op()) {
            case Op.Const(Constant.DataRef data) -> linkage.type(data);
            case Op.New(String struct) -> linkage.type(struct);
            case Op.LoadField(String struct, String field) -> linkage.fieldType(struct, field);
            case Op.LoadGlobal(String name) -> globalType(name);
            case Op.CallKernel(KernelFunction function) -> kernel.resultOf(function);
            default -> Linkage.type(value.rep());
        };
    }

    void compute(Instr instr) {
        if (Conditions.isTest(instr)) {
            conditions.push(instr);
            return;
        }
        switch (instr.op()) {
            case Op.Const(Constant value) -> constant(value, instr.rep());
            case Op.Poison() -> pushZero(instr.rep());
            case Op.LoadLocal(int index) -> code.loadLocal(Linkage.kind(instr.rep()), method.mutableSlot(index));
            case Op.StoreLocal(int index) -> {
                push(instr.operand(0));
                code.storeLocal(Linkage.kind(instr.operand(0).rep()), method.mutableSlot(index));
            }
            case Op.LoadGlobal(String name) -> global(Opcode.GETSTATIC, name);
            case Op.StoreGlobal(String name) -> {
                push(instr.operand(0), globalType(name));
                global(Opcode.PUTSTATIC, name);
            }
            case Op.New(String struct) ->
                code.new_(linkage.type(struct)).dup().invokespecial(linkage.type(struct), INIT_NAME, MTD_void);
            case Op.LoadField(String struct, String field) -> {
                push(instr.operand(0), linkage.type(struct));
                linkage.access(code, Opcode.GETFIELD, struct, field);
            }
            case Op.StoreField(String struct, String field) -> {
                push(instr.operand(0), linkage.type(struct));
                push(instr.operand(1), linkage.fieldType(struct, field));
                linkage.access(code, Opcode.PUTFIELD, struct, field);
            }
            case Op.IsInstance(String struct) -> {
                push(instr.operand(0));
                code.instanceOf(linkage.type(struct));
            }
            case Op.BufferLength(BufferKind kind) -> length(instr, kind);
            case Op.LoadElement(BufferKind kind) -> loadElement(instr, kind);
            case Op.StoreElement(BufferKind kind) -> {
                pushElement(instr, kind);
                push(instr.operand(2));
                code.arrayStore(TypeKind.from(Linkage.element(kind)));
            }
            case Op.CallDirect(String name) -> call(instr, linkage.function(name));
            case Op.CallKernel(KernelFunction function) -> kernel.call(instr, function);
            case Op.Machine(MachineOp op) -> machine.compute(instr, op);
            case Op.StackExhausted() -> {
                linkage.loadInstance(code);
                code.invokevirtual(Kernel.INSTANCE, "isStackExhausted", MethodTypeDesc.of(CD_boolean));
            }
            case Op.StructIdOf() -> {
                pushClass(instr.operand(0));
                numberClass();
            }
            case Op.StructId(String struct) -> {
                code.ldc(linkage.type(struct));
                numberClass();
            }
            case Op.Hir _,
                    Op.Terminator _,
                    Op.Parameter _,
                    Op.Caught _,
                    Op.NewCoroutine _,
                    Op.Suspend _,
                    Op.Undecided _,
                    Op.WriteBarrier _,
                    Op.Retain _,
                    Op.Release _ ->
                throw new IllegalArgumentException(
                        instr.op() + " at " + instr.origin().place() + " has no bytecode");
        }
    }

    void pushZero(Rep rep) {
        switch (Linkage.kind(rep)) {
            case LONG -> code.lconst_0();
            case DOUBLE -> code.dconst_0();
            case REFERENCE -> code.aconst_null();
            default -> code.iconst_0();
        }
    }

    void pop(ClassDesc type) {
        int words = TypeKind.from(type).slotSize();
        if (words == 1) code.pop();
        if (words == 2) code.pop2();
    }

    void pushClass(Instr object) {
        push(object);
        code.invokevirtual(CD_Object, "getClass", MethodTypeDesc.of(CD_Class));
    }

    private void numberClass() {
        code.invokestatic(Kernel.STRUCT_IDS, "of", MethodTypeDesc.of(CD_int, CD_Class));
    }

    private void constant(Constant constant, Rep rep) {
        switch (constant) {
            case Constant.Special special -> special(special, rep);
            case Constant.Num(double value) -> number(value, rep);
            case Constant.Word(long bits) -> code.loadConstant(bits);
            case Constant.DataRef _, Constant.CodeRef _ -> method.owner.load(code, constant);
            case Constant.Text _, Constant.BigInt _, Constant.Symbol _, Constant.BuiltinRef _, Constant.FunctionRef _ ->
                throw new IllegalArgumentException(constant + " is not a constant of MIR");
        }
    }

    private void special(Constant.Special special, Rep rep) {
        if (rep == Rep.BOOL) code.loadConstant(special == Constant.Special.TRUE ? 1 : 0);
        else if (rep == Rep.CODE || special == Constant.Special.HOLE) code.aconst_null();
        else if (special == Constant.Special.TRUE || special == Constant.Special.FALSE)
            code.getstatic(CD_Boolean, special.name(), CD_Boolean);
        else code.getstatic(Kernel.VALUES, special.name(), CD_Object);
    }

    private void number(double value, Rep rep) {
        boolean isInt32 = Double.compare(value, (int) value) == 0;
        if (rep == Rep.I64) code.loadConstant((long) value);
        else if (rep == Rep.I32 || (rep == Rep.VALUE && isInt32)) code.loadConstant((int) value);
        else code.loadConstant(value);
        if (rep != Rep.VALUE) return;
        ClassDesc box = isInt32 ? CD_Integer : CD_Double;
        code.invokestatic(box, "valueOf", MethodTypeDesc.of(box, isInt32 ? CD_int : CD_double));
    }

    private ClassDesc globalType(String name) {
        return linkage.type(linkage.program.definitions().global(name).type());
    }

    private void global(Opcode opcode, String name) {
        SymbolTable.Member global = linkage.symbols.global(name);
        code.fieldAccess(opcode, global.owner(), global.name(), globalType(name));
    }

    private void length(Instr instr, BufferKind kind) {
        push(instr.operand(0), Linkage.type(kind));
        if (kind == BufferKind.BYTES)
            code.invokestatic(Kernel.BYTES, "length", MethodTypeDesc.of(CD_int, Linkage.type(kind)));
        else code.arraylength();
    }

    private void loadElement(Instr instr, BufferKind kind) {
        pushElement(instr, kind);
        code.arrayLoad(TypeKind.from(Linkage.element(kind)));
        if (kind == BufferKind.BYTES) code.loadConstant(0xff).iand();
    }

    private void pushElement(Instr access, BufferKind kind) {
        push(access.operand(0), Linkage.type(kind));
        push(access.operand(1));
        if (access.operand(1).rep() == Rep.I64) code.l2i();
    }

    private void call(Instr instr, IrFunction callee) {
        instr.operands().forEach(this::push);
        SymbolTable.Member target = linkage.symbols.function(callee.name());
        Runnable invoke = () -> code.invokestatic(target.owner(), target.name(), Linkage.signature(callee));
        method.markLine(instr.origin());
        if (callee.header().has(Header.Trait.NEVER_THROWS)) invoke.run();
        else method.unwinding.call(instr.origin(), invoke);
        if (instr.rep() == Rep.NONE) pop(Linkage.type(callee.result()));
    }
}
