package dev.nts.lowering.program;

import dev.nts.ir.Block;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.HostExports;
import dev.nts.lowering.code.Target;
import dev.nts.lowering.syntax.ErrorText;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lowers calls, {@code new} and tagged templates. */
final class Calls {
    private static final Pattern RETURN_THIS = Pattern.compile(" *return +this *;? *");

    private final ProgramBody body;
    private final Emitter emit;

    Calls(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
    }

    /** @param absent where to go if the optional chain that the call is in is cut short */
    Instr call(Node call, @Nullable Block absent) {
        Node expression = call.child(Role.EXPRESSION);
        if (expression.is(Kind.SUPER_KEYWORD)) return ConstructorCode.superCall(body, call);
        if (asksForGlobalObject(call)) return emit.builtin(Names.GLOBAL_OBJECT);
        if (compilesText(expression)) return refuseCompilation(call);
        if (isHostForm(expression)) return hostExport(call, expression.text());
        Accesses.Callee callee = body.accesses.callee(expression, absent);
        body.accesses.cutShort(call, callee.function(), absent);
        List<Node> arguments = call.list(Role.ARGUMENTS);
        String text = ErrorText.of(expression);
        if (!ArrayLiterals.hasSpread(arguments)) {
            List<Instr> values = body.values(arguments);
            Assertions.quoteIfFailing(body, call, values);
            return body.invoke(text, callee.function(), callee.receiver(), JavaLinks.beforeCall(body, call, values));
        }
        Instr list = new ArrayLiterals(body).arguments(arguments);
        require(Operation.IS_CALLABLE, callee.function(), text + " is not a function");
        JavaLinks.beforeCall(body, call);
        return emit.generic(Operation.APPLY, callee.function(), callee.receiver(), list);
    }

    private boolean isHostForm(Node callee) {
        return body.program.libraryNames.containsKey(body.function.module())
                && HostExports.FORMS.stream().anyMatch(form -> body.isFreeName(callee, form));
    }

    private Instr hostExport(Node call, String form) {
        List<Node> texts = call.list(Role.ARGUMENTS);
        if (texts.size() < 2 || !texts.stream().allMatch(Syntax::isStringLiteral))
            throw body.error(call, form + " takes a path and a name, as literals", "");
        return new HostExports(emit, body.program.output)
                .read(form, texts.stream().map(Node::text).toList());
    }

    /** For old pages' sake, assigning to a call is an error only once the call has been made. */
    Target asTarget(Node call) {
        body.value(call);
        String where = switch (Syntax.parent(Syntax.wrapped(call)).kind()) {
            case PREFIX_UNARY_EXPRESSION -> "expression in prefix operation";
            case POSTFIX_UNARY_EXPRESSION -> "expression in postfix operation";
            case BINARY_EXPRESSION -> "in assignment";
            default -> "in for-loop";
        };
        Instr dead = emit.fail(Helper.THROW_REFERENCE_ERROR, emit.text("Invalid left-hand side " + where));
        return new Target(() -> dead, _ -> {});
    }

    Instr construct(Node node) {
        Node expression = node.child(Role.EXPRESSION);
        if (body.isFreeName(Syntax.unwrap(expression), "Function")) return refuseCompilation(node);
        Instr callee = body.value(expression);
        return construct(ErrorText.of(expression), callee, callee, node);
    }

    Instr construct(String text, Instr callee, Instr newTarget, Node call) {
        List<Node> arguments = call.list(Role.ARGUMENTS);
        if (!ArrayLiterals.hasSpread(arguments)) {
            return body.construct(text, callee, newTarget, JavaLinks.beforeCall(body, call, body.values(arguments)));
        }
        Instr list = new ArrayLiterals(body).arguments(arguments);
        require(Operation.IS_CONSTRUCTOR, callee, text + " is not a constructor");
        JavaLinks.beforeCall(body, call);
        return emit.generic(Operation.CONSTRUCT_WITH, callee, list, newTarget);
    }

    /** The operations that take an argument list have no text to name their callee by. */
    private void require(Operation test, Instr callee, String message) {
        emit.unless(emit.generic(test, callee), () -> emit.fail(Helper.THROW_TYPE_ERROR, emit.text(message)));
    }

    Instr taggedTemplate(Node node) {
        Accesses.Callee callee = body.accesses.callee(node.child(Role.TAG), null);
        Node template = node.child(Role.TEMPLATE);
        List<Instr> arguments = new ArrayList<>(List.of(new SiteObjects(body).templateObject(template)));
        for (Node span : template.list(Role.TEMPLATE_SPANS)) arguments.add(body.value(span, Role.EXPRESSION));
        return body.invoke(ErrorText.of(node.child(Role.TAG)), callee.function(), callee.receiver(), arguments);
    }

    /** {@code Function("return this")()}, which is how code older than {@code globalThis} finds it. */
    private boolean asksForGlobalObject(Node call) {
        Node maker = Syntax.unwrap(call.child(Role.EXPRESSION));
        if (call.has(Role.ARGUMENTS) || !(maker.is(Kind.CALL_EXPRESSION) || maker.is(Kind.NEW_EXPRESSION)))
            return false;
        List<Node> texts = maker.list(Role.ARGUMENTS);
        return texts.size() == 1
                && Syntax.isStringLiteral(texts.getFirst())
                && RETURN_THIS.matcher(texts.getFirst().text()).matches()
                && body.isFreeName(Syntax.unwrap(maker.child(Role.EXPRESSION)), "Function");
    }

    private boolean compilesText(Node callee) {
        Node node = Syntax.unwrap(callee);
        if (Syntax.isBinary(node, Operator.COMMA) && Literals.value(node.child(Role.LEFT)) != null) {
            return compilesText(node.child(Role.RIGHT));
        }
        return body.isFreeName(node, "eval") || body.isFreeName(node, "Function");
    }

    private Instr refuseCompilation(Node call) {
        new ArrayLiterals(body).arguments(call.list(Role.ARGUMENTS));
        boolean isEval = ErrorText.of(call.child(Role.EXPRESSION)).contains("eval");
        var why = new Op.Refuse(
                (isEval ? "`eval`" : "`Function(text)`") + " cannot be compiled ahead of time",
                "write the code as a function; if the text is data, use JSON.parse");
        return emit.refuse(
                why,
                () -> emit.fail(
                        Helper.THROW_EVAL_ERROR,
                        emit.text("Code generation from strings disallowed for this context")));
    }
}
