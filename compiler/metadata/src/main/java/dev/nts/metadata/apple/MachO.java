package dev.nts.metadata.apple;

import static dev.nts.metadata.io.Malformed.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.metadata.io.Malformed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A thin 64-bit Mach-O library whose metadata lies in a segment of its own, just before {@code __LINKEDIT}. */
final class MachO {
    private static final int MAGIC = 0xfeedfacf;
    private static final Set<Integer> FAT_MAGICS = Set.of(0xbebafeca, 0xbfbafeca);
    private static final int ARM64 = 0x0100000c;
    private static final int X86_64 = 0x01000007;
    private static final int HEADER_BYTES = 32;
    private static final String METADATA = "__objc_metadata";
    private static final String CORRUPT = "it is truncated or corrupt";

    private static final int SEGMENT = 0x19;
    private static final int CODE_SIGNATURE = 0x1d;
    private static final int BUILD_VERSION = 0x32;
    private static final int ENCRYPTION_INFO = 0x2c;

    // Positions in a segment's command, and in its first section.
    private static final int ADDRESS = 24;
    private static final int MEMORY_SIZE = 32;
    private static final int FILE_OFFSET = 40;
    private static final int FILE_SIZE = 48;
    private static final int SECTION_COUNT = 64;
    private static final int SEGMENT_BYTES = 72;
    private static final int SECTION_SIZE = SEGMENT_BYTES + 40;
    private static final int SECTION_OFFSET = SEGMENT_BYTES + 48;
    private static final int SECTION_BYTES = 80;

    /** Where the commands that point into {@code __LINKEDIT} have their file offsets. */
    private static final Map<Integer, List<Integer>> LINK_OFFSETS = Map.ofEntries(
            Map.entry(0x80000022, List.of(8, 16, 24, 32, 40)), // DYLD_INFO_ONLY
            Map.entry(0x2, List.of(8, 16)), // SYMTAB
            Map.entry(0xb, List.of(32, 40, 48, 56, 64, 72)), // DYSYMTAB
            Map.entry(0x26, List.of(8)), // FUNCTION_STARTS
            Map.entry(0x29, List.of(8)), // DATA_IN_CODE
            Map.entry(CODE_SIGNATURE, List.of(8)));

    /** Libraries to load, the identity, the UUID, versions and search paths hold no offset that moves. */
    private static final Set<Integer> UNAFFECTED = Set.of(
            SEGMENT,
            0xc,
            0xd,
            0x1b,
            0x24,
            0x25,
            0x2a,
            BUILD_VERSION,
            ENCRYPTION_INFO,
            0x80000018,
            0x8000001c,
            0x8000001f);

    private static final Map<Integer, String> PLATFORMS =
            Map.of(1, "macos", 2, "ios", 6, "catalyst", 7, "ios-sim", 11, "visionos", 12, "visionos-sim");

    private record Command(int type, int start, int size) {}

    private final ByteBuffer file;
    private final List<Command> commands = new ArrayList<>();

    MachO(byte[] bytes) {
        file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        require(bytes.length >= HEADER_BYTES, CORRUPT);
        require(
                !FAT_MAGICS.contains(file.getInt(0)),
                "it is a fat binary; take one architecture out of it with `lipo -thin`");
        require(file.getInt(0) == MAGIC, "it is neither NativeScript metadata nor a 64-bit Mach-O binary");
        require(file.getInt(4) == ARM64 || file.getInt(4) == X86_64, "it is for neither arm64 nor x86_64");
        long end = HEADER_BYTES + Integer.toUnsignedLong(file.getInt(20));
        require(end <= bytes.length, CORRUPT);
        for (int at = HEADER_BYTES; at < end; at += commands.getLast().size()) {
            require(at + 8 <= end && file.getInt(at + 4) >= 8 && file.getInt(at + 4) <= end - at, CORRUPT);
            commands.add(new Command(file.getInt(at), at, file.getInt(at + 4)));
        }
        require(commands.size() == file.getInt(16), CORRUPT);
    }

    int size() {
        return file.capacity();
    }

    String architecture() {
        return file.getInt(4) == ARM64 ? "arm64" : "x86_64";
    }

    /** Empty if the file does not say. */
    String platform() {
        return first(BUILD_VERSION)
                .map(command -> PLATFORMS.getOrDefault(word(command, 8), "another platform"))
                .orElse("");
    }

    byte[] metadata() {
        Command segment = metadataSegment();
        int start = size(segment, FILE_OFFSET);
        return Arrays.copyOfRange(file.array(), start, start + size(segment, SECTION_SIZE));
    }

    private Command metadataSegment() {
        Command segment = segment(METADATA);
        require(
                word(segment, SECTION_COUNT) == 1 && segment.size() == SEGMENT_BYTES + SECTION_BYTES,
                "its " + METADATA + " segment holds more than metadata");
        require(
                word(segment, SECTION_OFFSET) == size(segment, FILE_OFFSET)
                        && size(segment, SECTION_SIZE) <= size(segment, FILE_SIZE),
                CORRUPT);
        return segment;
    }

    /** The binary with other metadata, shrunk to fit and signed again. */
    byte[] with(byte[] metadata) {
        Command segment = metadataSegment();
        Command link = segment("__LINKEDIT");
        requireMovable(segment, link);
        int start = size(segment, FILE_OFFSET);
        int room = size(segment, FILE_SIZE);
        int page = file.getInt(4) == ARM64 ? 1 << 14 : 1 << 12;
        int needed = Math.ceilDiv(metadata.length, page) * page;
        require(
                needed <= room,
                "the new metadata has " + metadata.length + " bytes, and its segment has room for " + room);
        int saved = room - needed;
        ByteBuffer out = ByteBuffer.allocate(file.capacity() - saved).order(ByteOrder.LITTLE_ENDIAN);
        out.put(file.array(), 0, start)
                .put(metadata)
                .put(start + needed, file.array(), start + room, file.capacity() - start - room);
        out.putLong(segment.start() + SECTION_SIZE, metadata.length);
        out.putLong(segment.start() + FILE_SIZE, needed).putLong(segment.start() + MEMORY_SIZE, needed);
        out.putLong(link.start() + FILE_OFFSET, start + needed)
                .putLong(link.start() + ADDRESS, wide(segment, ADDRESS) + needed);
        commands.forEach(command -> moveOffsets(command, start + room, saved, out));
        return first(CODE_SIGNATURE)
                .map(signature -> sign(out, signature, link, saved, page))
                .orElseGet(out::array);
    }

    private void requireMovable(Command segment, Command link) {
        int end = size(segment, FILE_OFFSET) + size(segment, FILE_SIZE);
        require(
                end == size(link, FILE_OFFSET)
                        && wide(segment, ADDRESS) + wide(segment, MEMORY_SIZE) == wide(link, ADDRESS),
                "its " + METADATA + " segment is not next to __LINKEDIT");
        require(
                size(segment, FILE_OFFSET) >= HEADER_BYTES + file.getInt(20)
                        && end + size(link, FILE_SIZE) == file.capacity(),
                CORRUPT);
        for (Command command : commands) {
            require(
                    UNAFFECTED.contains(command.type()) || LINK_OFFSETS.containsKey(command.type()),
                    "it has the load command 0x" + Integer.toHexString(command.type()) + ", which nts cannot move");
            require(command.type() != ENCRYPTION_INFO || word(command, 16) == 0, "it is encrypted");
        }
    }

    private void moveOffsets(Command command, int linkStart, int saved, ByteBuffer out) {
        for (int position : LINK_OFFSETS.getOrDefault(command.type(), List.of())) {
            int offset = word(command, position);
            require(offset == 0 || (offset >= linkStart && offset <= file.capacity()), CORRUPT);
            if (offset != 0) out.putInt(command.start() + position, offset - saved);
        }
    }

    /** The signature covers the header, which therefore gets the signature's size first. */
    private byte[] sign(ByteBuffer out, Command command, Command link, int saved, int page) {
        int oldStart = word(command, 8);
        require(
                oldStart > 0 && (long) oldStart + word(command, 12) == file.capacity(),
                "its signature is not at its end");
        var signature = new CodeSignature(Arrays.copyOfRange(file.array(), oldStart, file.capacity()));
        int start = oldStart - saved;
        int shrinkage = word(command, 12) - signature.sizeFor(start, oldStart);
        int linkSize = size(link, FILE_SIZE) - shrinkage;
        out.putInt(command.start() + 12, word(command, 12) - shrinkage);
        out.putLong(link.start() + FILE_SIZE, linkSize);
        if (shrinkage != 0) out.putLong(link.start() + MEMORY_SIZE, (long) Math.ceilDiv(linkSize, page) * page);
        byte[] signed = Arrays.copyOf(out.array(), out.capacity() - shrinkage);
        Arrays.fill(signed, start, signed.length, (byte) 0);
        ByteBuffer.wrap(signed).put(start, signature.sign(signed, start));
        return signed;
    }

    private Optional<Command> first(int type) {
        return commands.stream().filter(command -> command.type() == type).findFirst();
    }

    private Command segment(String name) {
        for (Command command : commands) {
            if (command.type() != SEGMENT || command.size() < SEGMENT_BYTES) continue;
            if (!new String(file.array(), command.start() + 8, 16, UTF_8)
                    .replace("\0", "")
                    .equals(name)) continue;
            require(size(command, FILE_OFFSET) + size(command, FILE_SIZE) <= file.capacity(), CORRUPT);
            return command;
        }
        throw new Malformed("it has no " + name + " segment");
    }

    private int word(Command command, int position) {
        require(position + Integer.BYTES <= command.size(), CORRUPT);
        return file.getInt(command.start() + position);
    }

    private long wide(Command command, int position) {
        require(position + Long.BYTES <= command.size(), CORRUPT);
        return file.getLong(command.start() + position);
    }

    /** A size or an offset, which cannot exceed the file's. */
    private int size(Command command, int position) {
        long size = wide(command, position);
        require(size >= 0 && size <= file.capacity(), CORRUPT);
        return (int) size;
    }
}
