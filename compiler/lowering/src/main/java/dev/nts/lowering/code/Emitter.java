package dev.nts.lowering.code;

import dev.nts.diagnostics.SourceText;
import dev.nts.ir.Block;
import dev.nts.ir.Cfg;
import dev.nts.ir.Constant;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds one function, an instruction at a time. What is emitted after a terminator goes to a block
 * that nothing reaches, and is dropped at the end, so callers need not care whether code is live.
 */
public final class Emitter {
    private final IrFunction function;
    private final SourceText source;
    private final Block entry;
    private final Block first;
    private final Map<Op.Input, Instr> implicits = new EnumMap<>(Op.Input.class);
    private @Nullable Block current;
    private @Nullable Block handler;
    private int position;
    private @Nullable Origin origin;

    public Emitter(Header header, SourceText source, int position) {
        this.function = new IrFunction(header, Rep.VALUE);
        this.source = source;
        this.position = position;
        this.entry = function.newBlock();
        this.first = function.newBlock();
        this.current = first;
        for (int i = 0; i < header.parameters().size(); i++) function.newParameter(entry, Rep.VALUE, header.origin());
    }

    public static Origin origin(SourceText source, int offset) {
        return new Origin(source.file(), source.line(offset), source.column(offset), null);
    }

    public IrFunction finish() {
        if (current != null) unreachable();
        current = entry;
        jump(first);
        Cfg.tidy(function);
        return function;
    }

    public Header header() {
        return function.header();
    }

    /** Gives what follows this offset as its origin. Returns the offset that was in force. */
    public int moveTo(int offset) {
        int previous = position;
        if (offset != position) origin = null;
        position = offset;
        return previous;
    }

    Origin origin() {
        if (origin == null) origin = origin(source, position);
        return origin;
    }

    public Instr add(Op op, List<Instr> operands) {
        Instr instr = function.newInstr(op, Rep.VALUE, operands, origin());
        open().instrs().add(instr);
        return instr;
    }

    public Instr add(Op op, Instr... operands) {
        return add(op, List.of(operands));
    }

    public Instr parameter(int index) {
        return entry.parameters().get(index);
    }

    public List<Instr> parameters() {
        return entry.parameters();
    }

    public Instr implicit(Op.Input input) {
        return implicits.computeIfAbsent(input, key -> addToEntry(new Op.Implicit(key)));
    }

    public Instr addToEntry(Op op) {
        Instr instr =
                function.newInstr(op, Rep.VALUE, List.of(), function.header().origin());
        entry.instrs().add(instr);
        return instr;
    }

    public Instr constant(Constant value) {
        return add(new Op.Const(value));
    }

    public Instr undefined() {
        return constant(Constant.UNDEFINED);
    }

    public Instr text(String text) {
        return constant(Constant.of(text));
    }

    public Instr number(double value) {
        return constant(Constant.of(value));
    }

    public Instr bool(boolean value) {
        return constant(Constant.of(value));
    }

    public Instr builtin(String name) {
        return constant(new Constant.BuiltinRef(name));
    }

    public Instr generic(Operation operation, Instr... operands) {
        return add(new Op.Generic(operation), operands);
    }

    public Instr is(Instr value, Constant constant) {
        return generic(Operation.STRICT_EQUALS, value, constant(constant));
    }

    public Instr emptyObject(Instr prototype) {
        return add(new Op.NewObject(List.of()), prototype);
    }

    /** The function object of a function that captures nothing. */
    public Instr closure(String name) {
        return add(new Op.NewClosure(name), undefined());
    }

    public Instr array(List<Instr> elements) {
        return add(new Op.ArrayLiteral(), elements);
    }

    public Instr call(Helper helper, Instr... arguments) {
        return add(new Op.CallDirect(helper.functionName()), arguments);
    }

    /** Calls a helper that always throws. Gives a value for the dead code that follows. */
    public Instr fail(Helper helper, Instr... arguments) {
        call(helper, arguments);
        unreachable();
        return undefined();
    }

    public int newLocal() {
        return function.newLocal(Rep.VALUE);
    }

    public int newLocal(Instr initial) {
        int local = newLocal();
        store(local, initial);
        return local;
    }

    public Instr load(int local) {
        return add(new Op.LoadLocal(local));
    }

    public void store(int local, Instr value) {
        add(new Op.StoreLocal(local), value);
    }

    public Block newBlock() {
        return function.newBlock();
    }

    /** A block that takes one value. */
    public Block newJoin() {
        Block block = function.newBlock();
        function.newParameter(block, Rep.VALUE, origin());
        return block;
    }

    /** Goes on in the block, falling into it from the current one. */
    public void start(Block block) {
        jump(block);
        block.setHandler(handler);
        current = block;
    }

    /** Goes on in a block from {@link #newJoin}, falling into it with the last of its values. */
    public Instr join(Block join, Instr value) {
        jump(join, value);
        start(join);
        return join.parameters().getFirst();
    }

    public @Nullable Block handler() {
        return handler;
    }

    /** Sends the exceptions of what follows to the block, or out of the function. */
    public void setHandler(@Nullable Block newHandler) {
        handler = newHandler;
        if (current != null) start(newBlock());
    }

    private Block open() {
        if (current == null) start(newBlock());
        return Objects.requireNonNull(current);
    }

    private void terminate(Op op, List<Instr> operands, Edge... edges) {
        if (current == null) return;
        add(op, operands);
        open().edges().addAll(List.of(edges));
        current = null;
    }

    public void jump(Block target, Instr... arguments) {
        terminate(new Op.Jump(), List.of(), Edge.to(target, arguments));
    }

    public void branch(Instr condition, Block whenTrue, Block whenFalse) {
        terminate(new Op.Branch(), List.of(condition), Edge.to(whenTrue), Edge.to(whenFalse));
    }

    /** Jumps if the condition has this outcome, and otherwise goes on. */
    public void jumpIf(Instr condition, boolean outcome, Block target) {
        Block next = newBlock();
        branch(condition, outcome ? target : next, outcome ? next : target);
        start(next);
    }

    public void returnValue(Instr value) {
        terminate(new Op.Return(), List.of(value));
    }

    public void throwValue(Instr value, boolean rethrow) {
        terminate(new Op.Throw(rethrow), List.of(value));
    }

    public void throwError(String message) {
        throwValue(generic(Operation.NEW_ERROR, builtin("ErrorPrototype"), text(message)), false);
    }

    public void unreachable() {
        terminate(new Op.Unreachable(), List.of());
    }

    public void when(Instr condition, Runnable action) {
        either(condition, action, () -> {});
    }

    public void unless(Instr condition, Runnable action) {
        either(condition, () -> {}, action);
    }

    public void either(Instr condition, Runnable whenTrue, Runnable whenFalse) {
        Block otherwise = newBlock();
        Block after = newBlock();
        jumpIf(condition, false, otherwise);
        whenTrue.run();
        jump(after);
        start(otherwise);
        whenFalse.run();
        start(after);
    }

    public Instr choose(Instr condition, Supplier<Instr> whenTrue, Supplier<Instr> whenFalse) {
        Block otherwise = newBlock();
        Block join = newJoin();
        jumpIf(condition, false, otherwise);
        jump(join, whenTrue.get());
        start(otherwise);
        return join(join, whenFalse.get());
    }

    /** Runs the handler, with the exception, if the body throws. */
    public void tryCatch(Runnable body, Consumer<Instr> onThrow) {
        Block outer = handler;
        Block landing = newBlock();
        Block after = newBlock();
        setHandler(landing);
        body.run();
        jump(after);
        setHandler(outer);
        start(landing);
        onThrow.accept(add(new Op.Caught()));
        start(after);
    }

    /**
     * Marks what cannot be compiled, and gives what a package gets in its place. The mark's value is undefined,
     * but where it fails the build the analysis takes it for anything, and so goes on to the other errors.
     */
    public Instr refuse(Op.Refuse why, Supplier<Instr> fallback) {
        Instr mark = add(why);
        return choose(is(mark, Constant.UNDEFINED), fallback, () -> mark);
    }
}
