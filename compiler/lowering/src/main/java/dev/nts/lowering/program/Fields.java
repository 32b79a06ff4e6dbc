package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.Variables;
import dev.nts.lowering.scope.ClassFacts;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the initialisers of a class's fields, and its static blocks. */
final class Fields {
    private final ProgramBody body;
    private final Emitter emit;
    private final Variables variables;
    private final ClassFacts facts;
    private final boolean defines;

    Fields(ProgramBody body, ClassFacts facts) {
        this.body = body;
        this.emit = body.emit;
        this.variables = body.variables;
        this.facts = facts;
        this.defines = body.bindings.options().useDefineForClassFields();
    }

    static List<Node> parameterProperties(ClassFacts facts) {
        return Syntax.parameters(facts.constructor().node()).stream()
                .filter(Syntax::isParameterProperty)
                .toList();
    }

    void initialiseInstance(Instr instance) {
        within(facts.instanceScope(), instance, () -> {
            // Never left to the library: a coarse analysis assumes that it defines no private name.
            if (facts.has(ClassFacts.BRAND)) {
                emit.generic(
                        Operation.DEFINE_PRIVATE,
                        instance,
                        variables.load(facts.internal(ClassFacts.BRAND)),
                        emit.bool(true));
            }
            for (Node parameter : defines ? parameterProperties(facts) : List.<Node>of()) {
                emit.generic(
                        Operation.CREATE_DATA_PROPERTY, instance, emit.text(Syntax.name(parameter)), emit.undefined());
            }
            runMembers(false, instance, instance);
        });
    }

    /** @param self what {@code this} means, which differs from the holder if a decorator replaced the class */
    void initialiseStatics(Instr holder, Instr self) {
        within(facts.staticScope(), self, () -> runMembers(true, holder, self));
    }

    private void within(Scope scope, Instr self, Runnable code) {
        variables.within(scope, () -> {
            variables.initialiseIfUsed(scope.variable(Variable.THIS), () -> self);
            code.run();
        });
    }

    private void runMembers(boolean statics, Instr holder, Instr self) {
        if (facts.has(ClassFacts.DECORATION)) {
            emit.call(
                    Helper.RUN_METHOD_INITIALISERS,
                    variables.load(facts.internal(ClassFacts.DECORATION)),
                    self,
                    emit.bool(statics));
        }
        for (Node member : facts.members()) {
            if (ClassFacts.isStatic(member) != statics || Syntax.isMethod(member)) continue;
            int outer = body.moveTo(member);
            if (member.is(Kind.PROPERTY_DECLARATION)) initialise(member, holder, self);
            else body.statement(member.child(Role.BODY));
            emit.moveTo(outer);
        }
    }

    private void initialise(Node field, Instr holder, Instr self) {
        Variable decorated = facts.slot(field, ClassFacts.Slot.DECORATED);
        Variable symbol = privateSymbol(field);
        if (!defines && symbol == null && decorated == null && !field.has(Role.INITIALIZER)) return;
        Instr value = initialValue(field);
        if (decorated != null) value = emit.call(Helper.RUN_FIELD_INITIALISERS, variables.load(decorated), self, value);
        if (symbol != null) emit.generic(Operation.DEFINE_PRIVATE, holder, variables.load(symbol), value);
        else emit.generic(defines ? Operation.CREATE_DATA_PROPERTY : Operation.SET, holder, key(field), value);
        if (decorated != null) emit.call(Helper.RUN_ADDED_INITIALISERS, variables.load(decorated), self);
    }

    private @Nullable Variable privateSymbol(Node field) {
        if (field.has(Flag.ACCESSOR)) return facts.slot(field, ClassFacts.Slot.STORAGE);
        return ClassFacts.isPrivate(field)
                ? body.bindings.privateName(field.child(Role.NAME)).token()
                : null;
    }

    private Instr initialValue(Node field) {
        Node initialiser = field.optional(Role.INITIALIZER);
        if (initialiser == null) return emit.undefined();
        return facts.slot(field, ClassFacts.Slot.COMPUTED_KEY) == null
                ? body.value(initialiser)
                : body.namedValue(initialiser, key(field));
    }

    private Instr key(Node field) {
        Variable computed = facts.slot(field, ClassFacts.Slot.COMPUTED_KEY);
        return computed == null ? body.key(field.child(Role.NAME)) : variables.load(computed);
    }
}
