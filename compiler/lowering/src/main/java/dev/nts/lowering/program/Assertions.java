package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;

/** Node reads the source file to quote a failed {@code assert(x)}. A compiled call brings its own text. */
final class Assertions {
    private static final String QUOTE = Names.hostExport(Names.HOST + "assert/values.ts", "quoteNextFailure");

    private Assertions() {}

    /** Call this between evaluating the arguments and making the call. */
    static void quoteIfFailing(ProgramBody body, Node call, List<Instr> arguments) {
        if (arguments.isEmpty() || !body.program.linked.missing().isAssertOk(call.child(Role.EXPRESSION))) return;
        String text = quotation(body.program.sources.textOf(body.function.module()), call);
        if (text.isEmpty()) return;
        Emitter emit = body.emit;
        emit.unless(
                emit.generic(Operation.TO_BOOLEAN, arguments.getFirst()),
                () -> body.invoke(
                        "assert", emit.add(new Op.CallDirect(QUOTE)), emit.undefined(), List.of(emit.text(text))));
    }

    /** The call's first line; or nothing, where Node would cut or escape it in some other way. */
    private static String quotation(String source, Node call) {
        String line =
                source.substring(call.start(), call.end()).lines().findFirst().orElse("");
        Node callee = call.child(Role.EXPRESSION);
        boolean isPlain = isPath(callee)
                && callee.end() < call.start() + line.length()
                && !(line.contains(";") && holdsStatements(call))
                && line.chars().allMatch(unit -> unit >= ' ' || unit == '\t');
        return isPlain ? line : "";
    }

    private static boolean holdsStatements(Node node) {
        return node.is(Kind.BLOCK) || node.children().stream().anyMatch(Assertions::holdsStatements);
    }

    private static boolean isPath(Node node) {
        return Syntax.isAccess(node) ? isPath(node.child(Role.EXPRESSION)) : node.is(Kind.IDENTIFIER);
    }
}
