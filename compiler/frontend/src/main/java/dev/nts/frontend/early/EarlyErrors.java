package dev.nts.frontend.early;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.SourceText;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Walks a tree that TypeScript parsed without complaint, and hands each node to the rules for its kind.
 * In TypeScript it checks what is left once types are erased. It does not recurse along chains.
 */
public final class EarlyErrors {
    private record Pending(Node node, Context context) {}

    private final Report report;
    private final NameRules names;
    private final DeclarationRules declarations;
    private final FunctionRules functions;
    private final ClassRules classes;
    private final StatementRules statements;
    private final TargetRules targets;
    private final ExpressionRules expressions;
    private final LiteralRules literals;
    private final ModuleRules modules;
    private final Deque<Pending> pending = new ArrayDeque<>();

    private EarlyErrors(Report report, UnicodeProperties properties) {
        this.report = report;
        names = new NameRules(report);
        declarations = new DeclarationRules(report);
        functions = new FunctionRules(report);
        classes = new ClassRules(report);
        targets = new TargetRules(report);
        statements = new StatementRules(report, targets);
        expressions = new ExpressionRules(report, targets);
        literals = new LiteralRules(report, properties);
        modules = new ModuleRules(report, declarations);
    }

    public static List<Diagnostic> in(
            SourceText source, Node root, Goal goal, boolean isTypeScript, UnicodeProperties properties) {
        var walk = new EarlyErrors(new Report(source, goal, isTypeScript), properties);
        Context top = Context.ofFile(goal);
        walk.pending.push(new Pending(root, top));
        while (!walk.pending.isEmpty()) walk.visit(walk.pending.pop());
        walk.modules.checkExportsAreDeclared(top.scope());
        return walk.report.errors;
    }

    private void visit(Pending next) {
        Node node = next.node();
        if (isErased(node)) return;
        Context inner = Contexts.inside(node, next.context(), report);
        if (!node.flags().isEmpty()) declarations.checkModifiers(node);
        if (node.has(Flag.EXPORT)) modules.checkExported(node);
        check(node, next.context(), inner);
        for (Role role : node.kind().roles().reversed()) {
            if (!node.has(role) || role == Role.TYPE || role == Role.TYPE_ARGUMENTS || role == Role.TYPE_PARAMETERS)
                continue;
            Context context = Contexts.ofChildren(node, role, next.context(), inner);
            for (Node child : node.list(role).reversed()) pending.push(new Pending(child, context));
        }
    }

    private boolean isErased(Node node) {
        if (!report.isTypeScript) return false;
        if (node.has(Flag.AMBIENT) || node.has(Flag.DECLARE) || node.has(Flag.TYPE_ONLY) || node.has(Flag.IMPLEMENTS))
            return true;
        if (node.is(Kind.INTERFACE_DECLARATION) || node.is(Kind.TYPE_ALIAS_DECLARATION)) return true;
        if (node.role() == Role.MEMBERS && node.has(Flag.ABSTRACT)) return true;
        return node.kind().roles().contains(Role.PARAMETERS) && !node.has(Role.BODY);
    }

    private void check(Node node, Context outer, Context inner) {
        switch (node.kind()) {
            case IDENTIFIER -> names.check(node, outer);
            case PRIVATE_IDENTIFIER -> classes.checkPrivateName(node, outer);
            case NUMERIC_LITERAL,
                    BIG_INT_LITERAL,
                    STRING_LITERAL,
                    REGULAR_EXPRESSION_LITERAL,
                    NO_SUBSTITUTION_TEMPLATE_LITERAL,
                    TEMPLATE_HEAD,
                    TEMPLATE_MIDDLE,
                    TEMPLATE_TAIL -> literals.check(node, outer);
            case FUNCTION_DECLARATION,
                    FUNCTION_EXPRESSION,
                    ARROW_FUNCTION,
                    METHOD_DECLARATION,
                    GET_ACCESSOR,
                    SET_ACCESSOR,
                    CONSTRUCTOR -> {
                if (node.is(Kind.FUNCTION_DECLARATION)) declarations.check(node, outer);
                functions.check(node, inner);
            }
            case CLASS_DECLARATION, CLASS_EXPRESSION -> {
                if (node.is(Kind.CLASS_DECLARATION)) declarations.check(node, outer);
                classes.check(node);
            }
            case VARIABLE_DECLARATION_LIST, CATCH_CLAUSE, BINDING_ELEMENT -> declarations.check(node, inner);
            case IMPORT_DECLARATION, EXPORT_DECLARATION, EXPORT_ASSIGNMENT -> modules.check(node, outer);
            default -> {
                statements.check(node, outer);
                expressions.check(node, outer);
            }
        }
    }
}
