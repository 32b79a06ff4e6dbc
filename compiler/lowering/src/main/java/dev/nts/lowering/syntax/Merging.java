package dev.nts.lowering.syntax;

import dev.nts.snapshot.EnumValue;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the declarations that TypeScript merges into one enum or namespace. */
public final class Merging {
    private final Map<Node, Map<String, List<Node>>> byContainer = new IdentityHashMap<>();
    private final Map<Node, Map<String, EnumValue>> enumValues = new IdentityHashMap<>();

    /** Whether a namespace holds anything but types, and so exists at run time. */
    public static boolean isInstantiated(Node namespace) {
        return !namespace.has(Flag.AMBIENT) && statements(namespace).stream().anyMatch(Merging::hasValue);
    }

    private static boolean hasValue(Node statement) {
        return switch (statement.kind()) {
            case INTERFACE_DECLARATION, TYPE_ALIAS_DECLARATION -> false;
            case MODULE_DECLARATION -> isInstantiated(statement);
            case IMPORT_EQUALS_DECLARATION -> statement.has(Flag.EXPORT);
            default -> true;
        };
    }

    /** The statements of a namespace. That of A in {@code namespace A.B} is the declaration of B. */
    public static List<Node> statements(Node namespace) {
        Node body = namespace.optional(Role.BODY);
        if (body == null) return List.of();
        return body.is(Kind.MODULE_BLOCK) ? body.list(Role.STATEMENTS) : List.of(body);
    }

    /** The namespace that exports this statement, if one does. */
    public static @Nullable Node exporter(Node statement) {
        Node parent = Syntax.parent(statement);
        if (parent.is(Kind.MODULE_DECLARATION)) return parent;
        return parent.is(Kind.MODULE_BLOCK) && statement.has(Flag.EXPORT) ? parent.parent() : null;
    }

    /** The declarations of this one's kind that make up its enum or namespace, itself included. */
    public List<Node> parts(Node declaration) {
        Node exporter = exporter(declaration);
        List<Node> containers = exporter == null
                ? List.of(Syntax.parent(declaration))
                : parts(exporter).stream().map(Merging::container).toList();
        return containers.stream()
                .flatMap(container -> named(container, Syntax.name(declaration)).stream())
                .filter(part -> part.is(declaration.kind()) && (exporter == null || exporter(part) != null))
                .toList();
    }

    /** The value of a constant member of the enum, whichever of its parts has it. */
    public @Nullable EnumValue enumValue(Node declaration, String member) {
        return enumValues.computeIfAbsent(declaration, this::constantMembers).get(member);
    }

    private Map<String, EnumValue> constantMembers(Node declaration) {
        Map<String, EnumValue> values = new HashMap<>();
        for (Node part : parts(declaration)) {
            for (Node member : part.list(Role.MEMBERS)) {
                EnumValue value = member.enumValue();
                if (value != null) values.put(memberName(member), value);
            }
        }
        return values;
    }

    public static String memberName(Node enumMember) {
        return Objects.requireNonNullElse(Literals.keyText(enumMember.child(Role.NAME)), "");
    }

    private static Node container(Node namespace) {
        Node body = namespace.optional(Role.BODY);
        return body != null && body.is(Kind.MODULE_BLOCK) ? body : namespace;
    }

    private List<Node> named(Node container, String name) {
        return byContainer
                .computeIfAbsent(container, key -> key.children().stream().collect(Collectors.groupingBy(Syntax::name)))
                .getOrDefault(name, List.of());
    }
}
