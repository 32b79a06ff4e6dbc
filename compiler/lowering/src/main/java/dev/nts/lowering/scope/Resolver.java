package dev.nts.lowering.scope;

import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a module in the order of evaluation, making its scopes and resolving its names. */
public final class Resolver {
    private final Cursor cursor;
    private final Bindings bindings;
    final StatementResolver statements;
    final FunctionResolver functions;
    final ClassResolver classes;
    final NamespaceResolver namespaces;
    private final List<Node> dynamicImports = new ArrayList<>();

    public Resolver(Bindings bindings, Linker linker, ModuleFacts module) {
        this.cursor = new Cursor(bindings, linker, module);
        this.bindings = bindings;
        this.statements = new StatementResolver(this, cursor);
        this.functions = new FunctionResolver(this, cursor);
        this.classes = new ClassResolver(this, cursor);
        this.namespaces = new NamespaceResolver(this, cursor);
    }

    /** A module whose top-level scope is empty. */
    public static ModuleFacts emptyModule(SourceModule source) {
        return emptyModule(source, true);
    }

    private static ModuleFacts emptyModule(SourceModule source, boolean runsOnce) {
        ModuleFacts module = new ModuleFacts(source);
        module.function().scope = new Scope(null, module.function(), runsOnce);
        return module;
    }

    /** A module with its top-level names declared, so that other modules can be linked to it. */
    public static ModuleFacts declareModule(Bindings bindings, SourceModule source, boolean runsOnce) {
        ModuleFacts module = emptyModule(source, runsOnce);
        List<Node> statements = source.root().list(Role.STATEMENTS);
        module.scope().strict = source.format() == SourceModule.Format.ESM
                || source.isCompiledToCommonJs()
                || FunctionResolver.hasUseStrict(statements, source);
        module.scope().declareInternal(Variable.THIS);
        if (source.format() == SourceModule.Format.COMMONJS) CommonJsScope.declare(module.scope());
        new Declarations(bindings, module.scope()).declareBody(statements);
        if (module.isGlobalScript()) GlobalScope.share(bindings, module);
        return module;
    }

    /** Resolves a program's module, and gives its {@code import()} calls. */
    public List<Node> resolveModule() {
        visitAll(cursor.module.source().root().list(Role.STATEMENTS));
        namespaces.resolveAliases();
        return dynamicImports;
    }

    /** Resolves a function that is written outside all others, as the library's are. */
    public FunctionFacts resolveFunction(Node function) {
        return functions.visit(function, null, null);
    }

    /** Resolves the constructor and field initialisers of one of the library's structs. */
    public FunctionFacts resolveInitialiser(Node struct) {
        Node constructor = Syntax.constructor(struct);
        FunctionFacts function = cursor.newFunction(constructor == null ? struct : constructor, "%initialiser", null);
        functions.visitInside(function, null);
        Scope fields = functions.newInitialiserScope(function, null);
        bindings.scopes.put(struct, fields);
        for (Node member : struct.list(Role.MEMBERS)) {
            cursor.within(fields, () -> visitAll(member.list(Role.INITIALIZER)));
        }
        return function;
    }

    void visitAll(List<Node> nodes) {
        for (Node node : nodes) visit(node);
    }

    void visit(Node node) {
        if (node.has(Flag.AMBIENT) && !node.is(Kind.ENUM_DECLARATION)) return;
        switch (node.kind()) {
            case IDENTIFIER -> cursor.read(node);
            case PRIVATE_IDENTIFIER -> classes.usePrivateName(node);
            case THIS_KEYWORD -> functions.useThis(node);
            case SUPER_KEYWORD -> functions.useSuper(node);
            case META_PROPERTY -> functions.useMetaProperty(node);
            case IMPORT_KEYWORD -> dynamicImports.add(Syntax.parent(node));
            case PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION -> visitAccess(node);
            case FUNCTION_EXPRESSION, ARROW_FUNCTION, CLASS_EXPRESSION, OBJECT_LITERAL_EXPRESSION ->
                visitInitialiser(node, null);
            case BINARY_EXPRESSION -> visitBinary(node);
            case PREFIX_UNARY_EXPRESSION, POSTFIX_UNARY_EXPRESSION -> visitUnary(node);
            case DELETE_EXPRESSION -> visitDeleted(Syntax.unwrap(node.child(Role.EXPRESSION)));
            case AWAIT_EXPRESSION -> {
                cursor.function.awaits = true;
                visitOperands(node);
            }

            default -> statements.visit(node);
        }
    }

    /** Visits the children that are evaluated, in source order. */
    void visitOperands(Node node) {
        for (Role role : node.kind().roles()) {
            switch (role) {
                case TYPE, TYPE_ARGUMENTS, TYPE_PARAMETERS, LABEL -> {}
                case NAME -> visitKey(node.child(Role.NAME));
                default -> visitAll(node.list(role));
            }
        }
    }

    void visitKey(Node name) {
        if (name.is(Kind.COMPUTED_PROPERTY_NAME) || name.is(Kind.PRIVATE_IDENTIFIER)) visit(name);
    }

    /** @param guard the variable that is being initialised, if nothing else gets the value */
    void visitInitialiser(Node expression, @Nullable Variable guard) {
        Node node = Syntax.unwrap(expression);
        switch (node.kind()) {
            case FUNCTION_EXPRESSION, ARROW_FUNCTION -> functions.visit(node, guard, null);
            case CLASS_EXPRESSION -> classes.visit(node, guard);
            case OBJECT_LITERAL_EXPRESSION -> visitObjectLiteral(node, guard);
            default -> visit(node);
        }
    }

    private void visitObjectLiteral(Node literal, @Nullable Variable guard) {
        List<Node> members = literal.list(Role.PROPERTIES);
        if (members.stream().noneMatch(Syntax::isMethod)) {
            for (Node member : members) visitMember(member, guard);
            return;
        }
        Scope scope = cursor.newScope(literal);
        scope.declareInternal(Variable.OBJECT);
        cursor.within(scope, () -> members.forEach(member -> visitMember(member, guard)));
    }

    private void visitMember(Node member, @Nullable Variable guard) {
        switch (member.kind()) {
            case SHORTHAND_PROPERTY_ASSIGNMENT -> visit(member.child(Role.NAME));
            case SPREAD_ASSIGNMENT -> visitOperands(member);
            case PROPERTY_ASSIGNMENT -> {
                visitKey(member.child(Role.NAME));
                visitInitialiser(member.child(Role.INITIALIZER), guard);
            }
            default -> {
                visitKey(member.child(Role.NAME));
                functions.visit(member, guard, cursor.scope.variable(Variable.OBJECT));
            }
        }
    }

    private void visitAccess(Node access) {
        if (!namespaces.resolveStaticMember(access)) visitOperands(access);
    }

    private void visitDeleted(Node operand) {
        if (Syntax.isAccess(operand)) visitOperands(operand);
        else visit(operand);
    }

    private void visitBinary(Node node) {
        if (node.operator().assigns()) visitTarget(node.child(Role.LEFT));
        else visit(node.child(Role.LEFT));
        visit(node.child(Role.RIGHT));
    }

    private void visitUnary(Node node) {
        boolean updates = node.operator() == Operator.INCREMENT || node.operator() == Operator.DECREMENT;
        if (updates) visitTarget(node.child(Role.OPERAND));
        else visit(node.child(Role.OPERAND));
    }

    /** Visits what is assigned to, which may be a pattern. */
    void visitTarget(Node target) {
        Node node = Syntax.unwrap(target);
        switch (node.kind()) {
            case IDENTIFIER -> cursor.assign(node);
            case ARRAY_LITERAL_EXPRESSION, OBJECT_LITERAL_EXPRESSION, SPREAD_ELEMENT, SPREAD_ASSIGNMENT ->
                node.children().forEach(this::visitTarget);
            case PROPERTY_ASSIGNMENT -> {
                visitKey(node.child(Role.NAME));
                visitTarget(node.child(Role.INITIALIZER));
            }
            case SHORTHAND_PROPERTY_ASSIGNMENT -> {
                cursor.assign(node.child(Role.NAME));
                visitAll(node.list(Role.OBJECT_ASSIGNMENT_INITIALIZER));
            }
            case PROPERTY_ACCESS_EXPRESSION, ELEMENT_ACCESS_EXPRESSION -> visitOperands(node);
            default -> visit(node);
        }
    }

    /** A {@code var} may repeat the name of a function or a parameter, or {@code arguments}. */
    private static boolean isSetByVar(Node name) {
        Node declaration = Syntax.parent(name);
        while (!declaration.is(Kind.VARIABLE_DECLARATION) && !declaration.is(Kind.PARAMETER))
            declaration = Syntax.parent(declaration);
        Node list = Syntax.parent(declaration);
        return list.is(Kind.VARIABLE_DECLARATION_LIST) && !Syntax.isLexical(list);
    }

    /** Visits a declared name or pattern, at the moment when it gets its value. */
    void visitBinding(Node name) {
        if (name.is(Kind.IDENTIFIER)) {
            cursor.reachWithObjects(name);
            Variable variable = cursor.initialise(name, name.text());
            if (!variable.is(Variable.Sort.VAR) && isSetByVar(name)) variable.reassigned = true;
            return;
        }
        for (Node element : name.list(Role.ELEMENTS)) {
            if (!element.has(Role.NAME)) continue;
            element.list(Role.PROPERTY_NAME).forEach(this::visitKey);
            visitAll(element.list(Role.INITIALIZER));
            visitBinding(element.child(Role.NAME));
        }
    }
}
