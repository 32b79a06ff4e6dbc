package dev.nts.lowering.library;

import dev.nts.ir.Header;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Origin;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the headers of the library's functions from their annotations and tags. */
final class Headers {
    private static final Map<String, Header.Trait> TRAIT_TAGS = Map.of(
            "shared", Header.Trait.SHARED,
            "inline", Header.Trait.INLINE,
            "cold", Header.Trait.COLD,
            "removable", Header.Trait.REMOVABLE);

    private final Annotations annotations;

    Headers(Annotations annotations) {
        this.annotations = annotations;
    }

    Header function(LibraryFile file, Node node, String name, String displayName, boolean constructs) {
        DocTags tags = DocTags.of(node);
        Type result = annotations.declaredType(file, node);
        return new Header(
                name,
                Objects.requireNonNullElse(tags.text("name"), displayName),
                length(file, node, tags),
                constructs || tags.has("constructor") ? Header.Kind.BUILTIN_CONSTRUCTOR : Header.Kind.METHOD,
                traits(file, tags, result),
                parameterTypes(file, node),
                result,
                "",
                Emitter.origin(file.source().source(), node.start()));
    }

    Header method(Structs.Declared method) {
        Type result = annotations.declaredType(method.struct().file(), method.node());
        return member(method.struct(), method.node(), method.function(), method, result);
    }

    /** @param constructor the struct's own or the one that it inherits, if there is any */
    Header initialiser(Declaration struct, Structs.@Nullable Declared constructor) {
        Node node = Objects.requireNonNullElse(Syntax.constructor(struct.node()), struct.node());
        return member(struct, node, Names.initialiser(struct.name()), constructor, Type.of(Type.Kind.VOID));
    }

    private Header member(
            Declaration struct, Node node, String name, Structs.@Nullable Declared signature, Type result) {
        List<Type> parameters = new ArrayList<>(List.of(Type.struct(struct.name(), false)));
        if (signature != null)
            parameters.addAll(parameterTypes(signature.struct().file(), signature.node()));
        Set<Header.Trait> traits = traits(struct.file(), DocTags.of(node), result);
        Origin origin = Emitter.origin(struct.file().source().source(), node.start());
        return new Header(name, Syntax.name(node), 0, Header.Kind.METHOD, traits, parameters, result, "", origin);
    }

    KernelFunction kernel(Declaration declaration) {
        DocTags tags = DocTags.of(declaration.node());
        for (KernelFunction.Effect effect : KernelFunction.Effect.values()) {
            if (!tags.has(effect.name().toLowerCase(Locale.ROOT))) continue;
            Type result = annotations.declaredType(declaration.file(), declaration.node());
            return new KernelFunction(
                    declaration.name(), parameterTypes(declaration.file(), declaration.node()), result, effect);
        }
        throw declaration
                .file()
                .error(declaration.node(), "this intrinsic has no tag for its effect", "see kernel.d.ts");
    }

    static List<Node> positional(Node function) {
        return Syntax.parameters(function).stream()
                .filter(parameter -> !parameter.has(Flag.REST))
                .toList();
    }

    /** A parameter with a default arrives boxed, since it may be undefined. */
    private List<Type> parameterTypes(LibraryFile file, Node function) {
        return positional(function).stream()
                .map(parameter ->
                        parameter.has(Role.INITIALIZER) ? Type.ANY : annotations.declaredType(file, parameter))
                .toList();
    }

    private static int length(LibraryFile file, Node function, DocTags tags) {
        String stated = tags.text("length");
        if (stated == null) {
            return (int) positional(function).stream()
                    .takeWhile(parameter -> !parameter.has(Flag.OPTIONAL) && !parameter.has(Role.INITIALIZER))
                    .count();
        }
        if (!stated.matches("\\d{1,3}(\\s.*)?")) throw file.error(function, "@length needs a number", "");
        return Integer.parseInt(stated.split("\\s", 2)[0]);
    }

    private static Set<Header.Trait> traits(LibraryFile file, DocTags tags, Type result) {
        Set<Header.Trait> traits = EnumSet.of(Header.Trait.LIBRARY);
        if (file.isOpaque()) traits.add(Header.Trait.OPAQUE);
        if (result.kind() == Type.Kind.NEVER) traits.add(Header.Trait.COLD);
        TRAIT_TAGS.forEach((tag, trait) -> {
            if (tags.has(tag)) traits.add(trait);
        });
        return traits;
    }
}
