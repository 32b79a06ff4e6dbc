package dev.nts.lowering.program;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Type;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The forms that only the stubs of C bindings have. The compiler writes those, so the types of these operands are
 * trusted.
 *
 * <ul>
 *   <li>{@code $host.name} is an export of runtime/host/c/link.ts.
 *   <li>{@code $library.name(…)} calls a function of the library.
 *   <li>{@code $kernel.name("result:parameters", …)} calls a foreign kernel function, with a letter for each type.
 *   <li>{@code $foreign.name(…)} does too, and that one may call back.
 *   <li>{@code $refuse(cause, help)} fails the build if it is reached.
 * </ul>
 */
final class ForeignCalls {
    private static final String PATH = Names.HOST + "c/link.ts";

    private ForeignCalls() {}

    private static boolean areStubs(SourceModule module) {
        return module.path().startsWith(Snapshot.C_STUBS);
    }

    /** Comes before the first module, which may print. */
    static void start(ProgramBody body) {
        if (body.program.linked.modules().stream()
                .anyMatch(each -> areStubs(each.facts().source()))) body.emit.add(new Op.CallDirect("startCallingC"));
    }

    /** A callback's entry has no caller but its generic entry, so it is inlined there. */
    static Header adjust(SourceModule module, Header header) {
        return areStubs(module) && header.displayName().endsWith("_enter") ? header.with(Header.Trait.INLINE) : header;
    }

    /** Null for anything but one of the forms. */
    static @Nullable Instr lower(ProgramBody body, Node node) {
        if (!areStubs(body.function.module().source())) return null;
        Node subject = node.child(Role.EXPRESSION);
        if (Syntax.isIdentifier(subject, "$host"))
            return body.emit.add(new Op.CallDirect(Names.hostExport(PATH, Syntax.name(node))));
        List<Node> arguments = node.list(Role.ARGUMENTS);
        if (Syntax.isIdentifier(subject, "$refuse"))
            return body.refuse(arguments.getFirst().text(), arguments.getLast().text());
        if (!node.is(Kind.CALL_EXPRESSION) || !subject.is(Kind.PROPERTY_ACCESS_EXPRESSION)) return null;
        Node owner = subject.child(Role.EXPRESSION);
        String name = Syntax.name(subject);
        return switch (owner.is(Kind.IDENTIFIER) ? owner.text() : "") {
            case "$host" -> body.invoke(name, body.value(subject), body.emit.undefined(), body.values(arguments));
            case "$library" -> body.emit.add(new Op.CallDirect(name), body.values(arguments));
            case "$kernel" -> kernel(body, name, arguments, KernelFunction.Effect.WRITES);
            case "$foreign" -> kernel(body, name, arguments, KernelFunction.Effect.CALLS);
            default -> null;
        };
    }

    private static Instr kernel(ProgramBody body, String name, List<Node> arguments, KernelFunction.Effect effect) {
        String signature = arguments.getFirst().text();
        List<Type> parameters =
                signature.chars().skip(2).mapToObj(ForeignCalls::typeOf).toList();
        Type result = typeOf(signature.charAt(0));
        var function = new KernelFunction(KernelFunction.FOREIGN + name, parameters, result, effect);
        Instr value = body.emit.add(new Op.CallKernel(function), body.values(arguments.subList(1, arguments.size())));
        return result.kind() == Type.Kind.VOID ? body.emit.undefined() : value;
    }

    private static Type typeOf(int letter) {
        return Type.of(
                switch (letter) {
                    case 'a' -> Type.Kind.ANY;
                    case 'b' -> Type.Kind.BOOLEAN;
                    case 'd' -> Type.Kind.NUMBER;
                    case 'i' -> Type.Kind.I32;
                    case 'l' -> Type.Kind.I53;
                    case 'v' -> Type.Kind.VOID;
                    case 'w' -> Type.Kind.WORD;
                    default -> throw new IllegalArgumentException("no type has the letter " + (char) letter);
                });
    }
}
