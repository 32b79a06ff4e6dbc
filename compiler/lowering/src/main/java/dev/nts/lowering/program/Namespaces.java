package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Variables;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Merging;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.EnumValue;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Lowers TypeScript's enums, namespaces and aliases to what its own output does. */
final class Namespaces {
    private final ProgramBody body;
    private final Emitter emit;
    private final Variables variables;

    Namespaces(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
        this.variables = body.variables;
    }

    void lowerEnum(Node node) {
        if (body.bindings.reference(node) == null) return;
        Variable variable = body.bindings.variable(node);
        boolean isExported = Merging.exporter(node) != null;
        if (node.has(Flag.CONST) && !variable.isUsed() && !isExported) return;
        List<Node> members = node.list(Role.MEMBERS);
        if (variable.declaration() == node && !isExported && members.stream().allMatch(Namespaces::isPlainMember)) {
            variables.initialise(variable, constantEnum(members));
        } else {
            fill(node, object -> members.forEach(member -> addMember(object, member)));
        }
    }

    /** The keys of such members come in the same order whether or not all names are defined first. */
    private static boolean isPlainMember(Node member) {
        String name = Merging.memberName(member);
        if (Literals.isArrayIndex(name) || name.equals("__proto__")) return false;
        return member.enumValue() instanceof EnumValue.Text
                || (member.enumValue() instanceof EnumValue.Numeric(double value)
                        && value >= 0
                        && value == (int) value);
    }

    private Instr constantEnum(List<Node> members) {
        Map<Constant, Instr> values = new LinkedHashMap<>();
        for (Node member : members) values.put(Constant.of(Merging.memberName(member)), valueOf(member));
        List<Instr> operands = new ArrayList<>(List.of(emit.builtin(Names.OBJECT_PROTOTYPE)));
        operands.addAll(values.values());
        Instr object = emit.add(new Op.NewObject(List.copyOf(values.keySet())), operands);
        for (Node member : members) {
            if (isText(member)) continue;
            emit.generic(Operation.INIT_PROPERTY, object, valueOf(member), emit.text(Merging.memberName(member)));
        }
        return object;
    }

    private void addMember(Instr object, Node member) {
        body.moveTo(member);
        Instr name = emit.text(Merging.memberName(member));
        Instr value = valueOf(member);
        emit.generic(Operation.SET, object, name, value);
        if (!isText(member)) emit.generic(Operation.SET, object, value, name);
    }

    private Instr valueOf(Node member) {
        EnumValue value = member.enumValue();
        if (value != null) return emit.constant(Literals.of(value));
        return member.has(Role.INITIALIZER) ? body.value(member, Role.INITIALIZER) : emit.undefined();
    }

    /** A string member gets no reverse mapping. */
    private static boolean isText(Node member) {
        return member.enumValue() instanceof EnumValue.Text
                || member.list(Role.INITIALIZER).stream().anyMatch(Namespaces::looksLikeText);
    }

    private static boolean looksLikeText(Node expression) {
        Node node = Syntax.unwrap(expression);
        if (Syntax.isBinary(node, Operator.PLUS))
            return node.children().stream().anyMatch(Namespaces::looksLikeText);
        return Syntax.isStringLiteral(node) || node.is(Kind.TEMPLATE_EXPRESSION);
    }

    void lowerNamespace(Node node) {
        if (Merging.isInstantiated(node)) fill(node, object -> body.statements.lowerAll(Merging.statements(node)));
    }

    private void fill(Node node, Consumer<Instr> code) {
        Instr object = objectOf(node);
        Scope scope = body.bindings.scope(node);
        variables.within(scope, () -> {
            variables.initialise(scope.variable(Variable.OBJECT), object);
            code.accept(object);
        });
    }

    /** Makes the object, unless an earlier part of the declaration has. */
    private Instr objectOf(Node node) {
        Variable variable = body.bindings.variable(node);
        Supplier<Instr> fresh = () -> emit.emptyObject(emit.builtin(Names.OBJECT_PROTOTYPE));
        Instr object;
        if (Merging.exporter(node) != null) {
            Instr existing = emit.generic(Operation.GET, variables.holder(variable), emit.text(variable.name()));
            object = emit.choose(
                    emit.generic(Operation.TO_BOOLEAN, existing), () -> existing, () -> publish(variable, fresh.get()));
        } else {
            object = variable.declaration() == node ? fresh.get() : body.names.read(node);
        }
        if (variable.declaration() == node) variables.initialise(variable, object);
        return object;
    }

    /** Adds a function or class to the namespace that exports it, if one does. */
    void export(Node declaration) {
        if (Merging.exporter(declaration) == null || body.bindings.reference(declaration) == null) return;
        Variable variable = body.bindings.variable(declaration);
        publish(variable, variables.load(variable));
    }

    private Instr publish(Variable variable, Instr value) {
        emit.generic(Operation.SET, variables.holder(variable), emit.text(variable.name()), value);
        return value;
    }

    /** An exported alias of a type exports nothing, which shows only in that there is no such value. */
    void lowerAlias(Node alias) {
        if (body.bindings.reference(alias) == null) return;
        Variable variable = body.bindings.variable(alias);
        Node target = alias.child(Role.MODULE_REFERENCE);
        Instr value = target.is(Kind.EXTERNAL_MODULE_REFERENCE) ? body.modules.require(alias) : entity(target);
        if (variable.is(Variable.Sort.MEMBER))
            emit.unless(emit.is(value, Constant.UNDEFINED), () -> publish(variable, value));
        else variables.initialise(variable, value);
    }

    private Instr entity(Node name) {
        if (name.is(Kind.IDENTIFIER)) return body.value(name);
        return emit.generic(
                Operation.GET,
                entity(name.child(Role.LEFT)),
                emit.text(name.child(Role.RIGHT).text()));
    }
}
