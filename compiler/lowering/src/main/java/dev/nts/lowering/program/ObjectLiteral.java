package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers an object literal. Its leading plain properties are given at once, and so decide its layout. */
final class ObjectLiteral {
    /** A Java class has room for the names of about this many fields. Later keys are added one by one. */
    private static final int MOST_SLOTS = 16_000;

    private final ProgramBody body;
    private final Emitter emit;
    private final List<Node> members;
    private final @Nullable Scope scope;

    ObjectLiteral(ProgramBody body, Node literal) {
        this.body = body;
        this.emit = body.emit;
        this.members = literal.list(Role.PROPERTIES);
        this.scope = body.bindings.optionalScope(literal);
    }

    Instr lower() {
        return scope == null ? build() : body.variables.valueWithin(scope, this::build);
    }

    private Instr build() {
        boolean bare = !members.isEmpty()
                && FunctionNames.setsPrototype(members.getFirst())
                && members.getFirst().child(Role.INITIALIZER).is(Kind.NULL_KEYWORD);
        List<Instr> operands =
                new ArrayList<>(List.of(bare ? emit.constant(Constant.NULL) : emit.builtin(Names.OBJECT_PROTOTYPE)));
        Set<Constant> keys = new LinkedHashSet<>();
        int next = bare ? 1 : 0;
        for (; next < members.size(); next++) {
            String key = plainKey(members.get(next));
            if (key == null || keys.size() == MOST_SLOTS || !keys.add(Constant.of(key))) break;
            operands.add(value(members.get(next)));
        }
        Instr object = emit.add(new Op.NewObject(List.copyOf(keys)), operands);
        if (scope != null) body.variables.initialiseIfUsed(scope.variable(Variable.OBJECT), () -> object);
        if (!members.isEmpty() && members.getFirst().is(Kind.SPREAD_ASSIGNMENT)) next = addLeadingSpread(object);
        for (Node member : members.subList(next, members.size())) add(object, member);
        return object;
    }

    /** Adds the spread and its {@link SpreadStretch}, and gives the index of the next member. */
    private int addLeadingSpread(Instr object) {
        add(object, members.getFirst());
        List<Node> stretch = SpreadStretch.of(members.subList(1, members.size()));
        Set<Node> replaced = SpreadStretch.replacedAmong(members);
        List<Node> accessors = new ArrayList<>();
        for (Node member : stretch) {
            if (replaced.contains(member)) value(member);
            else if (SpreadStretch.isAccessor(member)) accessors.add(member);
            else add(object, member);
        }
        accessors.forEach(accessor -> add(object, accessor));
        return 1 + stretch.size();
    }

    private static @Nullable String plainKey(Node member) {
        boolean isData = member.is(Kind.PROPERTY_ASSIGNMENT)
                || member.is(Kind.SHORTHAND_PROPERTY_ASSIGNMENT)
                || member.is(Kind.METHOD_DECLARATION);
        String key = isData && !FunctionNames.setsPrototype(member) ? Literals.keyText(member.child(Role.NAME)) : null;
        return key == null || Literals.isArrayIndex(key) ? null : key;
    }

    private Instr value(Node member) {
        if (member.has(Role.OBJECT_ASSIGNMENT_INITIALIZER))
            throw body.error(member, "only a pattern can have a default", "use `:`");
        if (Syntax.isMethod(member)) return body.closure(member);
        return body.value(member, member.is(Kind.PROPERTY_ASSIGNMENT) ? Role.INITIALIZER : Role.NAME);
    }

    private void add(Instr object, Node member) {
        if (member.is(Kind.SPREAD_ASSIGNMENT)) {
            emit.generic(
                    Operation.COPY_PROPERTIES,
                    object,
                    body.value(member, Role.EXPRESSION),
                    emit.constant(Constant.NULL));
        } else if (FunctionNames.setsPrototype(member)) {
            setPrototype(object, value(member));
        } else {
            define(object, member, body.key(member.child(Role.NAME)));
        }
    }

    private void setPrototype(Instr object, Instr prototype) {
        Runnable set = () -> emit.generic(Operation.TRY_SET_PROTOTYPE_OF, object, prototype);
        emit.either(
                emit.generic(Operation.IS_OBJECT, prototype),
                set,
                () -> emit.when(emit.is(prototype, Constant.NULL), set));
    }

    private void define(Instr object, Node member, Instr key) {
        Instr value;
        if (key.constant() != null) value = value(member);
        else if (Syntax.isMethod(member)) value = body.namedClosure(member, key);
        else value = body.namedValue(member.child(Role.INITIALIZER), key);
        switch (member.kind()) {
            case GET_ACCESSOR -> emit.generic(Operation.INIT_GETTER, object, key, value, emit.bool(true));
            case SET_ACCESSOR -> emit.generic(Operation.INIT_SETTER, object, key, value, emit.bool(true));
            default -> emit.generic(Operation.INIT_PROPERTY, object, key, value);
        }
    }
}
