package dev.nts.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.TypeScriptInstallation;
import dev.nts.metadata.io.Malformed;
import dev.nts.metadata.model.Catalog;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Small metadata files, written by hand from the formats' descriptions. */
public final class Samples {
    public static final TypeScriptInstallation TYPESCRIPT =
            TypeScriptInstallation.find(Path.of(System.getProperty("nts.home")));
    public static final int PAGE = 1 << 14;
    private static final int NULL = 0x7fffffff;
    private static final int FLAG = 1 << 31;

    private Samples() {}

    /** A byte is written as one byte, a char as two, an int as four, and a long as eight. */
    public static final class Bytes {
        private final ByteBuffer buffer = ByteBuffer.allocate(1 << 17).order(ByteOrder.LITTLE_ENDIAN);

        /** Returns where the values start. */
        public int add(Object... values) {
            int start = size();
            for (Object value : values) {
                switch (value) {
                    case Byte small -> buffer.put(small);
                    case Character half -> buffer.putChar(half);
                    case Integer word -> buffer.putInt(word);
                    case Long wide -> buffer.putLong(wide);
                    case String text -> buffer.put(text.getBytes(UTF_8));
                    default -> buffer.put((byte[]) value);
                }
            }
            return start;
        }

        public int size() {
            return buffer.position();
        }

        public byte[] array() {
            return Arrays.copyOf(buffer.array(), size());
        }
    }

    private static byte b(int value) {
        return (byte) value;
    }

    /**
     * NSObject; NSView with {@code window}, which gives an NSWindow; its subclasses NSButton and NSSlider; NSSound; the
     * protocol NSCoding, which NSWindow adopts; and one each of the other kinds.
     */
    public static byte[] nsmd(int version, boolean isNewer) {
        Bytes[] sections = Stream.generate(Bytes::new).limit(9).toArray(Bytes[]::new);
        Function<String, Integer> text = string -> sections[0].add(string, b(0));
        sections[0].add("first", b(0));
        sections[1].add(text.apply("NSPi"), b(2), 314L);
        sections[1].add(text.apply("NSDomain"), b(3), "com.");
        sections[2].add(text.apply("NSStyle"));
        if (version == 2) sections[2].add(text.apply("NSStyle"), text.apply(""));
        sections[2].add(text.apply("Plain") | FLAG | (version == 2 ? 1 << 30 : 0), 0L, text.apply("Bold"), 1L);
        int nothing = sections[3].add(b(13));
        sections[7].add(text.apply("NSOpaque"), '\0', NULL);
        int point = sections[7].add(
                text.apply("NSSpot"), (char) 16, text.apply("x") | FLAG, '\0', b(12), text.apply("y"), (char) 8, b(12));
        sections[8].add(text.apply("NSEither"), (char) 8, text.apply("bits"), b(23), (char) 8, b(0));
        int takesPoint = sections[3].add(b(13 | 0x80), b(25 | 0x80), b(24), point, b(32));
        if (isNewer) sections[3].add((char) 4, b(11));
        sections[4].add(text.apply("NSBeep"), takesPoint);
        if (isNewer) sections[4].add(b(1));
        sections[5].add(text.apply("NSUnused"), b(0));
        int coding = sections[5].add(text.apply("NSCoding"), b(0x10), text.apply("encodeWith:"), nothing);
        int object = sections[6].add(text.apply("NSObject"), NULL, NULL);
        sections[6].add(text.apply("NSSound"), NULL, object | FLAG, b(0x10), text.apply("playAt:volume:"), nothing);
        int window = sections[6].add(text.apply("NSWindow") | FLAG, NULL, coding, object);
        int getter = sections[3].add(b(17), window);
        int view = sections[6].add(
                text.apply("NSView"), NULL, object | FLAG, b(3), text.apply("window"), text.apply("window"), getter);
        sections[6].add(text.apply("NSButton"), NULL, view);
        sections[6].add(text.apply("NSSlider"), NULL, view | FLAG, b(0x10), text.apply("value"), nothing);
        var file = new Bytes();
        file.add("NSMD", (char) version);
        for (int i = 0, end = 38; i < 8; i++) file.add(end += sections[i].size());
        for (Bytes section : sections) file.add((Object) section.array());
        file.add(0);
        return file.array();
    }

    /** An arm64 library for macOS with two pages for the metadata, a symbol table, and a signature that hashes nothing. */
    public static byte[] machO(byte[] metadata) {
        var signature = ByteBuffer.allocate(400)
                .putInt(0xfade0cc0)
                .putInt(240)
                .putInt(1)
                .putInt(0)
                .putInt(20);
        signature
                .putInt(0xfade0c02)
                .putInt(220)
                .putInt(0x20400)
                .putInt(2)
                .putInt(92)
                .putInt(88)
                .putInt(0)
                .putInt(4)
                .putInt(3 * PAGE + 16);
        signature.put(new byte[] {32, 2, 0, 14}).position(108).put("nts".getBytes(UTF_8));
        var file = new Bytes();
        file.add(0xfeedfacf, 0x0100000c, 0, 6, 5, 152 + 72 + 24 + 24 + 16, 0, 0);
        file.add(0x19, 152, "__objc_metadata\0", (long) PAGE, 2L * PAGE, (long) PAGE, 2L * PAGE, 3, 3, 1, 0);
        file.add("__objc_metadata\0__objc_metadata\0", (long) PAGE, (long) metadata.length, PAGE, new byte[28]);
        file.add(0x19, 72, "__LINKEDIT\0\0\0\0\0\0", 3L * PAGE, (long) PAGE, 3L * PAGE, 416L, 1, 1, 0, 0);
        file.add(0x2, 24, 0, 0, 3 * PAGE, 16);
        file.add(0x32, 24, 1, 0, 0, 0);
        file.add(0x1d, 16, 3 * PAGE + 16, 400);
        file.add(
                new byte[PAGE - file.size()],
                metadata,
                new byte[2 * PAGE - metadata.length],
                "_symbol_strings\0",
                signature.array());
        return file.array();
    }

    /** java.lang.Object; android.view.View, its nested Listener, and Window, which it returns arrays of; android.media.Sound. */
    public static List<byte[]> tree() {
        var strings = new Bytes();
        Function<String, Integer> text = string -> strings.add((char) string.length(), string);
        strings.add((char) 12, "com/tns/gen/");
        var values = new Bytes();
        values.add(0);
        var nodes = new Bytes();
        nodes.add((char) 1, '\0', text.apply(""), 0);
        for (int id = 1; id <= 8; id++)
            nodes.add((char) id, (char) (id + 1), text.apply("BSIJFDZC".substring(id - 1, id)), values.add(b(16 + id)));
        byte[] noMembers = new byte[12];
        nodes.add((char) 12, (char) 10, text.apply("java"), 0);
        nodes.add((char) 13, (char) 11, text.apply("android"), 0);
        nodes.add((char) 15, (char) 11, text.apply("["), NULL);
        nodes.add((char) 16, (char) 12, text.apply("lang"), 0);
        nodes.add((char) 17, (char) 14, text.apply("media"), 0);
        nodes.add((char) 18, (char) 14, text.apply("view"), 0);
        nodes.add((char) 15, (char) 15, text.apply("android.view.Window"), NULL + 19);
        values.add(b(1), '\0', noMembers);
        nodes.add((char) 16, (char) 16, text.apply("Object"), values.add(b(1), '\0', noMembers));
        nodes.add(
                (char) 17,
                (char) 17,
                text.apply("Sound"),
                values.add(b(1), (char) 16, '\0', '\0', (char) 1, text.apply("pitch"), (char) 3, b(0), new byte[6]));
        nodes.add(
                (char) 20,
                (char) 19,
                text.apply("View"),
                values.add(
                        b(1),
                        (char) 16,
                        '\0',
                        (char) 1,
                        text.apply("getWindows"),
                        b(0),
                        (char) 1,
                        (char) 15,
                        new byte[8]));
        nodes.add((char) 19, (char) 19, text.apply("Window"), values.add(b(1), (char) 16, noMembers));
        nodes.add((char) 20, (char) 20, text.apply("Listener"), values.add(b(6), (char) 16, b(1), 0, noMembers));
        return List.of(nodes.array(), strings.array(), values.array());
    }

    /** Damages the first bytes of the input in many ways. The reader may accept the result or refuse it, but not fail otherwise. */
    public static void fuzz(byte[] input, int reach, int rounds, Consumer<byte[]> reader) {
        var random = new Random(input.length);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            byte[] damaged =
                    Arrays.copyOf(input, random.nextInt(8) == 0 ? 1 + random.nextInt(input.length) : input.length);
            for (int left = random.nextInt(4); left >= 0; left--) {
                int offset = random.nextInt(Math.min(reach, damaged.length));
                int at = random.nextBoolean() ? offset : damaged.length - 1 - offset;
                damaged[at] = (byte) (random.nextBoolean() ? random.nextInt() : damaged[at] ^ 1 << random.nextInt(8));
            }
            try {
                Malformed.reading(Path.of("round " + round), () -> {
                    reader.accept(damaged);
                    return true;
                });
            } catch (DiagnosticException expected) {
                refused++;
            }
        }
        assertTrue(refused > rounds / 10, "only " + refused + " refused");
    }

    /** The closure of a random choice among the named entries. */
    public static BitSet someOf(Catalog catalog, Random random, int count) {
        int[] named = catalog.named().toArray();
        var kept = new BitSet();
        for (int i = 0; i < count && named.length > 0; i++)
            catalog.close(named[random.nextInt(named.length)], kept, (_, _) -> {});
        return kept;
    }

    public static BitSet allOf(Catalog catalog) {
        var all = new BitSet();
        all.set(0, catalog.size());
        return all;
    }

    /** Where scripts/test-metadata.sh has put the real files. Without it, the test is skipped. */
    public static Path real(String name) {
        String folder = System.getProperty("nativescript");
        org.junit.jupiter.api.Assumptions.assumeTrue(folder != null, "needs scripts/test-metadata.sh");
        return Path.of(folder, name);
    }
}
