package dev.nts.frontend;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives what has legacy decorators the expressions that {@code emitDecoratorMetadata} describes it by. */
final class DesignMetadata {
    private final DesignTypes types;

    DesignMetadata(TypeScriptProgram program, ParsedFile file) {
        this.types = new DesignTypes(program, file);
    }

    void attach(Node classNode) {
        for (Node member : classNode.list(Role.MEMBERS)) {
            boolean hasDecoratedParameter = member.has(Role.BODY)
                    && member.list(Role.PARAMETERS).stream().anyMatch(parameter -> parameter.has(Role.DECORATORS));
            if (!member.is(Kind.CONSTRUCTOR)) {
                if (member.has(Role.DECORATORS) || (hasDecoratedParameter && member.is(Kind.METHOD_DECLARATION)))
                    member.setChildren(Role.METADATA, ofMember(member, classNode));
            } else if (hasDecoratedParameter || (member.has(Role.BODY) && classNode.has(Role.DECORATORS))) {
                classNode.setChildren(Role.METADATA, List.of(parameterTypes(member)));
            }
        }
    }

    private List<Node> ofMember(Node member, Node classNode) {
        var make = new NodeMaker(member.start());
        return switch (member.kind()) {
            case PROPERTY_DECLARATION ->
                List.of(make.property("design:type", types.of(member.optional(Role.TYPE), make)));
            case METHOD_DECLARATION ->
                List.of(
                        make.property("design:type", make.name("Function")),
                        parameterTypes(member),
                        make.property("design:returntype", returnType(member, make)));
            default -> ofAccessor(member, classNode, make);
        };
    }

    /** Where there is a setter, it speaks for the pair. */
    private List<Node> ofAccessor(Node accessor, Node classNode, NodeMaker make) {
        Optional<Node> setter = half(Kind.SET_ACCESSOR, accessor, classNode);
        Optional<Node> type = setter.flatMap(found -> parameters(found).stream().findFirst())
                .map(parameter -> parameter.optional(Role.TYPE))
                .or(() -> half(Kind.GET_ACCESSOR, accessor, classNode).map(getter -> getter.optional(Role.TYPE)));
        return List.of(
                make.property("design:type", types.of(type.orElse(null), make)),
                parameterTypes(setter.orElse(accessor)));
    }

    private static Optional<Node> half(Kind kind, Node accessor, Node classNode) {
        return classNode.list(Role.MEMBERS).stream()
                .filter(member -> member.is(kind) && member.isSameMemberAs(accessor))
                .findFirst();
    }

    private Node returnType(Node method, NodeMaker make) {
        if (method.has(Role.TYPE)) return types.of(method.child(Role.TYPE), make);
        return method.has(Flag.ASYNC) ? make.name("Promise") : make.undefined();
    }

    private Node parameterTypes(Node function) {
        var make = new NodeMaker(function.start());
        List<Node> each = parameters(function).stream()
                .map(parameter -> types.of(typeOf(parameter), new NodeMaker(parameter.start())))
                .toList();
        return make.property("design:paramtypes", make.list(Kind.ARRAY_LITERAL_EXPRESSION, each));
    }

    private static List<Node> parameters(Node function) {
        return function.list(Role.PARAMETERS).stream()
                .filter(parameter -> !parameter.child(Role.NAME).text().equals("this"))
                .toList();
    }

    /** A rest parameter is described by its elements. */
    private static @Nullable Node typeOf(Node parameter) {
        Node type = parameter.optional(Role.TYPE);
        if (type == null || !parameter.has(Flag.REST)) return type;
        return type.list(Role.TYPE_ARGUMENTS).size() == 1
                ? type.child(Role.TYPE_ARGUMENTS)
                : type.optional(Role.ELEMENT_TYPE);
    }
}
