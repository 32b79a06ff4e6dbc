package dev.nts.ir;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The part of the {@link Verifier} that compares a MIR program's uses of names with their declarations. */
final class ReferenceCheck {
    private final Program program;
    private final Definitions definitions;

    ReferenceCheck(Program program) {
        this.program = program;
        definitions = program.definitions();
    }

    void run() {
        require(
                program.entry().isEmpty()
                        || function(program.entry()).entry().parameters().isEmpty(),
                () -> "the entry has parameters");
        for (Struct struct : definitions.structs().values()) {
            if (!struct.parent().isEmpty()) struct(struct.parent());
        }
        for (Global global : definitions.globals().values()) {
            Constant initial = global.initial();
            if (initial != null) checkConstant(initial, global.type().rep(), global.name());
        }
        definitions.data().values().forEach(this::checkData);
        for (IrFunction function : program.functions().values()) {
            function.forEachInstr(instr -> {
                try {
                    checkInstr(instr);
                } catch (Verifier.Violation violation) {
                    throw Verifier.Violation.at(function, instr, "is wrong: " + violation.getMessage());
                }
            });
        }
    }

    private void checkData(StaticData data) {
        switch (data) {
            case StaticData.Instance(String name, String struct, List<Constant> values) -> {
                List<Struct.Field> fields = definitions.allFields(struct(struct).name());
                require(fields.size() == values.size(), () -> name + " must have " + fields.size() + " values");
                for (int i = 0; i < fields.size(); i++) {
                    checkConstant(
                            values.get(i),
                            fields.get(i).type().rep(),
                            name + "." + fields.get(i).name());
                }
            }
            case StaticData.Buffer(String name, BufferKind kind, List<Constant> elements) -> {
                for (Constant element : elements)
                    checkConstant(element, kind.element().rep(), name);
            }
            case StaticData.External _ -> {}
            case StaticData.ByteString(String name, String bytes) ->
                require(bytes.chars().allMatch(unit -> unit <= 0xff), () -> name + " holds more than bytes");
        }
    }

    private void checkConstant(Constant constant, Rep rep, String holder) {
        require(OperandCheck.holds(rep, constant), () -> holder + " cannot hold " + constant + " as " + rep);
        if (constant instanceof Constant.CodeRef(String name)) function(name);
        if (constant instanceof Constant.DataRef(String name)) find(definitions.data(), "data", name);
    }

    private void checkInstr(Instr instr) {
        switch (instr.op()) {
            case Op.Const(Constant value) -> checkConstant(value, instr.rep(), "it");
            case Op.LoadGlobal(String name) -> checkRep(instr, global(name).type());
            case Op.StoreGlobal(String name) ->
                checkRep(instr.operand(0), global(name).type());
            case Op.LoadField(String struct, String field) -> checkRep(instr, fieldType(struct, field));
            case Op.StoreField(String struct, String field) -> checkRep(instr.operand(1), fieldType(struct, field));
            case Op.New(String name) -> struct(name);
            case Op.StructId(String name) -> struct(name);
            case Op.IsInstance(String name) when BufferKind.named(name).isEmpty() -> struct(name);
            case Op.CallDirect(String name) -> checkCall(instr, function(name));
            case Op.Suspend _, Op.NewCoroutine _ -> throw new Verifier.Violation("coroutines must be lowered by now");
            default -> {}
        }
    }

    private static void checkCall(Instr call, IrFunction callee) {
        List<Rep> given = call.operands().stream().map(Instr::rep).toList();
        List<Rep> taken = callee.entry().parameters().stream().map(Instr::rep).toList();
        require(given.equals(taken), () -> "it passes " + given + " for " + taken);
        boolean resultAgrees = call.rep() == Rep.NONE || call.rep() == callee.result();
        require(resultAgrees, () -> "it is " + call.rep() + ", but the callee gives " + callee.result());
    }

    private static void checkRep(Instr value, Type declared) {
        require(value.rep() == declared.rep(), () -> value + " is " + value.rep() + ", not " + declared.rep());
    }

    private Type fieldType(String struct, String name) {
        for (Struct.Field field : struct(struct).fields()) {
            if (field.name().equals(name)) return field.type();
        }
        throw new Verifier.Violation(struct + " declares no field " + name);
    }

    private IrFunction function(String name) {
        return find(program.functions(), "function", name);
    }

    private Struct struct(String name) {
        return find(definitions.structs(), "struct", name);
    }

    private Global global(String name) {
        return find(definitions.globals(), "global", name);
    }

    private static <T> T find(Map<String, T> known, String kind, String name) {
        T found = known.get(name);
        if (found == null) throw new Verifier.Violation("there is no " + kind + " " + name);
        return found;
    }

    private static void require(boolean condition, Supplier<String> problem) {
        if (!condition) throw new Verifier.Violation(problem.get());
    }
}
