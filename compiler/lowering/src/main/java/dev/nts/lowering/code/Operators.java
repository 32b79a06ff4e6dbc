package dev.nts.lowering.code;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.Objects;

/** Lowers literals of primitives, templates, operators and assignments. */
public final class Operators {
    private final Body body;
    private final Emitter emit;

    Operators(Body body) {
        this.body = body;
        this.emit = body.emit;
    }

    public Instr lower(Node node) {
        Constant literal = Literals.value(node);
        if (literal != null) return emit.constant(literal);
        if (Syntax.isWrapper(node)) return body.value(node, Role.EXPRESSION);
        return switch (node.kind()) {
            case BINARY_EXPRESSION -> binary(node);
            case PREFIX_UNARY_EXPRESSION, POSTFIX_UNARY_EXPRESSION -> unary(node);
            case CONDITIONAL_EXPRESSION -> body.conditions.conditional(node);
            case TEMPLATE_EXPRESSION -> template(node);
            case TYPE_OF_EXPRESSION -> emit.generic(Operation.TYPE_OF, body.typeofOperand(node.child(Role.EXPRESSION)));
            case VOID_EXPRESSION -> {
                body.value(node, Role.EXPRESSION);
                yield emit.undefined();
            }
            case FUNCTION_EXPRESSION, ARROW_FUNCTION -> body.closure(node);
            default -> throw body.error(node, "this " + Syntax.describe(node) + " is not allowed here", "");
        };
    }

    private Instr template(Node node) {
        String head = node.child(Role.HEAD).text();
        Instr text = head.isEmpty() ? null : emit.text(head);
        for (Node span : node.list(Role.TEMPLATE_SPANS)) {
            Instr part = emit.generic(Operation.TO_TEXT, body.value(span, Role.EXPRESSION));
            text = text == null ? part : emit.generic(Operation.ADD, text, part);
            String literal = span.child(Role.LITERAL).text();
            if (!literal.isEmpty()) text = emit.generic(Operation.ADD, text, emit.text(literal));
        }
        return Objects.requireNonNull(text);
    }

    private Instr unary(Node node) {
        return switch (node.operator()) {
            case NOT -> body.conditions.test(node);
            case PLUS -> emit.generic(Operation.TO_NUMBER, body.value(node, Role.OPERAND));
            case MINUS -> emit.generic(Operation.NEGATE, body.value(node, Role.OPERAND));
            case BIT_NOT -> emit.generic(Operation.BIT_NOT, body.value(node, Role.OPERAND));
            default -> update(node);
        };
    }

    private Instr update(Node node) {
        Target target = body.target(node.child(Role.OPERAND));
        Instr before = emit.generic(Operation.TO_NUMERIC, target.load());
        Instr after =
                emit.generic(node.operator() == Operator.INCREMENT ? Operation.INCREMENT : Operation.DECREMENT, before);
        target.store(after);
        return node.is(Kind.PREFIX_UNARY_EXPRESSION) ? after : before;
    }

    private Instr binary(Node node) {
        if (node.operator().assigns()) return assignment(node);
        return switch (node.operator()) {
            case AND, OR, COALESCE -> body.conditions.logical(node);
            case STRICT_EQUAL, STRICT_NOT_EQUAL, LOOSE_EQUAL, LOOSE_NOT_EQUAL -> body.conditions.test(node);
            default -> apply(node.operator(), body.value(node, Role.LEFT), body.value(node, Role.RIGHT));
        };
    }

    private Instr apply(Operator operator, Instr left, Instr right) {
        return switch (operator) {
            case COMMA -> right;
            case IN -> emit.generic(Operation.HAS, right, left);
            default -> emit.generic(operationOf(operator), left, right);
        };
    }

    private Instr assignment(Node node) {
        Target target = body.target(node.child(Role.LEFT));
        Operator applied = node.operator().applied();
        if (applied == null) return stored(target, body.value(node, Role.RIGHT));
        if (applied != Operator.AND && applied != Operator.OR && applied != Operator.COALESCE) {
            return stored(target, apply(applied, target.load(), body.value(node, Role.RIGHT)));
        }
        Block join = emit.newJoin();
        body.conditions.shortCircuit(applied, target.load(), join);
        return emit.join(join, stored(target, body.value(node, Role.RIGHT)));
    }

    private static Instr stored(Target target, Instr value) {
        target.store(value);
        return value;
    }

    private static Operation operationOf(Operator operator) {
        return switch (operator) {
            case PLUS -> Operation.ADD;
            case MINUS -> Operation.SUBTRACT;
            case MULTIPLY -> Operation.MULTIPLY;
            case DIVIDE -> Operation.DIVIDE;
            case REMAINDER -> Operation.REMAINDER;
            case EXPONENTIATE -> Operation.EXPONENTIATE;
            case SHIFT_LEFT -> Operation.SHIFT_LEFT;
            case SHIFT_RIGHT -> Operation.SHIFT_RIGHT;
            case SHIFT_RIGHT_UNSIGNED -> Operation.SHIFT_RIGHT_UNSIGNED;
            case BIT_AND -> Operation.BIT_AND;
            case BIT_OR -> Operation.BIT_OR;
            case BIT_XOR -> Operation.BIT_XOR;
            case LESS -> Operation.LESS_THAN;
            case LESS_OR_EQUAL -> Operation.LESS_OR_EQUAL;
            case GREATER -> Operation.GREATER_THAN;
            case GREATER_OR_EQUAL -> Operation.GREATER_OR_EQUAL;
            case INSTANCEOF -> Operation.INSTANCE_OF;
            default -> throw new IllegalArgumentException(operator + " is not an operation on two values");
        };
    }
}
