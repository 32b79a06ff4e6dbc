package dev.nts.lowering.modules;

import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Op;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.Optional;
import java.util.Set;

/** Finds the expressions with which a package asks whether Node has something that we lack. */
public final class Probes {
    private static final Set<String> GLOBAL_NAMES = Set.of("globalThis", "global");

    private Probes() {}

    static boolean isTest(Node expression) {
        return isOnlyTested(expression)
                || Syntax.parent(Syntax.wrapped(expression)).has(Flag.QUESTION_DOT);
    }

    /** Whether nothing is taken from the value but its type or its truth. */
    static boolean isOnlyTested(Node expression) {
        Node use = Syntax.wrapped(expression);
        Node user = Syntax.parent(use);
        return switch (user.kind()) {
            case TYPE_OF_EXPRESSION -> true;
            case IF_STATEMENT -> use.role() == Role.EXPRESSION;
            case CONDITIONAL_EXPRESSION -> use.role() == Role.CONDITION;
            case PREFIX_UNARY_EXPRESSION -> user.operator() == Operator.NOT;
            case BINARY_EXPRESSION ->
                switch (user.operator()) {
                    case AND -> use.role() == Role.LEFT || isOnlyTested(user);
                    case OR -> isOnlyTested(user);
                    default -> false;
                };
            default -> false;
        };
    }

    /**
     * What a probe would read, if the expression is one: {@code typeof URLPattern}, any {@code globalThis.URLPattern}, or
     * a test of {@code Intl.DisplayNames}.
     */
    static Optional<Op.Refuse> lacking(Node expression, Bindings bindings, HostModules host) {
        // Where the value itself is taken, as for `extends globalThis.BroadcastChannel`, a stand-in lets the package
        // load.
        return probed(expression, bindings, host)
                .filter(missing -> isTest(expression) || !standsInForFunction(missing))
                .map(missing -> new Op.Refuse(missing.cause(), missing.help()));
    }

    private static boolean standsInForFunction(Builtin.Missing missing) {
        return missing.standIn() instanceof Constant.FunctionRef
                && !missing.key().equals(Constant.of("WebAssembly"));
    }

    private static Optional<Builtin.Missing> probed(Node expression, Bindings bindings, HostModules host) {
        Node user = Syntax.parent(Syntax.wrapped(expression));
        if (expression.is(Kind.IDENTIFIER)) {
            boolean isProbe = user.is(Kind.TYPE_OF_EXPRESSION) && bindings.reference(expression) == null;
            return isProbe ? host.missingGlobal(expression.text()) : Optional.empty();
        }
        if (!expression.is(Kind.PROPERTY_ACCESS_EXPRESSION)) return Optional.empty();
        Node holder = Syntax.unwrap(expression.child(Role.EXPRESSION));
        if (!holder.is(Kind.IDENTIFIER) || bindings.reference(holder) != null) return Optional.empty();
        if (GLOBAL_NAMES.contains(holder.text())) return host.missingGlobal(Syntax.name(expression));
        return isTest(expression) ? host.missingMember(holder.text(), Syntax.name(expression)) : Optional.empty();
    }
}
