package dev.nts.metadata.android;

import dev.nts.metadata.android.Tree.Reference;
import dev.nts.metadata.io.Malformed;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The grammar of a type's record in the value stream. Constructing one reads it. */
final class TypeRecord {
    private static final int PRIMITIVE = 0x10;
    private static final int INTERFACE = 2;

    final List<Reference> references = new ArrayList<>();

    /** The strings that name the members of its objects. */
    final List<Integer> members = new ArrayList<>();

    /** The node of its superclass, or 0. */
    int base;

    private final ByteBuffer in;
    private final int nodeCount;
    private final Map<Integer, Integer> stringsByOffset;

    TypeRecord(ByteBuffer in, int nodeCount, Map<Integer, Integer> stringsByOffset) {
        this.in = in;
        this.nodeCount = nodeCount;
        this.stringsByOffset = stringsByOffset;
        int type = in.get();
        if ((type & PRIMITIVE) != 0) return;
        Malformed.require(type > 0 && type < 8, "a type is of an unknown kind");
        base = node();
        if ((type & INTERFACE) != 0) {
            in.get();
            string();
        }
        each(() -> members.add(declaredMethod())); // Kotlin's extension functions
        each(() -> members.add(method()));
        each(() -> members.add(field()));
        each(this::kotlinProperty);
        each(this::declaredMethod);
        each(() -> {
            field();
            node();
        });
    }

    private void each(Runnable item) {
        for (int left = in.getChar(); left > 0; left--) item.run();
    }

    private int node() {
        int id = in.getChar();
        Malformed.require(id < nodeCount, "a type refers to a node that is not there");
        references.add(new Reference(in.position() - Character.BYTES, id));
        return id;
    }

    private int string() {
        Integer entry = stringsByOffset.get(in.getInt());
        if (entry == null) throw new Malformed("a type refers to a name that is not there");
        references.add(new Reference(in.position() - Integer.BYTES, entry));
        return entry;
    }

    /** Like the next two, returns the name. */
    private int method() {
        int name = string();
        in.get();
        each(this::node);
        return name;
    }

    private int declaredMethod() {
        int name = method();
        node();
        return name;
    }

    private int field() {
        int name = string();
        node();
        in.get();
        return name;
    }

    private void kotlinProperty() {
        members.add(string());
        each(this::method);
        each(this::method);
    }
}
