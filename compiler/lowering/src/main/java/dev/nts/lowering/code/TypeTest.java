package dev.nts.lowering.code;

import dev.nts.ir.Block;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import org.jspecify.annotations.Nullable;

/** A comparison of {@code typeof operand} with a literal, which needs no string at run time. */
record TypeTest(Node operand, String type) {
    /** Null unless the equality has that form, one way round or the other. */
    static @Nullable TypeTest of(Node equality) {
        Node left = Syntax.skipParentheses(equality.child(Role.LEFT));
        Node right = Syntax.skipParentheses(equality.child(Role.RIGHT));
        if (left.is(Kind.TYPE_OF_EXPRESSION) && Syntax.isStringLiteral(right)) {
            return new TypeTest(left.child(Role.EXPRESSION), right.text());
        }
        if (right.is(Kind.TYPE_OF_EXPRESSION) && Syntax.isStringLiteral(left)) {
            return new TypeTest(right.child(Role.EXPRESSION), left.text());
        }
        return null;
    }

    static void branch(Emitter emit, Instr value, String type, Block matches, Block differs) {
        switch (type) {
            case "number" -> emit.branch(emit.generic(Operation.IS_NUMBER, value), matches, differs);
            case "string" -> emit.branch(emit.generic(Operation.IS_STRING, value), matches, differs);
            case "boolean" -> emit.branch(emit.generic(Operation.IS_BOOLEAN, value), matches, differs);
            case "symbol" -> emit.branch(emit.generic(Operation.IS_SYMBOL, value), matches, differs);
            case "bigint" -> emit.branch(emit.generic(Operation.IS_BIG_INT, value), matches, differs);
            case "function" -> emit.branch(emit.generic(Operation.IS_CALLABLE, value), matches, differs);
            case "undefined" -> emit.branch(emit.is(value, Constant.UNDEFINED), matches, differs);
            case "object" -> {
                emit.jumpIf(emit.is(value, Constant.NULL), true, matches);
                emit.jumpIf(emit.generic(Operation.IS_OBJECT, value), false, differs);
                emit.branch(emit.generic(Operation.IS_CALLABLE, value), differs, matches);
            }
            default -> emit.jump(differs);
        }
    }
}
