package dev.nts.lowering.library;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;

/**
 * A function, struct, variable or type alias at the top level of a file.
 *
 * @param name what the IR calls it; see {@link Names}
 */
record Declaration(LibraryFile file, Node node, String name) {
    boolean is(Kind kind) {
        return node.is(kind);
    }

    boolean isConstant() {
        return is(Kind.VARIABLE_DECLARATION) && Syntax.parent(node).has(Flag.CONST);
    }

    /** Whether a declaration file has it: then it is an intrinsic or a form, and has no body. */
    boolean isAmbient() {
        return node.has(Flag.AMBIENT);
    }
}
