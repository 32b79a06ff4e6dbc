package dev.nts.lowering.scope;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.lowering.syntax.Merging;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares what a list of statements hoists, before any of them is resolved. */
final class Declarations {
    private final Bindings bindings;
    private final Scope scope;

    Declarations(Bindings bindings, Scope scope) {
        this.bindings = bindings;
        this.scope = scope;
    }

    /** For the body of a function, module, namespace or static block. */
    void declareBody(List<Node> statements) {
        for (Node statement : statements) declareLexical(statement, true);
        for (Node statement : statements) hoistVars(statement, List.of());
    }

    void declareBlock(List<Node> statements) {
        for (Node statement : statements) declareLexical(statement, false);
    }

    void declareList(Node list) {
        Variable.Sort sort = list.has(Flag.LET) ? Variable.Sort.LET : Variable.Sort.CONST;
        for (Node name : Syntax.declaredNames(list)) declareOnce(name.text(), sort, name);
    }

    void declareParameter(Node parameter) {
        for (Node name : Syntax.boundNames(parameter.child(Role.NAME))) {
            scope.declare(name.text(), Variable.Sort.PARAMETER, name);
        }
    }

    /** The name of the variable that a function or class declaration makes. */
    static String nameOf(Node declaration) {
        return declaration.has(Role.NAME) ? Syntax.name(declaration) : Variable.DEFAULT_EXPORT;
    }

    private void declareLexical(Node statement, boolean inBody) {
        boolean constEnum = statement.is(Kind.ENUM_DECLARATION) && statement.has(Flag.CONST);
        if (statement.has(Flag.AMBIENT) && !constEnum) return;
        switch (statement.kind()) {
            case VARIABLE_STATEMENT -> {
                Node list = statement.child(Role.DECLARATION_LIST);
                if (Syntax.isLexical(list) && Merging.exporter(statement) == null) declareList(list);
            }
            case FUNCTION_DECLARATION -> declareFunction(statement, inBody);
            case LABELED_STATEMENT -> declareLexical(statement.child(Role.STATEMENT), inBody);
            case CLASS_DECLARATION -> declareOnce(nameOf(statement), Variable.Sort.LET, statement);
            case ENUM_DECLARATION -> declareContainer(statement);
            case MODULE_DECLARATION -> {
                if (Merging.isInstantiated(statement)) declareContainer(statement);
            }
            case IMPORT_DECLARATION -> declareImports(statement.optional(Role.IMPORT_CLAUSE));
            case IMPORT_EQUALS_DECLARATION -> declareAlias(statement);
            case EXPORT_ASSIGNMENT -> declareOnce(Variable.DEFAULT_EXPORT, Variable.Sort.CONST, statement);
            default -> {}
        }
    }

    private void declareFunction(Node function, boolean inBody) {
        if (!function.has(Role.BODY)) return;
        String name = nameOf(function);
        Variable variable = scope.own(name);
        boolean mayRepeat = inBody
                ? scope.parent() != null || scope.owner().module().source().format() != SourceModule.Format.ESM
                : !scope.strict;
        if (variable == null || !mayRepeat || !mayBeRedeclared(variable)) {
            variable = declareOnce(name, Variable.Sort.FUNCTION, function);
        } else {
            variable.reassigned = true;
        }
        scope.hoisted.add(new Scope.Hoisted(variable, function));
    }

    private static boolean mayBeRedeclared(Variable variable) {
        return variable.is(Variable.Sort.FUNCTION)
                || variable.is(Variable.Sort.VAR)
                || variable.is(Variable.Sort.PARAMETER)
                || variable.is(Variable.Sort.INTERNAL);
    }

    private void declareContainer(Node declaration) {
        String name = Syntax.name(declaration);
        if (isFree(scope.own(name))) scope.declare(name, Variable.Sort.CONTAINER, declaration);
    }

    private void declareAlias(Node alias) {
        if (alias.has(Flag.TYPE_ONLY) || Merging.exporter(alias) != null) return;
        declareOnce(Syntax.name(alias), Variable.Sort.VAR, alias);
    }

    private void declareImports(@Nullable Node clause) {
        if (clause == null || clause.has(Flag.TYPE_ONLY)) return;
        if (clause.has(Role.NAME)) declareImport(clause);
        Node named = clause.optional(Role.NAMED_BINDINGS);
        if (named == null) return;
        if (named.is(Kind.NAMESPACE_IMPORT)) declareImport(named);
        for (Node specifier : named.list(Role.ELEMENTS)) {
            if (!specifier.has(Flag.TYPE_ONLY)) declareImport(specifier);
        }
    }

    private void declareImport(Node binding) {
        if (scope.own(Syntax.name(binding)) == null) scope.declare(Syntax.name(binding), Variable.Sort.IMPORT, binding);
    }

    /** A declaration hides these: an import of the same name can only be a type's. */
    private static boolean isFree(@Nullable Variable existing) {
        return existing == null
                || existing.is(Variable.Sort.MEMBER)
                || existing.is(Variable.Sort.IMPORT)
                || existing.is(Variable.Sort.OWN_NAME)
                || existing.is(Variable.Sort.INTERNAL);
    }

    private Variable declareOnce(String name, Variable.Sort sort, Node declaration) {
        if (!isFree(scope.own(name))) throw duplicate(name, declaration);
        return scope.declare(name, sort, declaration);
    }

    private DiagnosticException duplicate(String name, Node declaration) {
        String shown = name.equals(Variable.DEFAULT_EXPORT) ? "default" : name;
        return scope.owner()
                .module()
                .error(declaration, "'" + shown + "' has already been declared", "rename one of them");
    }

    /** @param enclosing the names that each block around the statement declares, in sloppy code */
    private void hoistVars(Node node, List<Set<String>> enclosing) {
        if (node.has(Flag.AMBIENT)) return;
        switch (node.kind()) {
            case VARIABLE_STATEMENT -> {
                if (Merging.exporter(node) == null) hoistVars(node.child(Role.DECLARATION_LIST), enclosing);
            }
            case VARIABLE_DECLARATION_LIST -> {
                if (!Syntax.isLexical(node)) Syntax.declaredNames(node).forEach(name -> declareVar(name.text(), name));
            }
            case FUNCTION_DECLARATION -> hoistBlockFunction(node, enclosing);
            case BLOCK, CASE_BLOCK, CATCH_CLAUSE, FOR_STATEMENT, FOR_IN_STATEMENT, FOR_OF_STATEMENT -> {
                List<Set<String>> inner = scope.strict ? enclosing : adding(enclosing, lexicalNames(node));
                node.children().forEach(child -> hoistVars(child, inner));
            }
            case IF_STATEMENT -> {
                List<Set<String>> inner = scope.strict || !enclosing.isEmpty() ? enclosing : List.of(Set.of());
                node.children().forEach(child -> hoistVars(child, inner));
            }
            case DO_STATEMENT,
                    WHILE_STATEMENT,
                    SWITCH_STATEMENT,
                    CASE_CLAUSE,
                    DEFAULT_CLAUSE,
                    LABELED_STATEMENT,
                    TRY_STATEMENT,
                    WITH_STATEMENT -> node.children().forEach(child -> hoistVars(child, enclosing));
            default -> {}
        }
    }

    private Variable declareVar(String name, Node declaration) {
        Variable existing = scope.own(name);
        if (existing != null && mayBeRedeclared(existing)) return existing;
        return declareOnce(name, Variable.Sort.VAR, declaration);
    }

    /** Annex B: in sloppy code a function in a block is also a `var`, unless that would clash. */
    private void hoistBlockFunction(Node function, List<Set<String>> enclosing) {
        if (enclosing.isEmpty() || !isPlainFunction(function)) return;
        String name = Syntax.name(function);
        if (isLexicalOrParameter(name) || enclosing.stream().anyMatch(names -> names.contains(name))) return;
        Variable variable = declareVar(name, function);
        variable.reassigned = true;
        bindings.blockFunctionVars.put(function, variable);
    }

    private boolean isLexicalOrParameter(String name) {
        return Stream.of(scope.own(name), scope.owner().scope().own(name))
                .anyMatch(variable -> variable != null && variable.hasDeadZone());
    }

    private static boolean isPlainFunction(Node node) {
        return node.is(Kind.FUNCTION_DECLARATION)
                && node.has(Role.BODY)
                && !node.has(Flag.ASYNC)
                && !node.has(Flag.STAR);
    }

    private static List<Set<String>> adding(List<Set<String>> enclosing, Set<String> names) {
        return Stream.concat(enclosing.stream(), Stream.of(names)).toList();
    }

    /** The names of a block that a `var` could not pass. In V8, unlike the specification, it passes a plain function. */
    private static Set<String> lexicalNames(Node block) {
        Set<String> names = new HashSet<>();
        for (Node child : block.children()) {
            Node list = child.is(Kind.VARIABLE_STATEMENT) ? child.child(Role.DECLARATION_LIST) : child;
            if (list.is(Kind.VARIABLE_DECLARATION_LIST) && Syntax.isLexical(list)) {
                Syntax.declaredNames(list).forEach(name -> names.add(name.text()));
            }
            if (child.is(Kind.VARIABLE_DECLARATION) && Syntax.isPattern(child.child(Role.NAME))) {
                Syntax.boundNames(child.child(Role.NAME)).forEach(name -> names.add(name.text()));
            }
            if (child.is(Kind.CLASS_DECLARATION) || (child.is(Kind.FUNCTION_DECLARATION) && !isPlainFunction(child)))
                names.add(Syntax.name(child));
            if (child.is(Kind.CASE_CLAUSE) || child.is(Kind.DEFAULT_CLAUSE)) names.addAll(lexicalNames(child));
        }
        return names;
    }
}
