package dev.nts.backend.llvm;

import dev.nts.backend.shared.Layouts;
import dev.nts.backend.shared.Linkage;
import dev.nts.backend.shared.Variant;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes static data, which needs no work at start-up, and the tables that the kernel reads. */
final class DataEmitter {
    private final Linkage linkage;
    private final Variant variant;
    private final Declarations declarations;
    private final StringBuilder out = new StringBuilder();

    private DataEmitter(Linkage linkage, Variant variant, Declarations declarations) {
        this.variant = variant;
        this.linkage = linkage;
        this.declarations = declarations;
    }

    static String emit(Linkage linkage, Variant variant, List<StaticData> data, boolean withProgramTables) {
        Map<String, String> types = new HashMap<>();
        for (StaticData datum : data) types.put(datum.name(), type(datum, linkage.layouts()));
        DataEmitter emitter = new DataEmitter(
                linkage, variant, new Declarations(linkage, variant, Set.of(), types, withProgramTables));
        data.forEach(emitter::define);
        if (withProgramTables) emitter.programTables();
        return emitter.declarations.text() + emitter.out;
    }

    /** An instance is plain words, and a buffer is a header and an array. */
    private static String type(StaticData data, Layouts layouts) {
        if (data instanceof StaticData.Instance instance) {
            return array(layouts.of(instance.struct()).words(), "i64");
        }
        return "{ i64, " + elementsType(data) + " }";
    }

    private static String elementsType(StaticData data) {
        return switch (data) {
            case StaticData.Buffer buffer -> array(buffer.elements().size(), elementType(buffer.kind()));
            case StaticData.ByteString string -> array(string.bytes().length(), "i8");
            case StaticData.Instance _, StaticData.External _ ->
                throw new IllegalArgumentException(data.name() + " is no buffer of this program");
        };
    }

    private static String elementType(BufferKind kind) {
        return switch (kind) {
            case BYTES -> "i8";
            case UINT16S -> "i16";
            case INT32S, FLOAT64S, WORDS, SLOTS -> LlvmText.type(kind.element().rep());
        };
    }

    private static String array(int length, String element) {
        return "[" + length + " x " + element + "]";
    }

    private static String list(String type, Stream<String> items) {
        return items.map(item -> type + " " + item).collect(Collectors.joining(", ", "[", "]"));
    }

    private void define(StaticData data) {
        String value = switch (data) {
            case StaticData.Instance instance -> list("i64", words(instance));
            case StaticData.Buffer(String _, BufferKind kind, List<Constant> elements) -> {
                Stream<String> items = elements.stream()
                        .map(element ->
                                declarations.constant(element, kind.element().rep()));
                yield buffer(data, Encoding.staticHeader(kind, elements.size()), list(elementType(kind), items));
            }
            case StaticData.ByteString(String _, String bytes) ->
                buffer(data, Encoding.staticHeader(BufferKind.BYTES, bytes.length()), "c" + LlvmText.quote(bytes));
            case StaticData.External _ -> throw new IllegalArgumentException(data.name() + " is defined elsewhere");
        };
        variable(
                declarations.data(data.name()),
                "global " + type(data, linkage.layouts()),
                value + inSection(variant.objectSection()) + ", align 8");
    }

    private String inSection(String name) {
        return variant.product().isLibrary() ? ", section \"" + name + "\"" : "";
    }

    private static String buffer(StaticData data, long header, String elements) {
        return "{ i64 " + header + ", " + elementsType(data) + " " + elements + " }";
    }

    private Stream<String> words(StaticData.Instance instance) {
        Layouts.Layout exact = linkage.layouts().of(instance.struct());
        long[] bits = new long[exact.words()];
        bits[0] = Encoding.staticHeader(exact);
        Map<Integer, String> addresses = new HashMap<>();
        Iterator<Constant> values = instance.values().iterator();
        for (Layouts.Layout part : ancestry(instance.struct())) {
            for (Struct.Field field : part.struct().fields()) {
                Constant value = values.next();
                int offset = part.offsetOf(field.name());
                if (value instanceof Constant.DataRef || value instanceof Constant.CodeRef) {
                    addresses.put(offset / Long.BYTES, declarations.constant(value, Rep.VALUE));
                } else {
                    bits[offset / Long.BYTES] |=
                            Encoding.bits(value, field.type().rep()) << (offset % Long.BYTES * Byte.SIZE);
                }
            }
        }
        return IntStream.range(0, bits.length).mapToObj(i -> addresses.getOrDefault(i, Long.toString(bits[i])));
    }

    /** From the root down. */
    private Deque<Layouts.Layout> ancestry(String struct) {
        Deque<Layouts.Layout> parts = new ArrayDeque<>();
        for (String name = struct;
                !name.isEmpty();
                name = parts.getFirst().struct().parent()) {
            parts.addFirst(linkage.layouts().of(name));
        }
        return parts;
    }

    private void programTables() {
        globals();
        table(
                "@nts_value_masks",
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
            String initial =
                    global.initial() == null ? "zeroinitializer" : declarations.constant(global.initial(), rep);
            variable(symbol, "global " + LlvmText.storedType(rep), initial + inSection(variant.stateSection()));
            if (rep == Rep.VALUE) roots.add(Declarations.address("i64", symbol));
        }
        roots.add("0");
        table("@nts_global_roots", roots);
    }

    private void table(String symbol, List<String> words) {
        variable(symbol, "constant " + array(words.size(), "i64"), list("i64", words.stream()));
    }

    private void variable(String symbol, String kind, String value) {
        out.append(symbol + " = " + declarations.visibility() + kind + " " + value + "\n");
    }
}
