package dev.nts.lowering.library;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.StaticData;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the static data of {@code bytesOf} and its kin. */
final class StaticBuffers {
    private static final int BYTE_MASK = 0xFF;
    private static final int UINT16_MASK = 0xFFFF;

    private final Evaluator evaluator;
    private final Definitions definitions;

    StaticBuffers(Evaluator evaluator, Definitions definitions) {
        this.evaluator = evaluator;
        this.definitions = definitions;
    }

    /** Null if the form is not one of these. */
    @Nullable
    Constant make(LibraryFile file, String form, Node contents, String name) {
        StaticData data = switch (form) {
            case "bytesOf" -> new StaticData.ByteString(name, bytes(file, contents));
            case "uint16sOf" ->
                buffer(name, BufferKind.UINT16S, file, contents, node -> Constant.of(int32(file, node) & UINT16_MASK));
            case "int32sOf" -> buffer(name, BufferKind.INT32S, file, contents, node -> Constant.of(int32(file, node)));
            case "float64sOf" ->
                buffer(name, BufferKind.FLOAT64S, file, contents, node -> Constant.of(evaluator.number(file, node)));
            case "wordsOf" -> buffer(name, BufferKind.WORDS, file, contents, node -> evaluator.word(file, node));
            case "slotsOf" -> buffer(name, BufferKind.SLOTS, file, contents, node -> evaluator.evaluate(file, node));
            default -> null;
        };
        if (data == null) return null;
        definitions.data().put(name, data);
        return new Constant.DataRef(name);
    }

    private static StaticData buffer(
            String name, BufferKind kind, LibraryFile file, Node list, Function<Node, Constant> element) {
        if (!list.is(Kind.ARRAY_LITERAL_EXPRESSION)) throw file.error(list, "this must be an array literal", "");
        return new StaticData.Buffer(
                name, kind, list.list(Role.ELEMENTS).stream().map(element).toList());
    }

    private String bytes(LibraryFile file, Node contents) {
        if (contents.is(Kind.ARRAY_LITERAL_EXPRESSION)) {
            StringBuilder bytes = new StringBuilder();
            for (Node element : contents.list(Role.ELEMENTS)) bytes.append((char) (int32(file, element) & BYTE_MASK));
            return bytes.toString();
        }
        String text = evaluator.text(file, contents);
        if (text.chars().anyMatch(unit -> unit > BYTE_MASK)) throw file.error(contents, "this text is not Latin-1", "");
        return text;
    }

    private int int32(LibraryFile file, Node element) {
        return Arithmetic.toInt32(evaluator.number(file, element));
    }
}
