package dev.nts.lowering.program;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.ErrorText;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers a pattern, of a declaration or of an assignment. */
final class Destructuring {
    private final ProgramBody body;
    private final Emitter emit;
    private final Node pattern;
    private final List<PatternElement> elements;
    private final boolean declares;

    Destructuring(ProgramBody body, Node pattern) {
        this.body = body;
        this.emit = body.emit;
        this.pattern = pattern;
        this.elements = PatternElement.allOf(pattern);
        this.declares = pattern.is(Kind.OBJECT_BINDING_PATTERN) || pattern.is(Kind.ARRAY_BINDING_PATTERN);
    }

    void assign(Instr value) {
        int outer = body.moveTo(pattern);
        if (pattern.is(Kind.OBJECT_BINDING_PATTERN) || pattern.is(Kind.OBJECT_LITERAL_EXPRESSION)) fromObject(value);
        else fromIterable(value);
        emit.moveTo(outer);
    }

    /** The target is evaluated before the value that it is to get. */
    private void give(PatternElement element, Supplier<Instr> value) {
        Node target = Objects.requireNonNull(element.target());
        Consumer<Instr> store = declares
                ? given -> body.bind(target, given)
                : body.target(target).writer();
        store.accept(body.orDefault(value.get(), element.initialiser()));
    }

    private void fromObject(Instr object) {
        requireCoercible(object);
        List<Instr> keys = new ArrayList<>();
        for (PatternElement element : elements) {
            if (element.isRest()) {
                give(element, () -> copyWithout(object, keys));
                continue;
            }
            Node name = element.key();
            if (name == null) throw body.error(pattern, "this is not a valid pattern", "");
            body.moveTo(name);
            Op.Refuse lacking = body.program.linked.missing().element(Syntax.parent(name));
            if (lacking != null) emit.add(lacking);
            Instr key = body.key(name);
            keys.add(key);
            give(element, () -> emit.generic(Operation.GET, object, key));
        }
    }

    private Instr copyWithout(Instr object, List<Instr> keys) {
        Instr copy = emit.emptyObject(emit.builtin(Names.OBJECT_PROTOTYPE));
        emit.generic(
                Operation.COPY_PROPERTIES,
                copy,
                object,
                keys.isEmpty() ? emit.constant(Constant.NULL) : emit.array(keys));
        return copy;
    }

    /** Where V8 would give the message of a failed read, the first read is left to fail. */
    private void requireCoercible(Instr object) {
        PatternElement first = elements.isEmpty() ? null : elements.getFirst();
        Node name = first == null || first.isRest() ? null : first.key();
        String key = name == null ? null : Literals.keyText(name);
        if (first != null && key != null && (first.initialiser() != null || isNested())) return;
        emit.when(
                emit.generic(Operation.IS_NULLISH, object),
                () -> emit.fail(Helper.THROW_NOT_DESTRUCTURABLE, object, textOrNull(key), textOrNull(sourceText())));
    }

    private Instr textOrNull(@Nullable String text) {
        return text == null ? emit.constant(Constant.NULL) : emit.text(text);
    }

    private boolean isNested() {
        Node holder = Syntax.parent(pattern);
        return !holder.is(Kind.VARIABLE_DECLARATION)
                && !holder.is(Kind.PARAMETER)
                && !holder.is(Kind.BINARY_EXPRESSION)
                && !Syntax.isLoop(holder);
    }

    /** What V8 calls the value that is taken apart; null if it describes the value instead. */
    private @Nullable String sourceText() {
        Node holder = Syntax.parent(pattern);
        if (holder.is(Kind.BINARY_EXPRESSION)) return ErrorText.of(holder.child(Role.RIGHT));
        if (Syntax.isLoop(holder)) return ".for";
        if (!holder.is(Kind.VARIABLE_DECLARATION)) return null;
        if (holder.has(Role.INITIALIZER)) return ErrorText.of(holder.child(Role.INITIALIZER));
        return holder.role() == Role.VARIABLE_DECLARATION ? ".catch" : ".for";
    }

    private Instr iteratorMethod(Instr iterable) {
        Node holder = Syntax.parent(pattern);
        Node source = holder.optional(Role.INITIALIZER);
        boolean named =
                holder.is(Kind.VARIABLE_DECLARATION) && (source == null || !Syntax.isAccess(Syntax.unwrap(source)));
        if (!named) return emit.call(Helper.ITERATOR_METHOD, iterable);
        String text = source == null ? sourceText() : ErrorText.ofIterable(source);
        return emit.call(Helper.ITERATOR_METHOD_OF, iterable, textOrNull(text));
    }

    private void fromIterable(Instr iterable) {
        Iteration iteration = new Iteration(emit, iterable, iteratorMethod(iterable));
        if (elements.stream().allMatch(this::isQuiet)) {
            takeElements(iteration, null);
            iteration.closeUndisturbed();
            return;
        }
        // Code that runs between the steps may lengthen an array whose end has already been seen.
        int done = emit.newLocal(emit.bool(false));
        Runnable close = () -> emit.unless(emit.load(done), () -> iteration.close(() -> emit.number(elements.size())));
        body.jumps.withCleanup(() -> takeElements(iteration, done), close, iteration::closeAfterThrow);
        close.run();
    }

    /** Whether giving the element its value can neither throw nor run code. */
    private boolean isQuiet(PatternElement element) {
        Node target = element.target();
        if (target == null) return true;
        Node initialiser = element.initialiser();
        if (!target.is(Kind.IDENTIFIER) || (initialiser != null && Literals.value(initialiser) == null)) return false;
        Reference reference = body.bindings.reference(target);
        if (reference == null || reference.variable().is(Variable.Sort.MEMBER)) return false;
        if (!body.bindings.withObjects(target).isEmpty()) return false;
        return declares || reference.isPlainlyAssignable();
    }

    /** @param done a local that tells if the end has been seen, when that needs remembering */
    private void takeElements(Iteration iteration, @Nullable Integer done) {
        for (int i = 0; i < elements.size(); i++) {
            int index = i;
            PatternElement element = elements.get(i);
            if (element.target() == null) step(done, exhausted -> skip(iteration, index, exhausted));
            else if (element.isRest()) give(element, () -> rest(iteration, index, done));
            else
                give(
                        element,
                        () -> step(done, exhausted -> iteration.next(() -> emit.number(index), at -> {}, exhausted)));
        }
    }

    private Instr skip(Iteration iteration, int index, Block exhausted) {
        iteration.skip(index, exhausted);
        return emit.undefined();
    }

    private Instr rest(Iteration iteration, int index, @Nullable Integer done) {
        if (done == null) return iteration.rest(index);
        Instr rest = emit.choose(emit.load(done), () -> emit.array(List.of()), () -> iteration.rest(index));
        emit.store(done, emit.bool(true));
        return rest;
    }

    private Instr step(@Nullable Integer done, Function<Block, Instr> take) {
        Block exhausted = emit.newBlock();
        Block join = emit.newJoin();
        if (done != null) emit.jumpIf(emit.load(done), true, exhausted);
        emit.jump(join, take.apply(exhausted));
        emit.start(exhausted);
        if (done != null) emit.store(done, emit.bool(true));
        return emit.join(join, emit.undefined());
    }
}
