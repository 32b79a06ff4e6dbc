package dev.nts.ir.text;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.MachineOp;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import java.util.List;

/** The spelling of each operation, without its operands. */
final class OpText {
    private OpText() {}

    static TextPrinter print(TextPrinter out, Op op) {
        return switch (op) {
            case Op.Parameter() -> out.add("parameter");
            case Op.Const(Constant value) -> out.add("const ").constant(value);
            case Op.Poison() -> out.add("poison");
            case Op.LoadLocal(int index) -> out.add("load.local ").add(index);
            case Op.StoreLocal(int index) -> out.add("store.local ").add(index);
            case Op.LoadGlobal(String name) -> out.add("load.global ").name(name);
            case Op.StoreGlobal(String name) -> out.add("store.global ").name(name);
            case Op.New(String struct) -> out.add("new ").name(struct);
            case Op.LoadField(String struct, String field) ->
                out.add("load.field ").name(struct).add(":").name(field);
            case Op.StoreField(String struct, String field) ->
                out.add("store.field ").name(struct).add(":").name(field);
            case Op.IsInstance(String struct) -> out.add("is ").name(struct);
            case Op.BufferLength(BufferKind kind) -> out.add("length ").add(kind.typeName());
            case Op.LoadElement(BufferKind kind) -> out.add("load.element ").add(kind.typeName());
            case Op.StoreElement(BufferKind kind) -> out.add("store.element ").add(kind.typeName());
            case Op.CallDirect(String function) -> out.add("call ").name(function);
            case Op.CallKernel(KernelFunction function) -> printKernel(out, function);
            case Op.Caught() -> out.add("caught");
            case Op.NewCoroutine() -> out.add("new.coroutine");
            case Op.Suspend() -> out.add("suspend");
            case Op.Implicit(Op.Input input) -> out.add("implicit ").word(input);
            case Op.Generic(Operation operation) -> out.add("js ").word(operation);
            case Op.Not() -> out.add("js.not");
            case Op.Call(String text) -> out.add("js.call ").quoted(text);
            case Op.Construct(String text) -> out.add("js.construct ").quoted(text);
            case Op.NewClosure(String function) -> out.add("new.closure ").name(function);
            case Op.NewObject(List<Constant> keys) ->
                out.add("new.object [").list(keys, out::constant).add("]");
            case Op.ArrayLiteral() -> out.add("new.array");
            case Op.Assume(Type type) -> out.add("assume ").type(type);
            case Op.Refine(boolean outcome) -> out.add(outcome ? "refine.true" : "refine.false");
            case Op.Refuse(String cause, String help) ->
                out.add("refuse ").quoted(cause).add(" ").quoted(help);
            case Op.Machine(MachineOp machineOp) -> out.word(machineOp);
            case Op.Undecided() -> out.add("undecided");
            case Op.StackExhausted() -> out.add("stack.exhausted");
            case Op.StructIdOf() -> out.add("struct.id.of");
            case Op.StructId(String struct) -> out.add("struct.id ").name(struct);
            case Op.WriteBarrier() -> out.add("barrier");
            case Op.Retain() -> out.add("retain");
            case Op.Release(boolean seldom) -> out.add(seldom ? "release.seldom" : "release");
            case Op.Jump() -> out.add("jump");
            case Op.Branch() -> out.add("branch");
            case Op.Return() -> out.add("return");
            case Op.Throw(boolean rethrow) -> out.add(rethrow ? "rethrow" : "throw");
            case Op.Unreachable() -> out.add("unreachable");
        };
    }

    private static TextPrinter printKernel(TextPrinter out, KernelFunction function) {
        out.add("kernel ").name(function.name()).add("(").list(function.parameters(), out::type);
        return out.add("): ").type(function.result()).add(" ").word(function.effect());
    }

    /** Reads the rest of the operation that starts with this word. */
    static Op parse(TextReader in, String word) {
        return switch (word) {
            case "const" -> new Op.Const(in.constant());
            case "poison" -> new Op.Poison();
            case "load.local" -> new Op.LoadLocal(in.integer());
            case "store.local" -> new Op.StoreLocal(in.integer());
            case "load.global" -> new Op.LoadGlobal(in.name());
            case "store.global" -> new Op.StoreGlobal(in.name());
            case "new" -> new Op.New(in.name());
            case "load.field" -> new Op.LoadField(in.name(), fieldName(in));
            case "store.field" -> new Op.StoreField(in.name(), fieldName(in));
            case "is" -> new Op.IsInstance(in.name());
            case "length" -> new Op.BufferLength(in.bufferKind());
            case "load.element" -> new Op.LoadElement(in.bufferKind());
            case "store.element" -> new Op.StoreElement(in.bufferKind());
            case "call" -> new Op.CallDirect(in.name());
            case "kernel" -> new Op.CallKernel(parseKernel(in));
            case "caught" -> new Op.Caught();
            case "new.coroutine" -> new Op.NewCoroutine();
            case "suspend" -> new Op.Suspend();
            case "implicit" -> new Op.Implicit(EnumWords.INPUTS.read(in));
            case "js" -> new Op.Generic(EnumWords.OPERATIONS.read(in));
            case "js.not" -> new Op.Not();
            case "js.call" -> new Op.Call(in.quoted());
            case "js.construct" -> new Op.Construct(in.quoted());
            case "new.closure" -> new Op.NewClosure(in.name());
            case "new.object" -> new Op.NewObject(in.constants('[', ']'));
            case "new.array" -> new Op.ArrayLiteral();
            case "assume" -> new Op.Assume(in.type());
            case "refine.true" -> new Op.Refine(true);
            case "refine.false" -> new Op.Refine(false);
            case "refuse" -> new Op.Refuse(in.quoted(), in.quoted());
            case "undecided" -> new Op.Undecided();
            case "stack.exhausted" -> new Op.StackExhausted();
            case "struct.id.of" -> new Op.StructIdOf();
            case "struct.id" -> new Op.StructId(in.name());
            case "barrier" -> new Op.WriteBarrier();
            case "retain" -> new Op.Retain();
            case "release" -> new Op.Release(false);
            case "release.seldom" -> new Op.Release(true);
            case "jump" -> new Op.Jump();
            case "branch" -> new Op.Branch();
            case "return" -> new Op.Return();
            case "throw" -> new Op.Throw(false);
            case "rethrow" -> new Op.Throw(true);
            case "unreachable" -> new Op.Unreachable();
            default -> parseMachine(in, word);
        };
    }

    private static Op parseMachine(TextReader in, String word) {
        MachineOp op = EnumWords.MACHINE_OPS.find(word);
        if (op == null) throw in.error("no operation is called " + word);
        return new Op.Machine(op);
    }

    private static String fieldName(TextReader in) {
        in.expect(':');
        return in.name();
    }

    private static KernelFunction parseKernel(TextReader in) {
        String name = in.name();
        List<Type> parameters = in.types();
        in.expect(':');
        return new KernelFunction(name, parameters, in.type(), EnumWords.EFFECTS.read(in));
    }
}
