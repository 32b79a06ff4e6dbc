package dev.nts.ir;

import java.util.List;

/** An object that exists when the program starts. It may be written to like any other. */
public sealed interface StaticData {
    String name();

    /** The name of its struct, or of its kind of buffer. */
    default String type() {
        return switch (this) {
            case Instance instance -> instance.struct();
            case Buffer buffer -> buffer.kind().typeName();
            case ByteString _ -> BufferKind.BYTES.typeName();
            case External external -> external.type();
        };
    }

    /** MIR only: data that the prebuilt library has and a program uses, or the other way round. */
    record External(String name, String type) implements StaticData {}

    /** Has one value for each field, the inherited ones first. Code that is never run may be null. */
    record Instance(String name, String struct, List<Constant> values) implements StaticData {}

    record Buffer(String name, BufferKind kind, List<Constant> elements) implements StaticData {}

    /** A buffer of bytes, one for each char of the text. */
    record ByteString(String name, String bytes) implements StaticData {}
}
