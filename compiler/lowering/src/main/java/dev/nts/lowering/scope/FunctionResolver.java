package dev.nts.lowering.scope;

import dev.nts.ir.Constant;
import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves functions, and the keywords whose meaning a function gives. */
final class FunctionResolver {
    private final Resolver resolver;
    private final Cursor cursor;

    FunctionResolver(Resolver resolver, Cursor cursor) {
        this.resolver = resolver;
        this.cursor = cursor;
    }

    static boolean hasUseStrict(List<Node> statements, SourceModule source) {
        return statements.stream()
                .takeWhile(statement -> statement.is(Kind.EXPRESSION_STATEMENT)
                        && statement.child(Role.EXPRESSION).is(Kind.STRING_LITERAL))
                .anyMatch(statement -> source.sourceOf(statement).startsWith("use strict", 1)
                        && statement.child(Role.EXPRESSION).text().equals("use strict"));
    }

    FunctionFacts visit(Node node, @Nullable Variable guard, @Nullable Variable home) {
        String name = FunctionNames.of(node);
        Node holder = node.parent();
        String owner =
                Syntax.isMethod(node) && holder != null && holder.has(Role.NAME) ? Syntax.name(holder) + "." : "";
        FunctionFacts function = cursor.newFunction(node, owner + (name.isEmpty() ? "%anonymous" : name), guard);
        cursor.bindings.functions.put(node, function);
        visitInside(function, home);
        return function;
    }

    void visitInside(FunctionFacts function, @Nullable Variable home) {
        Node node = function.node();
        Scope scope = function.scope();
        Node body = node.optional(Role.BODY);
        if (body != null && hasUseStrict(body.list(Role.STATEMENTS), cursor.module.source())) scope.strict = true;
        if (!node.is(Kind.ARROW_FUNCTION)) declareImplicit(function, home);
        cursor.within(scope, () -> {
            visitParameters(Syntax.parameters(node));
            if (body != null) visitBody(node, body);
            noteReturn();
        });
        Variable arguments = scope.own(Variable.ARGUMENTS);
        if (arguments != null && arguments.is(Variable.Sort.INTERNAL) && arguments.used)
            function.argumentsUse.settle(function, arguments);
    }

    private static void declareImplicit(FunctionFacts function, @Nullable Variable home) {
        Scope scope = function.scope();
        ClassFacts constructed = function.constructedClass;
        boolean derived = constructed != null && constructed.isDerived();
        scope.declare(Variable.THIS, derived ? Variable.Sort.DERIVED_THIS : Variable.Sort.INTERNAL, null);
        scope.declareInternal(Variable.NEW_TARGET);
        scope.declareInternal(Variable.CALLEE);
        scope.home = home;
        if (function.node().is(Kind.FUNCTION_EXPRESSION) && function.node().has(Role.NAME)) {
            scope.declare(Syntax.name(function.node()), Variable.Sort.OWN_NAME, null);
        }
        scope.declareInternal(Variable.ARGUMENTS);
    }

    /** The scope of a class's field initialisers and static blocks, which run inside the given function. */
    Scope newInitialiserScope(FunctionFacts owner, @Nullable Variable home) {
        Scope scope = new Scope(cursor.scope, owner, owner == cursor.function && cursor.runsOnce());
        scope.declareInternal(Variable.THIS);
        scope.declareInternal(Variable.NEW_TARGET).constant = Constant.UNDEFINED;
        scope.home = home;
        return scope;
    }

    private void visitParameters(List<Node> parameters) {
        Declarations declarations = new Declarations(cursor.bindings, cursor.scope);
        parameters.forEach(declarations::declareParameter);
        for (Node parameter : parameters) {
            if (parameter.has(Role.DECORATORS) && !cursor.bindings.options().experimentalDecorators()) {
                throw cursor.module.error(
                        parameter.child(Role.DECORATORS),
                        "standard decorators cannot be put on a parameter",
                        "set experimentalDecorators in tsconfig.json");
            }
            resolver.visitAll(parameter.list(Role.INITIALIZER));
            resolver.visitBinding(parameter.child(Role.NAME));
        }
    }

    private void visitBody(Node function, Node body) {
        if (!body.is(Kind.BLOCK)) {
            resolver.visit(body);
            return;
        }
        // Code among the parameters must not see the body's variables.
        boolean simple = Syntax.parameters(function).stream()
                .allMatch(
                        parameter -> !parameter.has(Role.INITIALIZER) && !Syntax.isPattern(parameter.child(Role.NAME)));
        Scope scope = simple ? cursor.scope : cursor.newScope(body);
        new Declarations(cursor.bindings, scope).declareBody(body.list(Role.STATEMENTS));
        Variable arguments = scope.own(Variable.ARGUMENTS);
        if (!simple && arguments != null) cursor.scope.variables().forEach(this::useIfArguments);
        cursor.within(scope, () -> body.list(Role.STATEMENTS).forEach(this::visitTopLevel));
    }

    /** A `var arguments` in a body with a scope of its own starts as the arguments object. */
    private void useIfArguments(Variable variable) {
        if (!variable.name().equals(Variable.ARGUMENTS)) return;
        cursor.use(variable);
        cursor.function.argumentsUse.addUnknown();
    }

    private void visitTopLevel(Node statement) {
        resolver.visit(statement);
        ClassFacts constructed = cursor.function.constructedClass;
        if (constructed == null || !constructed.isDerived() || !constructed.initialisesInline()) return;
        if (statement.is(Kind.EXPRESSION_STATEMENT) && Syntax.isSuperCall(statement.child(Role.EXPRESSION))) {
            cursor.function.scope().variable(Variable.THIS).initialisedAt = cursor.module.tick();
        }
    }

    /** A derived constructor reads {@code this} when it returns. */
    void noteReturn() {
        Variable receiver = cursor.function.scope().own(Variable.THIS);
        if (receiver != null
                && receiver.is(Variable.Sort.DERIVED_THIS)
                && cursor.function.node().is(Kind.CONSTRUCTOR)) {
            cursor.use(receiver);
        }
    }

    Variable useThis(Node keyword) {
        Variable receiver = findThis(keyword);
        cursor.bindings.references.put(keyword, cursor.use(receiver));
        return receiver;
    }

    private Variable findThis(Node keyword) {
        Variable receiver = cursor.scope.lookUp(Variable.THIS);
        if (receiver == null)
            throw cursor.module.error(keyword, "there is no `this` here", "use a function expression");
        return receiver;
    }

    void useSuper(Node keyword) {
        if (Syntax.isSuperCall(Syntax.parent(keyword))) {
            useSuperConstructor(keyword);
            return;
        }
        Scope scope = useThis(keyword).scope();
        if (scope.home == null) throw cursor.module.error(keyword, "`super` is allowed only in methods", "");
        cursor.reach(scope.home);
    }

    private void useSuperConstructor(Node keyword) {
        Variable receiver = findThis(keyword);
        cursor.bindings.references.put(keyword, cursor.reach(receiver));
        ClassFacts constructed = receiver.scope().owner().constructedClass;
        if (constructed == null) return;
        if (!receiver.is(Variable.Sort.DERIVED_THIS)) {
            throw cursor.module.error(keyword, "super() is allowed only in the constructor of a derived class", "");
        }
        cursor.noteAssignment(receiver);
        cursor.reach(receiver.scope().variable(Variable.NEW_TARGET));
        cursor.reach(receiver.scope().variable(Variable.CALLEE));
        if (!constructed.initialisesInline()) cursor.reach(constructed.internal(ClassFacts.INITIALISER));
    }

    void useMetaProperty(Node property) {
        if (!Syntax.name(property).equals("target")) return;
        Variable target = cursor.scope.lookUp(Variable.NEW_TARGET);
        if (target == null) throw cursor.module.error(property, "new.target is allowed only in functions", "");
        cursor.bindings.references.put(property, cursor.use(target));
    }
}
