package dev.nts.lowering.syntax;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A class or a member to which {@code experimentalDecorators} applies something.
 *
 * @param parameters those of the function that goes with it, whose decorators are applied with its own
 */
public record LegacyDecoration(Node target, List<Node> parameters) {
    /** In the order of their application: instance members, static members, and the class. */
    public static List<LegacyDecoration> allOf(Node classNode) {
        List<LegacyDecoration> all = new ArrayList<>();
        List<Node> members = classNode.list(Role.MEMBERS);
        members.stream()
                .filter(member -> isDecorated(member, members))
                .sorted(Comparator.comparing(member -> member.has(Flag.STATIC)))
                .forEachOrdered(member -> all.add(new LegacyDecoration(member, parametersOf(member, members))));
        Node constructor = Syntax.constructor(classNode);
        List<Node> parameters = constructor == null ? List.of() : Syntax.parameters(constructor);
        if (classNode.has(Role.DECORATORS) || anyDecorated(parameters))
            all.add(new LegacyDecoration(classNode, parameters));
        return all;
    }

    /** Of a getter and a setter, only the first that has decorators counts. */
    private static boolean isDecorated(Node member, List<Node> members) {
        if (!member.has(Role.NAME) || member.child(Role.NAME).is(Kind.PRIVATE_IDENTIFIER)) return false;
        if (member.is(Kind.PROPERTY_DECLARATION)) return member.has(Role.DECORATORS);
        if (!member.has(Role.BODY)) return false;
        if (member.is(Kind.METHOD_DECLARATION))
            return member.has(Role.DECORATORS) || anyDecorated(Syntax.parameters(member));
        return member.has(Role.DECORATORS)
                && members.stream()
                        .takeWhile(other -> other != member)
                        .noneMatch(other -> other.isSameMemberAs(member) && other.has(Role.DECORATORS));
    }

    private static boolean anyDecorated(List<Node> parameters) {
        return parameters.stream().anyMatch(parameter -> parameter.has(Role.DECORATORS));
    }

    private static List<Node> parametersOf(Node member, List<Node> members) {
        if (!member.is(Kind.GET_ACCESSOR)) return Syntax.parameters(member);
        return members.stream()
                .filter(other -> other.is(Kind.SET_ACCESSOR) && other.isSameMemberAs(member))
                .flatMap(setter -> Syntax.parameters(setter).stream())
                .toList();
    }

    public boolean isOfClass() {
        return target.is(Kind.CLASS_DECLARATION);
    }
}
