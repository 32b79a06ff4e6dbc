package dev.nts.ir;

import java.util.List;

/** What an instruction does. Comments list the operands in brackets. */
public sealed interface Op {
    /** Whether other instructions may use the instruction as an operand. */
    default boolean givesValue() {
        return !(this instanceof Terminator
                || this instanceof StoreLocal
                || this instanceof StoreGlobal
                || this instanceof StoreField
                || this instanceof StoreElement
                || this instanceof WriteBarrier
                || this instanceof Retain
                || this instanceof Release);
    }

    /** Legal in both IRs. */
    sealed interface Shared extends Op {}

    /** Legal only in HIR. */
    sealed interface Hir extends Op {}

    /** Legal only in MIR. */
    sealed interface Mir extends Op {}

    /** Ends a block. */
    sealed interface Terminator extends Op {}

    /** A block's parameter. Those of the entry block are the function's. */
    record Parameter() implements Shared {}

    record Const(Constant value) implements Shared {}

    /** A value that is never used, such as a variable's on a path that has not set it. */
    record Poison() implements Shared {}

    record LoadLocal(int index) implements Shared {}

    /** [value] */
    record StoreLocal(int index) implements Shared {}

    record LoadGlobal(String name) implements Shared {}

    /** [value] */
    record StoreGlobal(String name) implements Shared {}

    /** Allocates a zeroed struct. */
    record New(String struct) implements Shared {}

    /** [object]. The struct is the one that declares the field. */
    record LoadField(String struct, String field) implements Shared {}

    /** [object, value] */
    record StoreField(String struct, String field) implements Shared {}

    /** [any value]. Whether it is that struct or one that extends it. */
    record IsInstance(String struct) implements Shared {}

    /** [buffer] to I32. */
    record BufferLength(BufferKind kind) implements Shared {}

    /** [buffer, index], unchecked. In MIR the index is I32 or I64. */
    record LoadElement(BufferKind kind) implements Shared {}

    /** [buffer, index, value], unchecked. Narrow elements keep the value's low bits. */
    record StoreElement(BufferKind kind) implements Shared {}

    /** [one argument for each parameter] */
    record CallDirect(String function) implements Shared {}

    /** [one argument for each parameter] */
    record CallKernel(KernelFunction function) implements Shared {}

    /** The first instruction of a handler: takes the exception being thrown. */
    record Caught() implements Shared {}

    /** Once, at the start of a function that suspends: its {@code Coroutine} struct. */
    record NewCoroutine() implements Shared {}

    /**
     * [coroutine, result]. Returns the result to whoever called or resumed the function, which goes
     * on from here when the coroutine is resumed. The optimiser leaves none in the MIR it hands on.
     */
    record Suspend() implements Shared {}

    /** What a function is given besides its positional parameters. Read in the entry block only. */
    record Implicit(Input input) implements Hir {}

    /** The kinds of {@link Implicit}. */
    enum Input {
        CALLEE,
        /** As the caller passed it, with no sloppy-mode coercion. */
        RECEIVER,
        /** Undefined in a call. */
        NEW_TARGET,
        ARGUMENT_COUNT,
        /** A new array of the arguments past the positional parameters. */
        REST,
        /** The scope that the function's closure was made with. */
        SCOPE
    }

    /** [the parameters of the operation's function] */
    record Generic(Operation operation) implements Hir {}

    /** [boolean] */
    record Not() implements Hir {}

    /** [callee, receiver, arguments...]. The text names the callee in "... is not a function". */
    record Call(String calleeText) implements Hir {}

    /** [callee, new.target, arguments...] */
    record Construct(String calleeText) implements Hir {}

    /** [scope, or undefined] */
    record NewClosure(String function) implements Hir {}

    /**
     * [prototype, values...]. An ordinary object with these data properties, all attributes set. The
     * keys are distinct symbols, or strings that are not array indices.
     */
    record NewObject(List<Constant> keys) implements Hir {}

    /** [elements...], which may be holes. */
    record ArrayLiteral() implements Hir {}

    /** [value]. The library's word that the value has this type. Never in a program's own code. */
    record Assume(Type type) implements Hir {}

    /**
     * [value, condition, and what the condition compares with, if anything]. The value again, where the
     * condition is known to have this outcome.
     */
    record Refine(boolean outcome) implements Hir {}

    /** Code that cannot be compiled: a build error if it is reachable. Otherwise it gives undefined. */
    record Refuse(String cause, String help) implements Hir {}

    /** [operands] */
    record Machine(MachineOp op) implements Mir {}

    /** To BOOL: whether so little stack is left that the function must throw a RangeError. */
    record StackExhausted() implements Mir {}

    /** To BOOL: a condition that a pass has yet to settle, so both ways must be kept. No back end meets one. */
    record Undecided() implements Mir {}

    /** [object] to I32: a number that is the same for objects of exactly the same struct. */
    record StructIdOf() implements Mir {}

    /** To I32: what {@link StructIdOf} gives for objects of exactly this struct. */
    record StructId(String struct) implements Mir {}

    /** [object] or [slots, index]. Added by a memory provider, after a store that may put a reference there. */
    record WriteBarrier() implements Mir {}

    /** [any value]. Added by a memory provider: one more count of it, if it is a reference. */
    record Retain() implements Mir {}

    /**
     * [any value]. Likewise one fewer, which may free it but runs none of the program's code.
     *
     * @param seldom whether it should be small rather than fast
     */
    record Release(boolean seldom) implements Mir {}

    /** One edge. */
    record Jump() implements Terminator {}

    /** [boolean]. Two edges: true, then false. */
    record Branch() implements Terminator {}

    /** [value], or in MIR none when the result is {@code NONE}. */
    record Return() implements Terminator {}

    /** [value]. A rethrow, as at the end of {@code finally}, keeps the place of the first throw. */
    record Throw(boolean rethrow) implements Terminator {}

    record Unreachable() implements Terminator {}
}
