package dev.nts.kernel.zlib;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;

/** Reads what surrounds one member of a gzip file (RFC 1952), in pieces of any size. The messages are zlib's. */
final class GzipFrame {
    private static final int UNKNOWN_FLAGS = 0xe0;

    /** In the order of the file. */
    private enum Field {
        MAGIC(2, 0),
        METHOD_AND_FLAGS(2, 0),
        TIME_AND_SYSTEM(6, 0),
        EXTRA_SIZE(2, 4),
        EXTRA(0, 4),
        NAME(0, 8),
        COMMENT(0, 16),
        HEADER_CHECKSUM(2, 2),
        BODY(0, 0),
        CHECKSUM(4, 0),
        SIZE(4, 0),
        END(0, 0);

        /** Zero if it varies. */
        final int size;
        /** The flag that says that the field is there, or zero if it always is. */
        final int flag;

        Field(int size, int flag) {
            this.size = size;
            this.flag = flag;
        }
    }

    private final CRC32 headerChecksum = new CRC32();
    private final CRC32 checksum = new CRC32();
    private int size;
    private int flags;
    private int extraLeft;
    private Field field = Field.MAGIC;
    private long value;
    private int bytesInValue;

    /** Says whether the body comes next. */
    boolean readHeader(ByteBuffer input) throws DataFormatException {
        return readUpTo(Field.BODY, input);
    }

    void noteOutput(byte[] bytes, int start, int count) {
        checksum.update(bytes, start, count);
        size += count;
    }

    /** Says whether the member has ended. */
    boolean readTrailer(ByteBuffer input) throws DataFormatException {
        if (field == Field.BODY) advance();
        return readUpTo(Field.END, input);
    }

    private boolean readUpTo(Field goal, ByteBuffer input) throws DataFormatException {
        while (field.compareTo(goal) < 0) {
            if (!input.hasRemaining()) return false;
            int next = input.get() & 0xff;
            if (field.compareTo(Field.HEADER_CHECKSUM) < 0) headerChecksum.update(next);
            if (!endsField(next)) continue;
            acceptField();
            advance();
        }
        return true;
    }

    private boolean endsField(int next) {
        if (field == Field.EXTRA) return --extraLeft == 0;
        if (field.size == 0) return next == 0;
        value |= (long) next << Byte.SIZE * bytesInValue;
        return ++bytesInValue == field.size;
    }

    private void acceptField() throws DataFormatException {
        switch (field) {
            case MAGIC -> require(value == Framing.GZIP_MAGIC, "incorrect header check");
            case METHOD_AND_FLAGS -> {
                flags = (int) value >> Byte.SIZE;
                require((value & 0xff) == Framing.DEFLATE_METHOD, "unknown compression method");
                require((flags & UNKNOWN_FLAGS) == 0, "unknown header flags set");
            }
            case EXTRA_SIZE -> extraLeft = (int) value;
            case HEADER_CHECKSUM -> require(value == (headerChecksum.getValue() & 0xffff), "header crc mismatch");
            case CHECKSUM -> require(value == checksum.getValue(), "incorrect data check");
            case SIZE -> require((int) value == size, "incorrect length check");
            case TIME_AND_SYSTEM, EXTRA, NAME, COMMENT, BODY, END -> {}
        }
    }

    private void advance() {
        value = 0;
        bytesInValue = 0;
        do field = Field.values()[field.ordinal() + 1];
        while ((flags & field.flag) != field.flag || (field == Field.EXTRA && extraLeft == 0));
    }

    private static void require(boolean holds, String fault) throws DataFormatException {
        if (!holds) throw new DataFormatException(fault);
    }
}
