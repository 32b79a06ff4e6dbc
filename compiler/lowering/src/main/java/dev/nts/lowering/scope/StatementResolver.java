package dev.nts.lowering.scope;

import dev.nts.lowering.syntax.Merging;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Resolves the statements that declare names or open scopes. */
final class StatementResolver {
    private final Resolver resolver;
    private final Cursor cursor;

    StatementResolver(Resolver resolver, Cursor cursor) {
        this.resolver = resolver;
        this.cursor = cursor;
    }

    void visit(Node node) {
        switch (node.kind()) {
            case INTERFACE_DECLARATION,
                    TYPE_ALIAS_DECLARATION,
                    IMPORT_DECLARATION,
                    EXPORT_DECLARATION,
                    NAMESPACE_EXPORT_DECLARATION -> {}
            case BLOCK -> visitBlock(node);
            case CASE_BLOCK -> visitCases(node);
            case CATCH_CLAUSE -> visitCatch(node);
            case VARIABLE_DECLARATION_LIST -> visitDeclarations(node);
            case FUNCTION_DECLARATION -> visitFunction(node);
            case CLASS_DECLARATION -> visitClass(node);
            case DO_STATEMENT, WHILE_STATEMENT -> cursor.repeating(() -> resolver.visitOperands(node));
            case FOR_STATEMENT ->
                cursor.repeating(() -> inLoopScope(node, cursor.newScope(node), () -> resolver.visitOperands(node)));
            case FOR_IN_STATEMENT, FOR_OF_STATEMENT -> visitForEach(node);
            case RETURN_STATEMENT -> {
                resolver.visitOperands(node);
                resolver.functions.noteReturn();
            }
            case ENUM_DECLARATION -> resolver.namespaces.visitEnum(node);
            case MODULE_DECLARATION -> resolver.namespaces.visitNamespace(node);
            case IMPORT_EQUALS_DECLARATION -> resolver.namespaces.visitAlias(node);
            case EXPORT_ASSIGNMENT -> visitDefaultExport(node);
            case WITH_STATEMENT -> visitWith(node);
            default -> resolver.visitOperands(node);
        }
    }

    private void visitBlock(Node block) {
        Scope scope = cursor.newScope(block);
        new Declarations(cursor.bindings, scope).declareBlock(block.list(Role.STATEMENTS));
        cursor.within(scope, () -> resolver.visitOperands(block));
    }

    private void visitWith(Node statement) {
        resolver.visit(statement.child(Role.EXPRESSION));
        Scope scope = cursor.newScope(statement);
        scope.isInWith = true;
        scope.declareInternal(Variable.WITH);
        cursor.within(scope, () -> resolver.visit(statement.child(Role.STATEMENT)));
    }

    private void visitCases(Node block) {
        Scope scope = cursor.newScope(block);
        Map<Node, List<Variable>> declared = new IdentityHashMap<>();
        for (Node clause : block.list(Role.CLAUSES)) {
            int before = scope.variables().size();
            new Declarations(cursor.bindings, scope).declareBlock(clause.list(Role.STATEMENTS));
            List<Variable> added = new ArrayList<>();
            for (Variable variable : scope.variables().reversed()) {
                if (added.size() == scope.variables().size() - before) break;
                added.add(variable);
            }
            declared.put(clause, added);
        }
        for (Node clause : block.list(Role.CLAUSES)) {
            cursor.within(scope, () -> resolver.visitOperands(clause));
            for (Variable variable : declared.getOrDefault(clause, List.of()))
                variable.certainUntil = cursor.module.tick();
        }
    }

    private void visitCatch(Node clause) {
        Scope scope = cursor.newScope(clause);
        cursor.within(scope, () -> {
            for (Node parameter : clause.list(Role.VARIABLE_DECLARATION)) {
                new Declarations(cursor.bindings, scope).declareParameter(parameter);
                resolver.visitBinding(parameter.child(Role.NAME));
            }
            resolver.visit(clause.child(Role.BLOCK));
        });
    }

    private void visitDeclarations(Node list) {
        if (list.has(Flag.USING) && list.has(Flag.AWAIT)) cursor.function.awaits = true;
        for (Node declaration : list.list(Role.DECLARATIONS)) {
            Node name = declaration.child(Role.NAME);
            boolean guards = name.is(Kind.IDENTIFIER) && Syntax.isLexical(list) && !list.has(Flag.USING);
            Variable variable = guards ? cursor.scope.own(name.text()) : null;
            Variable guard = variable == null || variable.is(Variable.Sort.MEMBER) ? null : variable;
            for (Node initialiser : declaration.list(Role.INITIALIZER)) {
                resolver.visitInitialiser(initialiser, guard);
                if (guard != null) guard.function = cursor.bindings.functions.get(Syntax.unwrap(initialiser));
            }
            resolver.visitBinding(name);
        }
    }

    private void visitFunction(Node function) {
        if (!function.has(Role.BODY)) return;
        if (function.role() == Role.THEN_STATEMENT || function.role() == Role.ELSE_STATEMENT) {
            // Annex B: such a function is in a block of its own.
            Scope scope = cursor.newScope(function);
            new Declarations(cursor.bindings, scope).declareBlock(List.of(function));
            cursor.within(scope, () -> visitDeclaredFunction(function));
        } else {
            visitDeclaredFunction(function);
        }
    }

    private void visitDeclaredFunction(Node function) {
        Variable variable = cursor.initialise(function, Declarations.nameOf(function));
        variable.function = resolver.functions.visit(function, variable, null);
        boolean escapes = Merging.exporter(function) != null || cursor.bindings.blockFunctionVar(function) != null;
        if (escapes) cursor.use(variable);
    }

    private void visitClass(Node node) {

        Variable variable = cursor.scope.variable(Declarations.nameOf(node));
        variable.classFacts = resolver.classes.visit(node, variable);
        cursor.initialise(node, variable.name());
        if (Merging.exporter(node) != null) cursor.use(variable);
    }

    private void visitForEach(Node loop) {
        if (loop.has(Flag.AWAIT)) cursor.function.awaits = true;
        Node target = loop.child(Role.INITIALIZER);
        Scope subjectScope = cursor.newScope();
        cursor.bindings.subjectScopes.put(loop, subjectScope);
        inLoopScope(loop, subjectScope, () -> resolver.visit(loop.child(Role.EXPRESSION)));
        cursor.repeating(() -> inLoopScope(loop, cursor.newScope(loop), () -> {
            if (target.is(Kind.VARIABLE_DECLARATION_LIST)) visitDeclarations(target);
            else resolver.visitTarget(target);
            resolver.visit(loop.child(Role.STATEMENT));
        }));
    }

    private void inLoopScope(Node loop, Scope scope, Runnable action) {
        Node list = loop.optional(Role.INITIALIZER);
        if (list != null && Syntax.isLexical(list)) new Declarations(cursor.bindings, scope).declareList(list);
        cursor.within(scope, action);
    }

    private void visitDefaultExport(Node export) {
        if (export.has(Flag.EXPORT_EQUALS) && cursor.module.source().format() != SourceModule.Format.COMMONJS) {
            throw cursor.module.error(
                    export, "an ES module cannot have `export =`", "use `export default`, or rename the file to .cts");
        }
        Node value = export.child(Role.EXPRESSION);
        if (value.is(Kind.IDENTIFIER) && namesOnlyAType(value)) return;
        resolver.visitInitialiser(
                value, export.has(Flag.EXPORT_EQUALS) ? null : cursor.scope.variable(Variable.DEFAULT_EXPORT));
        cursor.initialise(export, Variable.DEFAULT_EXPORT);
    }

    private boolean namesOnlyAType(Node identifier) {
        if (cursor.peek(identifier) != null) return false;
        List<Node> declarations = new ArrayList<>();
        for (Node statement : cursor.module.source().root().list(Role.STATEMENTS)) {
            if (statement.is(Kind.IMPORT_DECLARATION)) statement.walk(declarations::add);
            else if (!statement.has(Flag.AMBIENT) || statement.is(Kind.INTERFACE_DECLARATION))
                declarations.add(statement);
        }
        return declarations.stream().map(Syntax::name).anyMatch(identifier.text()::equals);
    }
}
