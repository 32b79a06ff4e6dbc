package dev.nts.lowering.scope;

import dev.nts.lowering.syntax.Literals;
import dev.nts.lowering.syntax.Merging;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.EnumValue;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves enums, namespaces and aliases, and the members of those that are known before run time. */
final class NamespaceResolver {
    /** An {@code import a = b.c}, which is erased unless something uses it as a value. */
    private record Alias(Node node, Scope scope, int tick) {}

    private final Resolver resolver;
    private final Cursor cursor;
    private final Merging merging;
    private final List<Alias> aliases = new ArrayList<>();

    NamespaceResolver(Resolver resolver, Cursor cursor) {
        this.resolver = resolver;
        this.cursor = cursor;
        this.merging = cursor.bindings.merging();
    }

    void visitEnum(Node node) {
        if (node.has(Flag.AMBIENT) && !node.has(Flag.CONST)) return;
        Scope scope = openContainer(node);
        for (Node part : merging.parts(node)) {
            for (Node member : part.list(Role.MEMBERS)) {
                String name = Merging.memberName(member);
                if (!Variable.isReserved(name)) scope.declare(name, Variable.Sort.MEMBER, member);
            }
        }
        for (Node member : node.list(Role.MEMBERS)) {
            if (member.enumValue() == null)
                cursor.within(scope, () -> resolver.visitAll(member.list(Role.INITIALIZER)));
        }
    }

    void visitNamespace(Node node) {
        if (!Merging.isInstantiated(node)) return;
        Scope scope = openContainer(node);
        for (Node part : merging.parts(node)) {
            for (Node statement : Merging.statements(part)) {
                if (Merging.exporter(statement) == null) continue;
                for (String name : valueNames(statement)) scope.declare(name, Variable.Sort.MEMBER, statement);
            }
        }
        new Declarations(cursor.bindings, scope).declareBody(Merging.statements(node));
        cursor.within(scope, () -> resolver.visitAll(Merging.statements(node)));
    }

    private Scope openContainer(Node node) {
        Variable variable = cursor.initialise(node, Syntax.name(node));
        if (variable.declaration() != node) cursor.bindings.references.put(node, cursor.use(variable));
        Scope scope = cursor.newScope(node);
        scope.declareInternal(Variable.OBJECT);
        return scope;
    }

    private static List<String> valueNames(Node statement) {
        return switch (statement.kind()) {
            case VARIABLE_STATEMENT ->
                Syntax.declaredNames(statement.child(Role.DECLARATION_LIST)).stream()
                        .map(Node::text)
                        .toList();
            case FUNCTION_DECLARATION, CLASS_DECLARATION, ENUM_DECLARATION, IMPORT_EQUALS_DECLARATION ->
                List.of(Syntax.name(statement));
            case MODULE_DECLARATION -> Merging.isInstantiated(statement) ? List.of(Syntax.name(statement)) : List.of();
            default -> List.of();
        };
    }

    void visitAlias(Node alias) {
        if (alias.has(Flag.TYPE_ONLY)) return;
        aliases.add(new Alias(alias, cursor.scope, cursor.module.tick()));
    }

    /** The last comes first, since an alias may be all that uses an earlier one. */
    void resolveAliases() {
        for (Alias alias : aliases.reversed()) cursor.within(alias.scope(), () -> resolveAlias(alias));
    }

    private void resolveAlias(Alias alias) {
        Node root = alias.node().child(Role.MODULE_REFERENCE);
        while (root.is(Kind.QUALIFIED_NAME)) root = root.child(Role.LEFT);
        String name = Syntax.name(alias.node());
        if (root.is(Kind.EXTERNAL_MODULE_REFERENCE)) {
            boolean isKept = cursor.bindings.options().verbatimModuleSyntax()
                    || alias.node().has(Flag.EXPORT);
            if (isKept || alias.scope().variable(name).used) cursor.initialise(alias.node(), name);
            return;
        }
        boolean exportsValue = alias.node().has(Flag.EXPORT) && cursor.peek(root) != null;
        if (!exportsValue && !alias.scope().variable(name).used) return;
        Reference target = cursor.resolve(root);
        if (target != null) {
            Reference inPlace = new Reference(target.variable(), cursor.module, alias.tick(), null);
            cursor.bindings.references.put(root, inPlace);
            cursor.bindings.deadZones.add(inPlace);
        }
        cursor.initialise(alias.node(), name);
    }

    /** Resolves a read of a const enum's member or of a module namespace's; false if it is neither. */
    boolean resolveStaticMember(Node access) {
        Node object = access.child(Role.EXPRESSION);
        String name = memberName(access);
        Variable holder = name != null && object.is(Kind.IDENTIFIER) ? cursor.peek(object) : null;
        if (name == null || holder == null || access.has(Flag.OPTIONAL_CHAIN)) return false;
        return resolveEnumMember(access, holder, name) || resolveExport(access, holder, name);
    }

    private static @Nullable String memberName(Node access) {
        if (access.is(Kind.PROPERTY_ACCESS_EXPRESSION)) {
            return access.child(Role.NAME).is(Kind.IDENTIFIER) ? Syntax.name(access) : null;
        }
        Node key = access.child(Role.ARGUMENT_EXPRESSION);
        return Syntax.isStringLiteral(key) ? key.text() : null;
    }

    private boolean resolveEnumMember(Node access, Variable holder, String name) {
        Node declaration = holder.declaration();
        if (declaration == null || !declaration.is(Kind.ENUM_DECLARATION) || !declaration.has(Flag.CONST)) return false;
        EnumValue value = merging.enumValue(declaration, name);
        if (value != null) cursor.bindings.constants.put(access, Literals.of(value));
        return value != null;
    }

    private boolean resolveExport(Node access, Variable namespace, String name) {
        Variable member = cursor.linker.namespaceMember(namespace, name);
        if (member == null) return false;
        Node object = access.child(Role.EXPRESSION);
        Objects.requireNonNull(cursor.scope.lookUp(object.text())).used = true;
        cursor.bindings.references.put(access, cursor.use(member));
        if (Syntax.isCalled(Syntax.wrapped(access))) {
            cursor.bindings.namespaceCalls.add(
                    new Bindings.NamespaceCall(object, cursor.reachTentatively(namespace), member));
        }
        return true;
    }
}
