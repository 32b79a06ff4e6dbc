package dev.nts.lowering.scope;

import dev.nts.lowering.syntax.FunctionNames;
import dev.nts.lowering.syntax.LegacyDecoration;
import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves classes. Their members can run only once something has mentioned the class. */
final class ClassResolver {
    private final Resolver resolver;
    private final Cursor cursor;
    private final DeadZones deadZones;

    ClassResolver(Resolver resolver, Cursor cursor) {
        this.resolver = resolver;
        this.cursor = cursor;
        this.deadZones = cursor.bindings.deadZones;
    }

    /** @param guard the variable that gets the class, if nothing else does */
    ClassFacts visit(Node node, @Nullable Variable guard) {
        boolean isLegacy = cursor.bindings.options().experimentalDecorators();
        if (!isLegacy) resolver.visitAll(node.list(Role.DECORATORS));
        Scope scope = cursor.newScope(node);
        scope.strict = true;
        Variable binding = scope.declare(node.has(Role.NAME) ? Syntax.name(node) : "%class", Variable.Sort.CONST, node);
        ClassFacts facts = new ClassFacts(node, scope, binding, isLegacy);
        binding.classFacts = facts;
        cursor.bindings.classes.put(node, facts);
        new ClassDeclarations(facts).declare();
        cursor.within(scope, () -> {
            visitHeritage(facts);
            scope.classFacts = facts;
            visitDefinition(facts);
            visitInitialisers(facts);
            visitLegacyDecorators(facts, guard);
        });
        if (guard == null) deadZones.addUse(cursor.reach(binding));
        else deadZones.addPath(guard, binding);
        return facts;
    }

    /** They run once the class has its name, are given the class, and may replace it. */
    private void visitLegacyDecorators(ClassFacts facts, @Nullable Variable declared) {
        if (facts.legacyDecorations().isEmpty()) return;
        if (declared == null || !facts.node().is(Kind.CLASS_DECLARATION)) {
            throw cursor.module.error(
                    facts.node(),
                    "with experimentalDecorators, a class expression cannot have decorators",
                    "declare the class");
        }
        declared.initialisedAt = cursor.module.tick();
        declared.reassigned = true;
        facts.binding().reassigned = true;
        deadZones.addUse(cursor.reach(facts.binding()));
        for (LegacyDecoration decoration : facts.legacyDecorations()) {
            Node target = decoration.target();
            resolver.visitAll(target.list(Role.DECORATORS));
            decoration.parameters().forEach(parameter -> resolver.visitAll(parameter.list(Role.DECORATORS)));
            resolver.visitAll(target.list(Role.METADATA));
            if (!decoration.isOfClass() && !ClassFacts.exists(target)) visitErasedKey(target);
        }
    }

    private void visitErasedKey(Node field) {
        Node name = field.child(Role.NAME);
        if (field.has(Flag.DECLARE) && Literals.keyText(name) == null) {
            throw cursor.module.error(
                    name, "a decorated field with a computed name cannot be `declare`d", "remove `declare`");
        }
        resolver.visitKey(name);
    }

    /** Extending a class runs none of its code, until the new class is itself used. */
    private void visitHeritage(ClassFacts facts) {
        Node heritage = Syntax.heritage(facts.node());
        if (heritage == null) return;
        Variable parent = heritage.is(Kind.IDENTIFIER) ? cursor.peek(heritage) : null;
        if (parent == null || !isClassDeclaration(parent) || !sharesClock(parent)) {
            resolver.visit(heritage);
            return;
        }
        deadZones.addCheck(Objects.requireNonNull(cursor.resolve(heritage)));
        deadZones.addPath(facts.binding(), parent);
    }

    private static boolean isClassDeclaration(Variable variable) {
        Node declaration = variable.declaration();
        return declaration != null && declaration.is(Kind.CLASS_DECLARATION);
    }

    private boolean sharesClock(Variable variable) {
        FunctionFacts owner = variable.scope().owner();
        return owner == cursor.function || (owner.isModule() && cursor.function.isModule());
    }

    /** Keys, methods and the constructor: all that comes before the class's own name is bound. */
    private void visitDefinition(ClassFacts facts) {
        for (Node member : facts.members()) {
            resolver.visitAll(facts.standardDecorators(member));
            if (member.has(Role.NAME)) resolver.visitKey(member.child(Role.NAME));
            if (Syntax.isMethod(member)) resolver.functions.visit(member, facts.binding(), home(facts, member));
        }
        Node node = Objects.requireNonNullElse(Syntax.constructor(facts.node()), facts.node());
        String name = FunctionNames.of(facts.node());
        FunctionFacts constructor = cursor.newFunction(node, name.isEmpty() ? "%class" : name, facts.binding());
        constructor.constructedClass = facts;
        facts.constructor = constructor;
        resolver.functions.visitInside(constructor, facts.internal(ClassFacts.PROTOTYPE));
        if (facts.has(ClassFacts.DECORATION)) deadZones.addUse(cursor.reach(facts.binding()));
        facts.binding().initialisedAt = cursor.module.tick();
    }

    private static Variable home(ClassFacts facts, Node member) {
        return facts.internal(ClassFacts.isStatic(member) ? ClassFacts.CONSTRUCTOR : ClassFacts.PROTOTYPE);
    }

    private void visitInitialisers(ClassFacts facts) {
        FunctionFacts initialiser = facts.initialisesInline()
                ? facts.constructor()
                : cursor.newFunction(facts.node(), "%fields", facts.binding());
        Scope instanceScope = resolver.functions.newInitialiserScope(initialiser, facts.internal(ClassFacts.PROTOTYPE));
        facts.instanceScope = instanceScope;
        cursor.within(instanceScope, () -> {
            Stream.of(ClassFacts.BRAND, ClassFacts.DECORATION)
                    .filter(facts::has)
                    .map(facts::internal)
                    .forEach(cursor::reach);
            facts.members().stream()
                    .filter(member -> !ClassFacts.isStatic(member))
                    .forEach(member -> visitField(facts, member));
        });
        Scope staticScope =
                resolver.functions.newInitialiserScope(cursor.function, facts.internal(ClassFacts.CONSTRUCTOR));
        facts.staticScope = staticScope;
        deadZones.addPath(staticScope.variable(Variable.THIS), facts.binding());
        cursor.within(staticScope, () -> {
            facts.members().stream().filter(ClassFacts::isStatic).forEach(member -> visitStatic(facts, member));
        });
    }

    private void visitField(ClassFacts facts, Node member) {
        if (!member.is(Kind.PROPERTY_DECLARATION)) return;
        for (ClassFacts.Slot slot : ClassFacts.Slot.values()) {
            Variable variable = facts.slot(member, slot);
            if (variable != null) cursor.reach(variable);
        }
        if (ClassFacts.isPrivate(member) && !member.has(Flag.ACCESSOR)) usePrivateName(member.child(Role.NAME));
        resolver.visitAll(member.list(Role.INITIALIZER));
    }

    private void visitStatic(ClassFacts facts, Node member) {
        if (!member.is(Kind.CLASS_STATIC_BLOCK_DECLARATION)) {
            visitField(facts, member);
            // Assignment may run an inherited setter, which is given the class.
            if (!cursor.bindings.options().useDefineForClassFields()) deadZones.addUse(cursor.reach(facts.binding()));
            return;
        }
        Node block = member.child(Role.BODY);
        Scope scope = cursor.newScope(block);
        new Declarations(cursor.bindings, scope).declareBody(block.list(Role.STATEMENTS));
        cursor.within(scope, () -> resolver.visitOperands(block));
    }

    void usePrivateName(Node identifier) {
        PrivateName name = findPrivateName(identifier);
        cursor.bindings.privateNames.put(identifier, name);
        cursor.reach(name.token());
        Stream.of(name.variable(), name.getter(), name.setter())
                .filter(Objects::nonNull)
                .forEach(cursor::reach);
    }

    private PrivateName findPrivateName(Node identifier) {
        for (Scope scope = cursor.scope; scope != null; scope = scope.parent()) {
            PrivateName name = scope.classFacts == null ? null : scope.classFacts.privateNames.get(identifier.text());
            if (name != null) return name;
        }
        throw cursor.module.error(
                identifier, "no enclosing class declares " + identifier.text(), "declare it as a member");
    }
}
