package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.Variables;
import dev.nts.lowering.scope.ClassFacts;
import dev.nts.lowering.scope.PrivateName;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the standard decorators of one class, in the order that TypeScript's own output has. */
final class Decorators {
    /** A member whose decorators have been evaluated, and are applied once all members exist. */
    private record Pending(Node member, Instr decorators, Instr home, Instr key) {
        boolean isField() {
            return member.is(Kind.PROPERTY_DECLARATION) && !member.has(Flag.ACCESSOR);
        }
    }

    private static final Comparator<Pending> APPLICATION_ORDER =
            Comparator.comparing(Pending::isField).thenComparing(pending -> !ClassFacts.isStatic(pending.member()));

    private final ProgramBody body;
    private final Emitter emit;
    private final Variables variables;
    private final ClassFacts facts;
    private final List<Pending> members = new ArrayList<>();
    private @Nullable Instr own;

    Decorators(ProgramBody body, ClassFacts facts) {
        this.body = body;
        this.emit = body.emit;
        this.variables = body.variables;
        this.facts = facts;
    }

    void evaluateOwn() {
        own = evaluate(facts.node());
    }

    /** An array of each decorator followed by its receiver; null if there are none. */
    @Nullable
    Instr evaluate(Node decorated) {
        List<Instr> pairs = new ArrayList<>();
        for (Node decorator : facts.standardDecorators(decorated)) {
            Accesses.Callee callee = body.accesses.callee(decorator.child(Role.EXPRESSION), null);
            pairs.addAll(List.of(callee.function(), callee.receiver()));
        }
        return pairs.isEmpty() ? null : emit.array(pairs);
    }

    void note(Node member, Instr decorators, Instr home, Instr key) {
        members.add(new Pending(member, decorators, home, key));
    }

    /** Calls all the decorators, and gives the class that they leave. */
    Instr apply(Instr constructor) {
        if (!facts.has(ClassFacts.DECORATION)) return constructor;
        Instr decoration = emit.call(Helper.NEW_DECORATION, constructor);
        variables.initialise(facts.internal(ClassFacts.DECORATION), decoration);
        members.stream().sorted(APPLICATION_ORDER).forEachOrdered(pending -> applyTo(pending, decoration));
        Instr result = emit.call(Helper.DECORATE_CLASS, decoration, own == null ? emit.array(List.of()) : own);
        if (own == null) return constructor;
        variables.initialiseIfUsed(facts.internal(ClassFacts.STATIC_OWNER), () -> result);
        return result;
    }

    void finish() {
        if (own != null)
            emit.call(Helper.RUN_CLASS_INITIALISERS, variables.load(facts.internal(ClassFacts.DECORATION)));
    }

    private void applyTo(Pending pending, Instr decoration) {
        Node node = pending.member();
        int outer = body.moveTo(node);
        Instr member = emit.call(
                Helper.NEW_DECORATED_MEMBER,
                decoration,
                pending.decorators(),
                emit.text(kindOf(node)),
                pending.key(),
                emit.bool(ClassFacts.isStatic(node)));
        Variable slot = facts.slot(node, ClassFacts.Slot.DECORATED);
        if (slot != null) variables.initialise(slot, member);
        if (ClassFacts.isPrivate(node)) applyToPrivate(node, member);
        else emit.call(Helper.DECORATE_PUBLIC_MEMBER, member, pending.home());
        emit.moveTo(outer);
    }

    private void applyToPrivate(Node node, Instr member) {
        PrivateName name = body.bindings.privateName(node.child(Role.NAME));
        boolean isAutoAccessor = node.has(Flag.ACCESSOR);
        Variable function = name.isField() ? null : name.holding(isAutoAccessor ? Kind.GET_ACCESSOR : node.kind());
        Variable setter = isAutoAccessor ? name.setter() : null;
        emit.call(
                Helper.DECORATE_PRIVATE_MEMBER,
                member,
                variables.load(name.token()),
                loadIfAny(function),
                loadIfAny(setter));
        if (function != null) variables.initialise(function, emit.call(Helper.DECORATED_FUNCTION, member));
        if (setter != null) variables.initialise(setter, emit.call(Helper.DECORATED_SETTER, member));
    }

    private Instr loadIfAny(@Nullable Variable variable) {
        return variable == null ? emit.undefined() : variables.load(variable);
    }

    private static String kindOf(Node member) {
        return switch (member.kind()) {
            case METHOD_DECLARATION -> "method";
            case GET_ACCESSOR -> "getter";
            case SET_ACCESSOR -> "setter";
            default -> member.has(Flag.ACCESSOR) ? "accessor" : "field";
        };
    }
}
