package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.Variables;
import dev.nts.lowering.scope.ClassFacts;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers the evaluation of a class declaration or expression. */
final class ClassDefinition {
    private final ProgramBody body;
    private final Emitter emit;
    private final Variables variables;
    private final ClassFacts facts;
    private final Decorators decorators;
    private final LegacyDecorators legacyDecorators;

    ClassDefinition(ProgramBody body, Node node) {
        this.body = body;
        this.emit = body.emit;
        this.variables = body.variables;
        this.facts = body.bindings.classFacts(node);
        this.decorators = new Decorators(body, facts);
        this.legacyDecorators = new LegacyDecorators(body, facts);
    }

    /** @param name the computed key that names an anonymous class */
    Instr evaluate(@Nullable Instr name) {
        decorators.evaluateOwn();
        return variables.valueWithin(facts.scope(), () -> {
            makeSymbols();
            Node heritage = Syntax.heritage(facts.node());
            Instr parent = heritage == null ? null : body.value(heritage);
            Instr prototype = emit.emptyObject(
                    parent == null
                            ? emit.builtin(Names.OBJECT_PROTOTYPE)
                            : emit.call(Helper.INHERITED_PROTOTYPE, parent));
            Instr constructor = makeConstructor(prototype, parent);
            if (name != null) emit.generic(Operation.SET_FUNCTION_NAME, constructor, name, emit.text(""));
            for (Node member : facts.members()) {
                if (member.has(Role.NAME)) define(member, ClassFacts.isStatic(member) ? constructor : prototype);
            }
            return finish(constructor);
        });
    }

    private void makeSymbols() {
        facts.symbols().forEach((variable, description) -> {
            if (variable.constant() != null) return;
            variables.initialise(variable, emit.generic(Operation.NEW_SYMBOL, emit.text(description), emit.bool(true)));
        });
    }

    private Instr makeConstructor(Instr prototype, @Nullable Instr parent) {
        Instr constructor = body.closure(facts.constructor());
        Instr inherited = parent == null
                ? emit.builtin(Names.FUNCTION_PROTOTYPE)
                : emit.call(Helper.INHERITED_CONSTRUCTOR, parent);
        emit.generic(Operation.LINK_CLASS, constructor, prototype, inherited);
        variables.initialiseIfUsed(facts.internal(ClassFacts.PROTOTYPE), () -> prototype);
        variables.initialiseIfUsed(facts.internal(ClassFacts.CONSTRUCTOR), () -> constructor);
        variables.initialiseIfUsed(facts.internal(ClassFacts.STATIC_OWNER), () -> constructor);
        if (!facts.initialisesInline())
            variables.initialise(facts.internal(ClassFacts.INITIALISER), fieldInitialiser());
        return constructor;
    }

    private Instr fieldInitialiser() {
        FunctionFacts function = facts.instanceScope().owner();
        Header header = Header.generated(
                function.name(),
                function.isSingleton() ? Set.of(Header.Trait.SINGLETON) : Set.of(),
                emit.header().origin());
        body.program.add(function, header, inner -> {
            new Fields(inner, facts).initialiseInstance(inner.emit.implicit(Op.Input.RECEIVER));
            inner.emit.returnValue(inner.emit.undefined());
        });
        return body.newClosure(function);
    }

    private void define(Node member, Instr home) {
        int outer = body.moveTo(member);
        Instr memberDecorators = decorators.evaluate(member);
        Instr key = key(member);
        legacyDecorators.noteKey(member, key);
        if (Syntax.isMethod(member)) {
            install(
                    member,
                    member.kind(),
                    home,
                    key,
                    key.constant() == null ? body.namedClosure(member, key) : body.closure(member));
        } else {
            prepareField(member, home, key);
        }
        if (memberDecorators != null) decorators.note(member, memberDecorators, home, key);
        emit.moveTo(outer);
    }

    private Instr key(Node member) {
        Instr key = body.key(member.child(Role.NAME));
        boolean mayBePrototype =
                key.constant() == null || Constant.of("prototype").equals(key.constant());
        if (ClassFacts.isStatic(member) && mayBePrototype) emit.call(Helper.REQUIRE_STATIC_KEY, key);
        return key;
    }

    private void prepareField(Node field, Instr home, Instr key) {
        Variable computed = facts.slot(field, ClassFacts.Slot.COMPUTED_KEY);
        if (computed != null) variables.initialise(computed, key);
        Variable storage = facts.slot(field, ClassFacts.Slot.STORAGE);
        if (storage == null) return;
        install(field, Kind.GET_ACCESSOR, home, key, emit.call(Helper.STORAGE_GETTER, variables.load(storage), key));
        install(field, Kind.SET_ACCESSOR, home, key, emit.call(Helper.STORAGE_SETTER, variables.load(storage), key));
    }

    private void install(Node member, Kind kind, Instr home, Instr key, Instr function) {
        if (ClassFacts.isPrivate(member)) {
            variables.initialise(
                    body.bindings.privateName(member.child(Role.NAME)).holding(kind), function);
            return;
        }
        switch (kind) {
            case GET_ACCESSOR -> emit.generic(Operation.INIT_GETTER, home, key, function, emit.bool(false));
            case SET_ACCESSOR -> emit.generic(Operation.INIT_SETTER, home, key, function, emit.bool(false));
            default -> emit.generic(Operation.INIT_METHOD, home, key, function);
        }
    }

    private Instr finish(Instr constructor) {
        JavaLinks.classDefined(body, facts.node(), constructor);
        Instr result = decorators.apply(constructor);
        variables.initialiseIfUsed(facts.binding(), () -> result);
        // TypeScript leaves static fields on the undecorated class, unless some static member is private.
        boolean movesStatics = facts.members().stream()
                .anyMatch(member ->
                        ClassFacts.isStatic(member) && (ClassFacts.isPrivate(member) || member.has(Flag.ACCESSOR)));
        new Fields(body, facts).initialiseStatics(movesStatics ? result : constructor, result);
        decorators.finish();
        return legacyDecorators.apply(result);
    }
}
