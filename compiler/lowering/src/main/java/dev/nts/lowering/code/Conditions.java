package dev.nts.lowering.code;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.List;

/** Lowers conditions to control flow, so that each test is a branch from which types can be learnt. */
public final class Conditions {
    private final Body body;
    private final Emitter emit;

    Conditions(Body body) {
        this.body = body;
        this.emit = body.emit;
    }

    /** Jumps if the condition's truth is this outcome, and otherwise goes on. */
    public void jumpIf(Node condition, boolean outcome, Block target) {
        Block next = emit.newBlock();
        branch(condition, outcome ? target : next, outcome ? next : target);
        emit.start(next);
    }

    private void branch(Node condition, Block whenTrue, Block whenFalse) {
        Node node = Syntax.skipParentheses(condition);
        if (node.is(Kind.TRUE_KEYWORD) || node.is(Kind.FALSE_KEYWORD)) {
            emit.jump(node.is(Kind.TRUE_KEYWORD) ? whenTrue : whenFalse);
        } else if (isNegation(node)) {
            branch(node.child(Role.OPERAND), whenFalse, whenTrue);
        } else if (Syntax.isBinary(node, Operator.AND) || Syntax.isBinary(node, Operator.OR)) {
            branchOnChain(node, whenTrue, whenFalse);
        } else if (Syntax.isBinary(node, Operator.COALESCE)) {
            branchOnCoalescing(node, whenTrue, whenFalse);
        } else if (node.is(Kind.CONDITIONAL_EXPRESSION)) {
            Block otherwise = emit.newBlock();
            jumpIf(node.child(Role.CONDITION), false, otherwise);
            branch(node.child(Role.WHEN_TRUE), whenTrue, whenFalse);
            emit.start(otherwise);
            branch(node.child(Role.WHEN_FALSE), whenTrue, whenFalse);
        } else if (isEquality(node)) {
            boolean negated = isInequality(node);
            branchOnEquality(node, negated ? whenFalse : whenTrue, negated ? whenTrue : whenFalse);
        } else {
            Instr value = body.value(node);
            emit.branch(isBoolean(node) ? value : truthy(value), whenTrue, whenFalse);
        }
    }

    private void branchOnChain(Node chain, Block whenTrue, Block whenFalse) {
        boolean decisive = chain.operator() == Operator.OR;
        List<Node> operands = Syntax.chainOperands(chain);
        for (Node operand : operands.subList(0, operands.size() - 1)) {
            jumpIf(operand, decisive, decisive ? whenTrue : whenFalse);
        }
        branch(operands.getLast(), whenTrue, whenFalse);
    }

    private void branchOnCoalescing(Node node, Block whenTrue, Block whenFalse) {
        Instr left = body.value(node, Role.LEFT);
        emit.unless(emit.generic(Operation.IS_NULLISH, left), () -> emit.branch(truthy(left), whenTrue, whenFalse));
        branch(node.child(Role.RIGHT), whenTrue, whenFalse);
    }

    private void branchOnEquality(Node node, Block equal, Block different) {
        TypeTest test = TypeTest.of(node);
        if (test == null) emit.branch(equality(node), equal, different);
        else TypeTest.branch(emit, body.typeofOperand(test.operand()), test.type(), equal, different);
    }

    /** The value of a negation or of any of the four equality operators. */
    Instr test(Node node) {
        if (isEquality(node) && TypeTest.of(node) == null) {
            Instr equal = equality(node);
            return isInequality(node) ? emit.add(new Op.Not(), equal) : equal;
        }
        Block otherwise = emit.newBlock();
        Block join = emit.newJoin();
        jumpIf(node, false, otherwise);
        emit.jump(join, emit.bool(true));
        emit.start(otherwise);
        return emit.join(join, emit.bool(false));
    }

    private Instr equality(Node node) {
        Node left = node.child(Role.LEFT);
        Node right = node.child(Role.RIGHT);
        boolean loose = node.operator() == Operator.LOOSE_EQUAL || node.operator() == Operator.LOOSE_NOT_EQUAL;
        int outer = body.moveTo(node);
        Instr result;
        if (loose && isNullish(right)) result = emit.generic(Operation.IS_NULLISH, body.value(left));
        else if (loose && isNullish(left)) result = emit.generic(Operation.IS_NULLISH, body.value(right));
        else
            result = emit.generic(
                    loose ? Operation.LOOSE_EQUALS : Operation.STRICT_EQUALS, body.value(left), body.value(right));
        emit.moveTo(outer);
        return result;
    }

    private boolean isNullish(Node node) {
        return node.is(Kind.NULL_KEYWORD)
                || (body.isFreeName(node, "undefined")
                        && body.bindings.withObjects(node).isEmpty())
                || (node.is(Kind.VOID_EXPRESSION) && node.child(Role.EXPRESSION).is(Kind.NUMERIC_LITERAL));
    }

    /** The value of a chain of {@code &&}, {@code ||} or {@code ??}. */
    Instr logical(Node chain) {
        Operator operator = chain.operator();
        Block join = emit.newJoin();
        List<Node> operands = Syntax.chainOperands(chain);
        for (Node operand : operands.subList(0, operands.size() - 1)) {
            if (operator != Operator.COALESCE && isBoolean(operand)) {
                Block undecided = emit.newBlock();
                jumpIf(operand, operator == Operator.AND, undecided);
                emit.jump(join, emit.bool(operator == Operator.OR));
                emit.start(undecided);
            } else {
                shortCircuit(operator, body.value(operand), join);
            }
        }
        return emit.join(join, body.value(operands.getLast()));
    }

    /** Jumps to the join with the left operand if that decides the operator's result. */
    void shortCircuit(Operator operator, Instr left, Block join) {
        Runnable decided = () -> emit.jump(join, left);
        switch (operator) {
            case AND -> emit.unless(truthy(left), decided);
            case OR -> emit.when(truthy(left), decided);
            default -> emit.unless(emit.generic(Operation.IS_NULLISH, left), decided);
        }
    }

    Instr conditional(Node node) {
        Block otherwise = emit.newBlock();
        Block join = emit.newJoin();
        jumpIf(node.child(Role.CONDITION), false, otherwise);
        emit.jump(join, body.value(node, Role.WHEN_TRUE));
        emit.start(otherwise);
        return emit.join(join, body.value(node, Role.WHEN_FALSE));
    }

    private Instr truthy(Instr value) {
        return emit.generic(Operation.TO_BOOLEAN, value);
    }

    private static boolean isNegation(Node node) {
        return node.is(Kind.PREFIX_UNARY_EXPRESSION) && node.operator() == Operator.NOT;
    }

    private static boolean isEquality(Node node) {
        return Syntax.isBinary(node, Operator.STRICT_EQUAL)
                || Syntax.isBinary(node, Operator.LOOSE_EQUAL)
                || isInequality(node);
    }

    private static boolean isInequality(Node node) {
        return Syntax.isBinary(node, Operator.STRICT_NOT_EQUAL) || Syntax.isBinary(node, Operator.LOOSE_NOT_EQUAL);
    }

    /** Whether the syntax alone shows that the value is a boolean. */
    private static boolean isBoolean(Node expression) {
        Node node = Syntax.skipParentheses(expression);
        if (!node.is(Kind.BINARY_EXPRESSION)) return isNegation(node);
        return switch (node.operator()) {
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, IN, INSTANCEOF -> true;
            case AND, OR -> Syntax.chainOperands(node).stream().allMatch(Conditions::isBoolean);
            default -> isEquality(node);
        };
    }
}
