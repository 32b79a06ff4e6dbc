package dev.nts.backend.llvm;

import dev.nts.backend.shared.Encoding;
import dev.nts.backend.shared.Layouts;
import dev.nts.backend.shared.Linkage;
import dev.nts.backend.shared.StaticWord;
import dev.nts.backend.shared.Variant;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes static data, which needs no work at start-up, and the tables that the kernel reads. */
final class DataEmitter {
    private final Linkage linkage;
    private final Variant variant;
    private final StaticWords words;
    private final Declarations declarations;
    private final StringBuilder out = new StringBuilder();

    private DataEmitter(Linkage linkage, Variant variant, List<StaticData> data, boolean withProgramTables) {
        this.variant = variant;
        this.linkage = linkage;
        words = StaticWords.of(variant.target());
        Map<String, String> types = new HashMap<>();
        for (StaticData datum : data) types.put(datum.name(), type(datum));
        declarations = new Declarations(linkage, variant, Set.of(), types, withProgramTables);
    }

    static String emit(Linkage linkage, Variant variant, List<StaticData> data, boolean withProgramTables) {
        DataEmitter emitter = new DataEmitter(linkage, variant, data, withProgramTables);
        data.forEach(emitter::define);
        if (withProgramTables) emitter.programTables();
        return emitter.declarations.text() + emitter.out;
    }

    /** An instance is plain words, and a buffer is a header and an array. */
    private String type(StaticData data) {
        if (data instanceof StaticData.Instance instance) {
            return array(linkage.layouts().of(instance.struct()).words(), words.type());
        }
        return "{ i64, " + elementsType(data) + " }";
    }

    private String elementsType(StaticData data) {
        return switch (data) {
            case StaticData.Buffer buffer -> array(buffer.elements().size(), elementType(buffer.kind()));
            case StaticData.ByteString string -> array(string.bytes().length(), "i8");
            case StaticData.Instance _, StaticData.External _ ->
                throw new IllegalArgumentException(data.name() + " is no buffer of this program");
        };
    }

    private String elementType(BufferKind kind) {
        return switch (kind) {
            case BYTES -> "i8";
            case UINT16S -> "i16";
            case INT32S, FLOAT64S, WORDS, SLOTS -> storedType(kind.element().rep());
        };
    }

    private static boolean mayBeAddress(Rep rep) {
        return rep == Rep.VALUE || rep == Rep.CODE;
    }

    private String storedType(Rep rep) {
        return mayBeAddress(rep) ? words.type() : LlvmText.storedType(rep);
    }

    private String stored(Constant constant, Rep rep) {
        if (!mayBeAddress(rep)) return declarations.constant(constant, rep);
        return declarations
                .pointerTo(constant)
                .map(words::address)
                .orElseGet(() -> words.bits(Encoding.bits(constant, rep)));
    }

    private static String array(int length, String element) {
        return "[" + length + " x " + element + "]";
    }

    private static String list(String type, Stream<String> items) {
        return items.map(item -> type + " " + item).collect(Collectors.joining(", ", "[", "]"));
    }

    private void define(StaticData data) {
        String value = switch (data) {
            case StaticData.Instance instance -> list(words.type(), wordsOf(instance));
            case StaticData.Buffer(String _, BufferKind kind, List<Constant> elements) -> {
                Stream<String> items = elements.stream()
                        .map(element -> stored(element, kind.element().rep()));
                yield buffer(data, Encoding.staticHeader(kind, elements.size()), list(elementType(kind), items));
            }
            case StaticData.ByteString(String _, String bytes) ->
                buffer(data, Encoding.staticHeader(BufferKind.BYTES, bytes.length()), "c" + LlvmText.quote(bytes));
            case StaticData.External _ -> throw new IllegalArgumentException(data.name() + " is defined elsewhere");
        };
        variable(
                declarations.data(data.name()),
                "global " + type(data),
                value + inSection(variant.objectSection()) + ", align 8");
    }

    private String inSection(String name) {
        return variant.product().isLibrary() ? ", section \"" + name + "\"" : "";
    }

    private String buffer(StaticData data, long header, String elements) {
        return "{ i64 " + header + ", " + elementsType(data) + " " + elements + " }";
    }

    private Stream<String> wordsOf(StaticData.Instance instance) {
        return StaticWord.allOf(instance, linkage.layouts()).stream().map(word -> switch (word) {
            case StaticWord.Address(Constant target) -> stored(target, Rep.VALUE);
            case StaticWord.Bits(long bits) -> words.bits(bits);
        });
    }

    private void programTables() {
        globals();
        table(
                "@nts_value_masks",
                "i64",
                linkage.layouts().masks().stream().map(String::valueOf).toList());
        for (String struct : linkage.program().definitions().structs().keySet()) {
            variable(
                    declarations.numbers(struct),
                    "constant i64",
                    Long.toString(Encoding.numbers(linkage.layouts().of(struct))));
        }
        String entry = linkage.program().entry();
        out.append("define " + declarations.visibility() + "void @nts_main() nounwind {\n  call ");
        out.append(LlvmText.type(linkage.function(entry).result()) + " " + declarations.function(entry));
        out.append("()\n  ret void\n}\n");
    }

    private void globals() {
        List<String> roots = new ArrayList<>();
        for (Global global : linkage.program().definitions().globals().values()) {
            String symbol = declarations.global(global.name());
            Rep rep = global.type().rep();
            String initial = global.initial() == null ? "zeroinitializer" : stored(global.initial(), rep);
            variable(
                    symbol,
                    "global " + storedType(rep),
                    initial + inSection(variant.stateSection()) + ", align " + Layouts.width(rep));
            if (rep == Rep.VALUE) roots.add(words.integer(words.type() + "* " + symbol));
        }
        roots.add("0");
        table("@nts_global_roots", words.pointerType(), roots);
    }

    private void table(String symbol, String type, List<String> items) {
        variable(symbol, "constant " + array(items.size(), type), list(type, items.stream()));
    }

    private void variable(String symbol, String kind, String value) {
        out.append(symbol + " = " + declarations.visibility() + kind + " " + value + "\n");
    }
}
