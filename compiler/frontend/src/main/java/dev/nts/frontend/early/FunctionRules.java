package dev.nts.frontend.early;

import dev.nts.frontend.early.Context.Trait;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;

/** What a function's parameters may be. */
final class FunctionRules {
    private final Report report;

    FunctionRules(Report report) {
        this.report = report;
    }

    /** @param inside the context of its body */
    void check(Node function, Context inside) {
        Node body = function.optional(Role.BODY);
        report.addIf(body == null, function, "this function needs a body");
        if (body == null) return;
        List<Node> parameters = function.list(Role.PARAMETERS).stream()
                .filter(parameter -> !Nodes.plainKey(parameter).equals("this"))
                .toList();
        boolean areSimple = parameters.stream().allMatch(FunctionRules::isSimple);
        Node directive = areSimple ? null : Contexts.useStrict(body, report);
        if (directive != null) {
            report.add(
                    directive,
                    "a function with a default, a pattern or a rest parameter cannot say \"use strict\"",
                    "move the directive outwards");
        }
        boolean isOrdinary = function.is(Kind.FUNCTION_DECLARATION) || function.is(Kind.FUNCTION_EXPRESSION);
        declare(parameters, inside, isOrdinary && areSimple && !inside.has(Trait.STRICT));
        for (Node parameter : parameters) {
            if (parameter.has(Flag.REST)) TargetRules.checkRest(report, parameter, parameter.has(Role.INITIALIZER));
        }
        checkAccessor(function, parameters);
        if (function.is(Kind.ARROW_FUNCTION)) checkArrow(function);
    }

    private static boolean isSimple(Node parameter) {
        return parameter.child(Role.NAME).is(Kind.IDENTIFIER)
                && !parameter.has(Role.INITIALIZER)
                && !parameter.has(Flag.REST);
    }

    private void declare(List<Node> parameters, Context inside, boolean mayRepeat) {
        for (Node name : Nodes.boundNames(parameters)) {
            if (!inside.scope().declareParameter(name.text()) && !mayRepeat) {
                report.add(name, "two parameters are named '" + name.text() + "'", "rename one of them");
            }
        }
    }

    private void checkAccessor(Node function, List<Node> parameters) {
        report.addIf(
                function.is(Kind.GET_ACCESSOR) && !parameters.isEmpty(), function, "a getter cannot have parameters");
        boolean takesOne = parameters.size() == 1 && !parameters.getFirst().has(Flag.REST);
        report.addIf(function.is(Kind.SET_ACCESSOR) && !takesOne, function, "a setter needs exactly one parameter");
    }

    /** No line may end before the arrow. In TypeScript one may inside the return type. */
    private void checkArrow(Node arrow) {
        if (arrow.has(Role.TYPE) || arrow.has(Role.TYPE_PARAMETERS)) return;
        List<Node> parameters = arrow.list(Role.PARAMETERS);
        int end = parameters.isEmpty() ? arrow.start() : parameters.getLast().end();
        int body = arrow.child(Role.BODY).start();
        while (end < body && !report.isAt(report.token(end), "=>")) end = report.token(end) + 1;
        if (end < body && report.breaksLine(end, report.token(end))) {
            report.add(arrow, "a line cannot end before =>", "move the arrow up");
        }
    }
}
