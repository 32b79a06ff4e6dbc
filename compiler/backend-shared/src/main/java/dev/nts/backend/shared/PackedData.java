package dev.nts.backend.shared;

import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Program;
import dev.nts.ir.Rep;
import dev.nts.ir.StaticData;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Static objects as zeroed memory, and a script that fills it in when the program starts. They are mostly headers,
 * zeros and the addresses of their neighbours, so the script is a fifth of their size. Objects of one struct lie
 * together, and each word is told as a change to the one at its place in the object before. The kernel's
 * executable/packed.h reads it.
 */
final class PackedData {
    /** Less than this saves too little to be worth the code that reads it. */
    private static final int FEWEST_OBJECTS = 500;
    /** A longer buffer of numbers would be no smaller, and is seldom all read. */
    private static final int LONGEST_TABLE = 256;

    private static final int STEP_BITS = 3;

    /** In the order of packed.h, which describes them. */
    private enum Step {
        STRIDE,
        REPEAT,
        ADD,
        ADD_WORDS,
        INNER,
        OUTER,
        COPY,
        BUFFER
    }

    private final Linkage linkage;
    private final Map<String, Integer> offsets = new LinkedHashMap<>();
    private final List<Constant> outer = new ArrayList<>();
    private final ByteArrayOutputStream script = new ByteArrayOutputStream();
    /** What the script has made so far, with null for each word that it copied. */
    private final List<@Nullable StaticWord> made = new ArrayList<>();

    private int stride;
    private int repeats;

    private PackedData(Linkage linkage) {
        this.linkage = linkage;
    }

    /** The part of the program's data to pack, which may be none. Only an ELF executable has both a use for it and the means. */
    static List<StaticData> choose(Program program, Variant variant) {
        if (variant.product().isLibrary() || variant.target().system() != Target.System.LINUX) return List.of();
        List<StaticData> chosen = program.definitions().data().values().stream()
                .filter(PackedData::gains)
                .sorted(Comparator.comparing(StaticData::type).thenComparing(StaticData::name))
                .toList();
        return chosen.size() < FEWEST_OBJECTS ? List.of() : chosen;
    }

    private static boolean gains(StaticData data) {
        return switch (data) {
            case StaticData.Instance _ -> true;
            case StaticData.Buffer buffer ->
                buffer.kind() == BufferKind.SLOTS
                        || (buffer.kind() == BufferKind.INT32S
                                && buffer.elements().size() <= LONGEST_TABLE);
            case StaticData.ByteString string -> string.bytes().length() <= LONGEST_TABLE;
            case StaticData.External _ -> false;
        };
    }

    static Unit unit(Linkage linkage, List<StaticData> data) {
        PackedData packed = new PackedData(linkage);
        int words = 0;
        for (StaticData datum : data) {
            packed.offsets.put(datum.name(), words);
            words += packed.wordsIn(datum);
        }
        data.forEach(packed::add);
        packed.endRepeats();
        return new Unit("packed-data.c", Unit.Language.C, packed.source(), Unit.Effort.FULL);
    }

    private int wordsIn(StaticData data) {
        if (data instanceof StaticData.Instance)
            return linkage.layouts().of(data.type()).words();
        if (data instanceof StaticData.Buffer(var _, var kind, var elements) && kind == BufferKind.SLOTS)
            return 1 + elements.size();
        return 1 + Math.ceilDiv(bytesOf(data).length, Long.BYTES);
    }

    private static byte[] bytesOf(StaticData table) {
        if (table instanceof StaticData.ByteString string) return string.bytes().getBytes(StandardCharsets.ISO_8859_1);
        List<Constant> elements = ((StaticData.Buffer) table).elements();
        ByteBuffer bytes = ByteBuffer.allocate(elements.size() * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        elements.forEach(element -> bytes.putInt((int) Encoding.bits(element, Rep.I32)));
        return bytes.array();
    }

    private void add(StaticData data) {
        switch (data) {
            case StaticData.Instance instance -> add(StaticWord.allOf(instance, linkage.layouts()), wordsIn(data));
            case StaticData.Buffer(var _, BufferKind kind, List<Constant> elements) -> {
                header(kind, elements.size());
                if (kind != BufferKind.SLOTS) copy(bytesOf(data));
                else
                    add(
                            elements.stream()
                                    .map(each -> StaticWord.of(each, Rep.VALUE))
                                    .toList(),
                            1);
            }
            case StaticData.ByteString string -> {
                header(BufferKind.BYTES, string.bytes().length());
                copy(bytesOf(data));
            }
            case StaticData.External _ -> throw new IllegalArgumentException(data.name() + " is defined elsewhere");
        }
    }

    private void add(List<StaticWord> words, int newStride) {
        if (newStride != stride) step(Step.STRIDE, newStride);
        stride = newStride;
        for (StaticWord word : words) {
            StaticWord before = made.size() < stride ? null : made.get(made.size() - stride);
            if (word.equals(before)) repeats++;
            else if (word instanceof StaticWord.Address(Constant target)) address(target, innerOffset(before));
            else bits(((StaticWord.Bits) word).bits(), before);
            made.add(word);
        }
    }

    private void bits(long bits, @Nullable StaticWord before) {
        if (before instanceof StaticWord.Bits(long earlier) && bits - earlier == (int) (bits - earlier)) {
            step(Step.ADD, signed(bits - earlier));
            return;
        }
        int length = Math.max(1, Long.BYTES - Long.numberOfLeadingZeros(bits) / Byte.SIZE);
        step(Step.COPY, length);
        for (int i = 0; i < length; i++) script.write((int) (bits >>> i * Byte.SIZE));
    }

    private void address(Constant target, @Nullable Integer before) {
        Integer offset = innerOffset(new StaticWord.Address(target));
        if (offset == null) {
            step(Step.OUTER, 0);
            outer.add(target);
        } else if (before == null) {
            step(Step.INNER, offset);
        } else {
            step(Step.ADD_WORDS, signed(offset - before));
        }
    }

    private @Nullable Integer innerOffset(@Nullable StaticWord word) {
        return word instanceof StaticWord.Address(Constant.DataRef(String name)) ? offsets.get(name) : null;
    }

    private void header(BufferKind kind, int length) {
        step(Step.BUFFER, (long) length << STEP_BITS | Encoding.kind(kind));
        made.add(null);
    }

    private void copy(byte[] bytes) {
        step(Step.COPY, bytes.length);
        script.writeBytes(bytes);
        made.addAll(Collections.nCopies(Math.ceilDiv(bytes.length, Long.BYTES), null));
    }

    private void step(Step step, long operand) {
        endRepeats();
        write(step, operand);
    }

    private void endRepeats() {
        if (repeats > 0) write(Step.REPEAT, repeats);
        repeats = 0;
    }

    private void write(Step step, long operand) {
        long rest = operand << STEP_BITS | step.ordinal();
        for (; rest >= 0x80; rest >>>= 7) script.write((int) rest | 0x80);
        script.write((int) rest);
    }

    /** The sign goes in the lowest bit. */
    private static long signed(long value) {
        return value << 1 ^ value >> (Long.SIZE - 1);
    }

    private String source() {
        List<String> lines = new ArrayList<>(List.of(".pushsection .bss", ".balign 8", "nts_packed_words:"));
        // Two more words are the margin that may be read past any object.
        lines.add(".zero " + (made.size() + 2L) * Long.BYTES);
        offsets.forEach((name, offset) -> {
            String symbol = symbolOf(new Constant.DataRef(name));
            lines.add(".globl " + symbol + "; .set " + symbol + ", nts_packed_words + " + (long) offset * Long.BYTES);
        });
        lines.addAll(List.of(".section .rodata", ".balign 4", "nts_packed_addresses:"));
        outer.forEach(target -> lines.add(".long " + symbolOf(target) + " - ."));
        lines.add("nts_packed_script:");
        lines.add(".ascii \\\"" + HexFormat.of().withPrefix("\\\\x").formatHex(script.toByteArray()) + "\\\"");
        lines.add(".popsection");
        return "#include \"executable/packed.h\"\nNTS_UNPACK_AT_START(" + made.size() + ")\n"
                + lines.stream().collect(Collectors.joining("\\n\"\n\"", "__asm__(\"", "\");\n"));
    }

    private String symbolOf(Constant target) {
        return target instanceof Constant.DataRef(String name)
                ? "d_" + linkage.names().of(name)
                : "f_" + linkage.names().of(((Constant.CodeRef) target).function());
    }
}
