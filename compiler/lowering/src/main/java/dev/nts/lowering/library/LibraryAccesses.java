package dev.nts.lowering.library;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Target;
import dev.nts.lowering.scope.Reference;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Member;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.TypeFact;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers the library's dots, which mean fields, and its brackets, which index buffers. */
final class LibraryAccesses {
    private final LibraryBody body;
    private final Emitter emit;

    LibraryAccesses(LibraryBody body) {
        this.body = body;
        this.emit = body.emit;
    }

    Target target(Node access) {
        if (access.has(Flag.OPTIONAL_CHAIN))
            throw body.error(access, "the library's language has no `?.`", "test for null");
        Instr object = body.value(access, Role.EXPRESSION);
        return access.is(Kind.PROPERTY_ACCESS_EXPRESSION) ? field(access, object) : element(access, object);
    }

    private Target field(Node access, Instr object) {
        String owner = ownerOf(access);
        if (Syntax.name(access).equals("length")) {
            if (owner.equals("String"))
                return readOnly(access, () -> emit.add(new Op.LoadField(Names.STRING, "length"), object));
            BufferKind kind = owner.equals("Buffer") ? bufferKind(access) : null;
            if (kind != null) return readOnly(access, () -> emit.add(new Op.BufferLength(kind), object));
        }
        Structs.Declared field = body.library.structs.field(structOf(access), Syntax.name(access));
        if (field == null)
            throw body.error(access.child(Role.NAME), owner + " has no such field", "a method can only be called");
        String struct = field.struct().name();
        Type known = Annotations.isGeneric(field.node()) ? Annotations.of(access.type()) : Type.ANY;
        return new Target(
                () -> body.assume(known, emit.add(new Op.LoadField(struct, field.name()), object)),
                value -> emit.add(new Op.StoreField(struct, field.name()), object, value));
    }

    private String ownerOf(Node access) {
        Member member = access.member();
        return member == null ? "" : member.owner();
    }

    /** The struct that declares what a dot names. */
    Declaration structOf(Node access) {
        Declaration struct = body.library.directory.struct(ownerOf(access));
        if (struct != null) return struct;
        throw body.error(
                access.child(Role.NAME),
                "`" + Syntax.name(access) + "` is not a member of one known struct",
                "narrow the value to a struct, or read a property with get()");
    }

    private Target element(Node access, Instr object) {
        Instr index = body.value(access, Role.ARGUMENT_EXPRESSION);
        Type known = Annotations.of(access.type());
        BufferKind kind = bufferKind(access);
        if (kind == null)
            return readOnly(access, () -> body.assume(known, emit.generic(Operation.ARRAY_ELEMENT, object, index)));
        return new Target(
                () -> body.assume(
                        kind == BufferKind.SLOTS ? known : Type.ANY, emit.add(new Op.LoadElement(kind), object, index)),
                value -> emit.add(new Op.StoreElement(kind), object, index, value));
    }

    /** Null for an array. */
    private @Nullable BufferKind bufferKind(Node access) {
        Node receiver = access.child(Role.EXPRESSION);
        if (receiver.type() == TypeFact.OTHER && isArrayVariable(receiver)) return null;
        return switch (receiver.type()) {
            case BYTES -> BufferKind.BYTES;
            case UINT16S -> BufferKind.UINT16S;
            case INT32S -> BufferKind.INT32S;
            case FLOAT64S -> BufferKind.FLOAT64S;
            case WORDS -> BufferKind.WORDS;
            case SLOTS -> BufferKind.SLOTS;
            case NUMBER, STRING, BOOLEAN, OTHER ->
                throw body.error(
                        access,
                        "this is neither a buffer of one known kind, nor a variable declared as an array",
                        "narrow the value, or use codeUnitAt or arrayElement");
        };
    }

    private boolean isArrayVariable(Node receiver) {
        Reference reference = body.bindings.reference(receiver);
        return reference != null && body.typeOf(reference.variable()).struct().equals(Names.ARRAY);
    }

    private Target readOnly(Node access, Supplier<Instr> reader) {
        return new Target(reader, value -> {
            throw body.error(access, "this cannot be assigned to", "");
        });
    }
}
