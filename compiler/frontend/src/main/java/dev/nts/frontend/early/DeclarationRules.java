package dev.nts.frontend.early;

import dev.nts.frontend.early.Context.Trait;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.Optional;

/** Where declarations may stand, what they need, and which may share a name. */
final class DeclarationRules {
    private final Report report;

    DeclarationRules(Report report) {
        this.report = report;
    }

    void check(Node node, Context context) {
        switch (node.kind()) {
            case FUNCTION_DECLARATION -> checkFunction(node, context);
            case CLASS_DECLARATION -> {
                requireInBlock(node);
                requireName(node).ifPresent(name -> declareLexical(name, context));
            }
            case CATCH_CLAUSE -> checkCatch(node, context);
            case BINDING_ELEMENT -> checkElement(node);
            default -> checkList(node, context);
        }
    }

    /** TypeScript's parser takes any modifier before anything. */
    void checkModifiers(Node node) {
        for (Flag flag : node.flags()) {
            if (!mayHave(node, flag)) report.addIf(true, node, "this modifier is not allowed here");
        }
        if (!report.isTypeScript && node.has(Flag.STATIC) && node.has(Flag.ASYNC) && !node.has(Role.DECORATORS)) {
            report.addIf(!report.isAt(node.start(), "static"), node, "`static` must come before `async`");
        }
    }

    private boolean mayHave(Node node, Flag flag) {
        return switch (flag) {
            case ASYNC ->
                node.is(Kind.FUNCTION_DECLARATION)
                        || node.is(Kind.FUNCTION_EXPRESSION)
                        || node.is(Kind.ARROW_FUNCTION)
                        || node.is(Kind.METHOD_DECLARATION);
            case STATIC -> node.role() == Role.MEMBERS && (report.isTypeScript || !node.is(Kind.CONSTRUCTOR));
            case ACCESSOR -> node.is(Kind.PROPERTY_DECLARATION);
            case DEFAULT ->
                node.has(Flag.EXPORT) && (node.is(Kind.FUNCTION_DECLARATION) || node.is(Kind.CLASS_DECLARATION));
            case CONST -> node.is(Kind.VARIABLE_DECLARATION_LIST) || node.is(Kind.ENUM_DECLARATION);
            case OPTIONAL, DECLARE, ABSTRACT, PUBLIC, PROTECTED, PRIVATE, READONLY, OVERRIDE -> report.isTypeScript;
            default -> true;
        };
    }

    void declareLexical(Node name, Context context) {
        requireFree(context.scope().declareLexical(name.text()), name);
    }

    private void requireFree(boolean wasFree, Node name) {
        if (!wasFree) report.add(name, "'" + name.text() + "' has already been declared", "rename one of them");
    }

    private Optional<Node> requireName(Node declaration) {
        report.addIf(
                !declaration.has(Role.NAME) && !declaration.has(Flag.DEFAULT),
                declaration,
                "this declaration needs a name");
        return Optional.ofNullable(declaration.optional(Role.NAME));
    }

    private void requireInBlock(Node declaration) {
        if (declaration.role() != Role.STATEMENTS)
            report.add(declaration, "a declaration cannot be the body of a statement", "put it in braces");
    }

    /** Annex B lets a plain function in sloppy code be labelled, or be a branch of an {@code if}. */
    private void checkFunction(Node function, Context context) {
        boolean isLenient = Nodes.isPlainFunction(function) && !context.has(Trait.STRICT);
        if (isLenient && Nodes.parent(function).is(Kind.IF_STATEMENT)) return;
        Node statement = function;
        while (isLenient && Nodes.parent(statement).is(Kind.LABELED_STATEMENT)) statement = Nodes.parent(statement);
        requireInBlock(statement);
        NameScope scope = context.scope();
        boolean isInModule =
                report.goal == Goal.MODULE && Nodes.parent(function).is(Kind.SOURCE_FILE);
        requireName(function).ifPresent(name -> {
            if (scope.isBody() && !isInModule) requireFree(scope.declareVar(name.text()), name);
            else if (isLenient) requireFree(scope.declareBlockFunction(name.text()), name);
            else declareLexical(name, context);
        });
    }

    private void checkCatch(Node clause, Context context) {
        for (Node parameter : clause.list(Role.VARIABLE_DECLARATION)) {
            report.addIf(
                    parameter.has(Role.INITIALIZER),
                    parameter,
                    "the parameter of a catch clause cannot have a default");
            Node name = parameter.child(Role.NAME);
            if (name.is(Kind.IDENTIFIER)) context.scope().declareParameter(name.text());
            else Nodes.boundNames(List.of(parameter)).forEach(bound -> declareLexical(bound, context));
        }
    }

    private void checkElement(Node element) {
        if (!element.has(Flag.REST)) return;
        TargetRules.checkRest(report, element, element.has(Role.INITIALIZER));
        boolean isName = element.child(Role.NAME).is(Kind.IDENTIFIER) && !element.has(Role.PROPERTY_NAME);
        report.addIf(
                !isName && Nodes.parent(element).is(Kind.OBJECT_BINDING_PATTERN),
                element,
                "the rest of an object needs a plain name");
    }

    private void checkList(Node list, Context context) {
        List<Node> declarations = list.list(Role.DECLARATIONS);
        Node holder = Nodes.parent(list);
        report.addIf(
                declarations.isEmpty() || report.isFollowedByComma(declarations.getLast()),
                list,
                "a name to declare is missing");
        if (holder.is(Kind.FOR_IN_STATEMENT) || holder.is(Kind.FOR_OF_STATEMENT)) checkLoopVariable(list, context);
        else declarations.forEach(declaration -> requireInitialiser(declaration, list));
        if (Nodes.isLexical(list) && holder.is(Kind.VARIABLE_STATEMENT)) requireInBlock(holder);
        if (list.has(Flag.USING)) checkUsing(list, context);
        for (Node name : Nodes.boundNames(declarations)) {
            if (Nodes.isLexical(list)) {
                report.addIf(name.text().equals("let"), name, "only `var` can declare the name `let`");
                declareLexical(name, context);
            } else {
                requireFree(context.scope().declareVar(name.text()), name);
            }
        }
    }

    private void requireInitialiser(Node declaration, Node list) {
        boolean isNeeded = list.has(Flag.CONST)
                || list.has(Flag.USING)
                || !declaration.child(Role.NAME).is(Kind.IDENTIFIER);
        if (isNeeded && !declaration.has(Role.INITIALIZER))
            report.add(declaration, "this declaration needs an initialiser", "give it a value with =");
    }

    private void checkLoopVariable(Node list, Context context) {
        List<Node> declarations = list.list(Role.DECLARATIONS);
        report.addIf(declarations.size() > 1, list, "this loop can declare only one variable");
        boolean isForIn = Nodes.parent(list).is(Kind.FOR_IN_STATEMENT);
        report.addIf(isForIn && list.has(Flag.USING), list, "for...in cannot have a `using` declaration");
        for (Node declaration : declarations) {
            boolean isLegacy = isForIn
                    && !Nodes.isLexical(list)
                    && !context.has(Trait.STRICT)
                    && declaration.child(Role.NAME).is(Kind.IDENTIFIER);
            report.addIf(
                    declaration.has(Role.INITIALIZER) && !isLegacy,
                    declaration,
                    "this loop's variable cannot have an initialiser");
        }
    }

    private void checkUsing(Node list, Context context) {
        Node statement = Nodes.parent(list);
        Node holder = Nodes.parent(statement);
        boolean isMisplaced = holder.is(Kind.CASE_CLAUSE)
                || holder.is(Kind.DEFAULT_CLAUSE)
                || (holder.is(Kind.SOURCE_FILE) && report.goal == Goal.SCRIPT);
        if (statement.is(Kind.VARIABLE_STATEMENT) && (isMisplaced || statement.has(Flag.EXPORT))) {
            report.add(list, "`using` is not allowed here", "put it in braces");
        }
        if (list.has(Flag.AWAIT)) ExpressionRules.requireAwait(report, list, context);
        for (Node declaration : list.list(Role.DECLARATIONS)) {
            report.addIf(
                    !declaration.child(Role.NAME).is(Kind.IDENTIFIER), declaration, "`using` cannot have a pattern");
        }
    }
}
