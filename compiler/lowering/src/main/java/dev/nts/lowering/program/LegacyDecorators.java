package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.scope.ClassFacts;
import dev.nts.lowering.syntax.LegacyDecoration;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Applies the decorators of {@code experimentalDecorators} to a finished class, as TypeScript's own output does. */
final class LegacyDecorators {
    private final ProgramBody body;
    private final Emitter emit;
    private final ClassFacts facts;
    private final Map<Node, Instr> keys = new IdentityHashMap<>();

    LegacyDecorators(ProgramBody body, ClassFacts facts) {
        this.body = body;
        this.emit = body.emit;
        this.facts = facts;
    }

    /** A computed key is evaluated once, with its member. */
    void noteKey(Node member, Instr key) {
        keys.put(member, key);
    }

    /** Gives the class that the decorators leave. Until then its name means the class as it was written. */
    Instr apply(Instr constructor) {
        if (facts.legacyDecorations().isEmpty()) return constructor;
        body.variables.initialise(body.bindings.variable(facts.node()), constructor);
        for (LegacyDecoration decoration : facts.legacyDecorations()) {
            body.moveTo(decoration.target());
            Instr decorators = decorators(decoration);
            if (decoration.isOfClass()) {
                Instr result = emit.call(Helper.DECORATE_LEGACY_CLASS, decorators, constructor);
                body.variables.initialiseIfUsed(facts.binding(), () -> result);
                return result;
            }
            applyToMember(decoration.target(), decorators, constructor);
        }
        return constructor;
    }

    private void applyToMember(Node member, Instr decorators, Instr constructor) {
        Instr home = member.has(Flag.STATIC)
                ? constructor
                : emit.generic(Operation.GET, constructor, emit.text("prototype"));
        Instr noted = keys.get(member);
        Instr key = noted != null ? noted : body.key(member.child(Role.NAME));
        boolean isField = member.is(Kind.PROPERTY_DECLARATION) && !member.has(Flag.ACCESSOR);
        emit.call(Helper.DECORATE_LEGACY_MEMBER, decorators, home, key, emit.bool(isField));
    }

    private Instr decorators(LegacyDecoration decoration) {
        List<Instr> all = new ArrayList<>();
        for (Node decorator : decoration.target().list(Role.DECORATORS))
            all.add(body.value(decorator, Role.EXPRESSION));
        for (int i = 0; i < decoration.parameters().size(); i++) {
            for (Node decorator : decoration.parameters().get(i).list(Role.DECORATORS)) {
                all.add(emit.call(Helper.PARAMETER_DECORATOR, emit.number(i), body.value(decorator, Role.EXPRESSION)));
            }
        }
        for (Node entry : decoration.target().list(Role.METADATA)) {
            all.add(emit.call(
                    Helper.METADATA_DECORATOR, emit.text(Syntax.name(entry)), body.value(entry, Role.INITIALIZER)));
        }
        return emit.array(all);
    }
}
