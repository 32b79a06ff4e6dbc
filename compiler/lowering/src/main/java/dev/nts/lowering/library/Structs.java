package dev.nts.lowering.library;

import dev.nts.ir.Struct;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The library's classes: their parents, fields and methods. */
final class Structs {
    /** A field or method, with the struct that declares it. */
    record Declared(Declaration struct, Node node) {
        String name() {
            return Syntax.name(node);
        }

        /** For a method: the function of its body. */
        String function() {
            return struct.name() + "#" + name();
        }
    }

    private final Directory directory;
    private final Annotations annotations;
    private final Map<String, List<Declaration>> children = new HashMap<>();

    Structs(Directory directory, Annotations annotations) {
        this.directory = directory;
        this.annotations = annotations;
    }

    Struct define(Declaration struct) {
        Declaration parent = parent(struct);
        if (parent != null)
            children.computeIfAbsent(parent.name(), key -> new ArrayList<>()).add(struct);
        List<Struct.Field> fields = new ArrayList<>();
        List<String> methods = new ArrayList<>();
        for (Node member : struct.node().list(Role.MEMBERS)) {
            requireAllowed(struct.file(), member);
            if (member.is(Kind.METHOD_DECLARATION) && member.has(Role.BODY))
                methods.add(new Declared(struct, member).function());
            if (!member.is(Kind.PROPERTY_DECLARATION) || (parent != null && field(parent, Syntax.name(member)) != null))
                continue;
            annotations.requireAnnotation(struct.file(), member);
            fields.add(new Struct.Field(Syntax.name(member), annotations.declaredType(struct.file(), member)));
        }
        return new Struct(struct.name(), parent == null ? "" : parent.name(), roleOf(struct), fields, methods);
    }

    private static void requireAllowed(LibraryFile file, Node member) {
        if (member.is(Kind.CONSTRUCTOR) || member.is(Kind.SEMICOLON_CLASS_ELEMENT)) return;
        boolean plain = (member.is(Kind.PROPERTY_DECLARATION) || member.is(Kind.METHOD_DECLARATION))
                && member.child(Role.NAME).is(Kind.IDENTIFIER)
                && !member.has(Flag.STATIC)
                && !member.has(Flag.ACCESSOR);
        if (!plain)
            throw file.error(member, "a struct has only named fields and methods of instances", "see docs/library.md");
    }

    private Struct.Role roleOf(Declaration struct) {
        for (Declaration at = struct; at != null; at = parent(at)) {
            if (DocTags.of(at.node()).has("exotic")) return Struct.Role.EXOTIC;
        }
        return struct.file().isOpaque() ? Struct.Role.OPAQUE : Struct.Role.TRACKED;
    }

    @Nullable
    Declaration parent(Declaration struct) {
        Node heritage = Syntax.heritage(struct.node());
        return heritage == null ? null : directory.requireStruct(struct.file(), heritage);
    }

    /** The first declaration of a field: one in a descendant only narrows or sets it. */
    @Nullable
    Declared field(Declaration struct, String name) {
        Declaration parent = parent(struct);
        Declared inherited = parent == null ? null : field(parent, name);
        return inherited != null ? inherited : own(struct, Kind.PROPERTY_DECLARATION, name);
    }

    /** The nearest declaration of a method, from the struct upwards. */
    @Nullable
    Declared method(Declaration struct, String name) {
        Declared own = own(struct, Kind.METHOD_DECLARATION, name);
        Declaration parent = own == null ? parent(struct) : null;
        return parent == null ? own : method(parent, name);
    }

    /** The nearest constructor that is written, from the struct upwards. */
    @Nullable
    Declared constructor(Declaration struct) {
        Node own = Syntax.constructor(struct.node());
        if (own != null) return new Declared(struct, own);
        Declaration parent = parent(struct);
        return parent == null ? null : constructor(parent);
    }

    /** The bodies that override a method, each before any that it overrides in turn. */
    List<Declared> overrides(Declaration struct, String name) {
        List<Declared> found = new ArrayList<>();
        for (Declaration child : children.getOrDefault(struct.name(), List.of())) {
            found.addAll(overrides(child, name));
            Declared own = own(child, Kind.METHOD_DECLARATION, name);
            if (own != null && own.node().has(Role.BODY)) found.add(own);
        }
        return found;
    }

    private static @Nullable Declared own(Declaration struct, Kind kind, String name) {
        for (Node member : struct.node().list(Role.MEMBERS).reversed()) {
            if (member.is(kind) && Syntax.name(member).equals(name)) return new Declared(struct, member);
        }
        return null;
    }
}
