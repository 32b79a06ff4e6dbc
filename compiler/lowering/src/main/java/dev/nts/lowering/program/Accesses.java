package dev.nts.lowering.program;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.Target;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lowers property accesses, and the optional chains that they and calls form. */
final class Accesses {
    /** A function and what it is to be called on. */
    record Callee(Instr function, Instr receiver) {}

    private final ProgramBody body;
    private final Emitter emit;

    Accesses(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
    }

    /** The value of an access or call that no optional chain goes on from. */
    Instr chain(Node node) {
        return endOfChain(node, Constant.UNDEFINED, absent -> link(node, absent));
    }

    /** @param rest lowers the chain, given where to jump when it is cut short */
    private Instr endOfChain(Node node, Constant whenAbsent, Function<@Nullable Block, Instr> rest) {
        if (!node.has(Flag.OPTIONAL_CHAIN)) return rest.apply(null);
        Block absent = emit.newBlock();
        Block join = emit.newJoin();
        emit.jump(join, rest.apply(absent));
        emit.start(absent);
        return emit.join(join, emit.constant(whenAbsent));
    }

    private Instr link(Node node, @Nullable Block absent) {
        int outer = body.moveTo(node);
        Instr value = ForeignCalls.lower(body, node);
        if (value == null) value = body.modules.lowerIfKnown(node);
        if (value == null) {
            value = node.is(Kind.CALL_EXPRESSION)
                    ? body.calls.call(node, absent)
                    : JavaLinks.read(body, node, () -> read(node, absent).function());
        }
        emit.moveTo(outer);
        return value;
    }

    /** Jumps away if the node is written with {@code ?.} and the value before that is nullish. */
    void cutShort(Node node, Instr value, @Nullable Block absent) {
        if (absent != null && node.has(Flag.QUESTION_DOT))
            emit.jumpIf(emit.generic(Operation.IS_NULLISH, value), true, absent);
    }

    private static boolean continuesChain(Node operand) {
        return operand.is(Kind.NON_NULL_EXPRESSION)
                ? continuesChain(operand.child(Role.EXPRESSION))
                : operand.has(Flag.OPTIONAL_CHAIN);
    }

    private Instr operand(Node operand, @Nullable Block absent) {
        return absent != null && continuesChain(operand) ? link(Syntax.unwrap(operand), absent) : body.value(operand);
    }

    private Instr object(Node access, @Nullable Block absent) {
        Node operand = access.child(Role.EXPRESSION);
        Instr object = operand.is(Kind.SUPER_KEYWORD) ? body.names.read(operand) : operand(operand, absent);
        cutShort(access, object, absent);
        return object;
    }

    /** The property's value, with the object that it was read from. */
    private Callee read(Node access, @Nullable Block absent) {
        Constant constant = body.bindings.constant(access);
        if (constant != null) return new Callee(emit.constant(constant), emit.undefined());
        Reference export = body.bindings.reference(access);
        if (export != null) {
            Reference namespace = body.bindings.reference(access.child(Role.EXPRESSION));
            return new Callee(
                    body.variables.load(export), namespace == null ? emit.undefined() : body.variables.load(namespace));
        }
        Instr argument = Parameters.readArguments(body, access);
        if (argument != null) return new Callee(argument, emit.undefined());
        Instr object = object(access, absent);
        if (readsOwnCall(access)) {
            emit.add(new Op.Refuse(
                    "the `" + Syntax.name(access) + "` of a running function is not kept, and reads as null",
                    "pass what is needed as an argument"));
        }
        return new Callee(body.modules.member(access, member(access, object)::load), object);
    }

    /** Whether a sloppy function asks itself for its {@code caller} or {@code arguments}. */
    private boolean readsOwnCall(Node access) {
        String name = Syntax.name(access);
        if (body.variables.isStrict() || !(name.equals("caller") || name.equals("arguments"))) return false;
        Node object = Syntax.unwrap(access.child(Role.EXPRESSION));
        if (object.is(Kind.PROPERTY_ACCESS_EXPRESSION)) {
            return Syntax.name(object).equals("callee")
                    && Syntax.isIdentifier(object.child(Role.EXPRESSION), Variable.ARGUMENTS);
        }
        Reference reference = body.bindings.reference(object);
        return reference != null
                && (reference.variable().is(Variable.Sort.OWN_NAME)
                        || reference.variable().declaration() == body.function.node());
    }

    Callee callee(Node expression, @Nullable Block absent) {
        Node node = Syntax.unwrap(expression);
        if (!body.bindings.withObjects(node).isEmpty()) return body.names.callee(node);
        if (!Syntax.isAccess(node)) {
            Reference reference = node.is(Kind.IDENTIFIER) ? body.bindings.reference(node) : null;
            Instr receiver = reference != null && reference.variable().is(Variable.Sort.MEMBER)
                    ? body.variables.holder(reference.variable())
                    : emit.undefined();
            return new Callee(operand(expression, absent), receiver);
        }
        int outer = body.moveTo(node);
        boolean ends = node.has(Flag.OPTIONAL_CHAIN) && (absent == null || !continuesChain(expression));
        Callee callee = ends ? parenthesisedChain(node) : read(node, absent);
        emit.moveTo(outer);
        return callee;
    }

    /** In {@code (a?.b)()} the chain ends at the parenthesis, but the receiver is kept. */
    private Callee parenthesisedChain(Node access) {
        int receiver = emit.newLocal(emit.undefined());
        Instr function = endOfChain(access, Constant.UNDEFINED, absent -> {
            Callee callee = read(access, absent);
            emit.store(receiver, callee.receiver());
            return callee.function();
        });
        return new Callee(function, emit.load(receiver));
    }

    Target target(Node access) {
        return member(access, object(access, null));
    }

    /** As V8 does, and unlike the specification, a compound assignment converts its key twice. */
    private Target member(Node access, Instr object) {
        Node name = access.optional(Role.NAME);
        if (name != null && name.is(Kind.PRIVATE_IDENTIFIER)) return new PrivateAccess(body, name).on(object);
        Instr key = key(access);
        Node operand = access.child(Role.EXPRESSION);
        if (operand.is(Kind.SUPER_KEYWORD)) return superMember(operand, key, object);
        Operation set = body.variables.isStrict() ? Operation.SET : Operation.SET_SLOPPY;
        return new Target(
                () -> emit.generic(Operation.GET, object, key), value -> emit.generic(set, object, key, value));
    }

    private Instr key(Node access) {
        if (access.is(Kind.PROPERTY_ACCESS_EXPRESSION)) return emit.text(Syntax.name(access));
        Node key = access.child(Role.ARGUMENT_EXPRESSION);
        return Syntax.isStringLiteral(key) ? emit.constant(Literals.key(key.text())) : body.value(key);
    }

    private Target superMember(Node keyword, Instr key, Instr receiver) {
        Instr home = body.variables.load(body.bindings.variable(keyword).scope().home());
        return new Target(
                () -> emit.call(Helper.GET_SUPER, home, key, receiver),
                value -> emit.call(Helper.SET_SUPER, home, key, value, receiver, emit.bool(body.variables.isStrict())));
    }

    Instr delete(Node node) {
        Node operand = Syntax.unwrap(node.child(Role.EXPRESSION));
        if (operand.is(Kind.IDENTIFIER)) return body.names.delete(operand);
        if (!Syntax.isAccess(operand)) {
            body.value(operand);
            return emit.bool(true);
        }
        if (operand.child(Role.EXPRESSION).is(Kind.SUPER_KEYWORD)) {
            key(operand);
            return emit.fail(Helper.THROW_REFERENCE_ERROR, emit.text("Unsupported reference to 'super'"));
        }
        Helper helper = body.variables.isStrict() ? Helper.DELETE_PROPERTY : Helper.DELETE_SLOPPY;
        return endOfChain(operand, Constant.TRUE, absent -> emit.call(helper, object(operand, absent), key(operand)));
    }
}
