package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A syntax tree in TypeScript's binary format: fixed-size records in pre-order, named by their index. */
final class WireTree {
    static final int ROOT = 1;

    private static final int FORMAT_VERSION = 10;
    private static final int LIST = -1;
    private static final int RECORD_BYTES = 28;
    private static final int PAYLOAD_MASK = 0xffffff;

    /** The words of a record. */
    private enum Field {
        KIND,
        POSITION,
        END,
        NEXT_SIBLING,
        PARENT,
        DATA,
        FLAGS
    }

    /** What the top two bits of a record's data say that its low 24 bits are. */
    private enum Payload {
        CHILD_MASK,
        STRING_INDEX,
        EXTENDED_OFFSET
    }

    private final ByteBuffer buffer;
    private final int stringOffsets;
    private final int strings;
    private final int extendedData;
    private final int records;

    WireTree(byte[] bytes) {
        buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        requireKnownFormat(bytes);
        stringOffsets = buffer.getInt(24);
        strings = buffer.getInt(28);
        extendedData = buffer.getInt(32);
        records = buffer.getInt(40);
    }

    static void requireKnownFormat(byte[] bytes) {
        if (bytes[3] != FORMAT_VERSION) {
            throw new DiagnosticException(Diagnostic.error(
                    "the installed TypeScript is not the version that nts was made for",
                    "install nts again, and do not override its dependency on typescript"));
        }
    }

    /** How the server names this file in the handles of its nodes. */
    String fileId() {
        return "#" + Long.toUnsignedString(buffer.getLong(44));
    }

    int size() {
        return (buffer.limit() - records) / RECORD_BYTES;
    }

    boolean isList(int node) {
        return field(node, Field.KIND) == LIST;
    }

    WireKind kind(int node) {
        return WireKind.numbered(field(node, Field.KIND));
    }

    /** Where the node's leading trivia starts. */
    int position(int node) {
        return field(node, Field.POSITION);
    }

    int end(int node) {
        return field(node, Field.END);
    }

    int flags(int node) {
        return field(node, Field.FLAGS);
    }

    /** Bit n tells whether the kind's nth child is present. */
    int childMask(int node) {
        return payload(node) == Payload.CHILD_MASK ? field(node, Field.DATA) & 0xff : 0;
    }

    /** A few bits whose meaning depends on the kind, such as a unary operator. */
    int variant(int node) {
        return (field(node, Field.DATA) >>> 24) & 0x3f;
    }

    List<Integer> children(int node) {
        List<Integer> children = new ArrayList<>();
        if (node + 1 == size() || field(node + 1, Field.PARENT) != node) return children;
        for (int child = node + 1; child != 0; child = field(child, Field.NEXT_SIBLING)) children.add(child);
        return children;
    }

    /** How deeply the node's descendants nest. They are the records that follow it. */
    int levelsBelow(int node) {
        List<Integer> levels = new ArrayList<>(List.of(0));
        for (int next = node + 1; next < size() && field(next, Field.PARENT) >= node; next++) {
            levels.add(levels.get(field(next, Field.PARENT) - node) + (isList(next) ? 0 : 1));
        }
        return Collections.max(levels);
    }

    String text(int node) {
        return switch (payload(node)) {
            case CHILD_MASK -> "";
            case STRING_INDEX -> string(field(node, Field.DATA) & PAYLOAD_MASK);
            case EXTENDED_OFFSET -> string(extendedWord(node, 0));
        };
    }

    int extendedWord(int node, int index) {
        return buffer.getInt(extendedData + (field(node, Field.DATA) & PAYLOAD_MASK) + index * Integer.BYTES);
    }

    private String string(int index) {
        int offset = stringOffsets + index * Integer.BYTES;
        return Wtf8.decode(
                buffer.array(), strings + buffer.getInt(offset), strings + buffer.getInt(offset + Integer.BYTES));
    }

    private Payload payload(int node) {
        return Payload.values()[field(node, Field.DATA) >>> 30];
    }

    private int field(int node, Field field) {
        return buffer.getInt(records + node * RECORD_BYTES + field.ordinal() * Integer.BYTES);
    }
}
