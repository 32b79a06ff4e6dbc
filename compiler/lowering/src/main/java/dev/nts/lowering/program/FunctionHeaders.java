package dev.nts.lowering.program;

import dev.nts.ir.Header;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.ClassFacts;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Makes the headers of a program's functions. */
final class FunctionHeaders {
    private FunctionHeaders() {}

    static Header of(FunctionFacts function, ProgramLowering program) {
        Node node = function.node();
        ClassFacts constructed = function.constructedClass();
        List<Node> parameters = Syntax.parameters(node);
        long length = parameters.stream()
                .takeWhile(parameter -> !parameter.has(Flag.REST) && !parameter.has(Role.INITIALIZER))
                .count();
        return new Header(
                function.name(),
                FunctionNames.of(constructed == null ? node : constructed.node()),
                (int) length,
                constructed == null ? kindOf(node) : Header.Kind.CLASS,
                traits(function),
                Parameters.usesArguments(function)
                        ? List.of()
                        : parameters.stream()
                                .filter(parameter -> !parameter.has(Flag.REST))
                                .map(FunctionHeaders::guess)
                                .toList(),
                Type.ANY,
                constructed == null ? "" : parentConstructor(constructed, program.bindings),
                Emitter.origin(function.module().source().source(), node.start()),
                program.sources.of(function));
    }

    private static Set<Header.Trait> traits(FunctionFacts function) {
        Set<Header.Trait> traits = EnumSet.noneOf(Header.Trait.class);
        if (function.isSingleton()) traits.add(Header.Trait.SINGLETON);
        if (!function.scope().isStrict() && kindOf(function.node()) == Header.Kind.ORDINARY)
            traits.add(Header.Trait.SLOPPY);
        if (kindOf(function.node()) == Header.Kind.ORDINARY
                && !uses(function, Variable.THIS)
                && !uses(function, Variable.NEW_TARGET)) traits.add(Header.Trait.IGNORES_NEW);
        return traits;
    }

    private static boolean uses(FunctionFacts function, String implicit) {
        Variable variable = function.scope().own(implicit);
        return variable != null && variable.isUsed();
    }

    private static Header.Kind kindOf(Node node) {
        if (node.has(Flag.STAR)) return node.has(Flag.ASYNC) ? Header.Kind.ASYNC_GENERATOR : Header.Kind.GENERATOR;
        if (node.has(Flag.ASYNC)) return Header.Kind.ASYNC;
        return node.is(Kind.FUNCTION_DECLARATION) || node.is(Kind.FUNCTION_EXPRESSION)
                ? Header.Kind.ORDINARY
                : Header.Kind.METHOD;
    }

    private static Type guess(Node parameter) {
        if (parameter.has(Flag.OPTIONAL) || parameter.has(Role.INITIALIZER)) return Type.ANY;
        return switch (parameter.type()) {
            case NUMBER -> Type.of(Type.Kind.NUMBER);
            case STRING -> Type.of(Type.Kind.STRING);
            case BOOLEAN -> Type.of(Type.Kind.BOOLEAN);
            default -> Type.ANY;
        };
    }

    private static String parentConstructor(ClassFacts facts, Bindings bindings) {
        Node heritage = Syntax.heritage(facts.node());
        Reference reference = heritage == null ? null : bindings.reference(Syntax.unwrap(heritage));
        ClassFacts parent = reference == null ? null : reference.variable().classFacts();
        return parent == null || parent == facts ? "" : parent.constructor().name();
    }
}
