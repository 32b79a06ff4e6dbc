package dev.nts.kernel.zlib;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/**
 * Deflates, and writes the frame. The JDK's window is always the largest. For a reader with a smaller one, a full flush
 * follows each window's worth of input, since nothing refers back across that.
 */
final class Deflation implements Conversion {
    private static final int USUAL_LEVEL = 6;
    private static final int UNIX = 3;
    private static final int HAS_DICTIONARY = 0x20;
    private static final int LONGEST_FRAME_PART = 10;

    private enum Stage {
        HEADER,
        BODY,
        TRAILER
    }

    private final Deflater deflater;
    private final Framing framing;
    private final int windowBits;
    private final Checksum checksum;
    private int level;
    private int strategy;
    private boolean hasNewLevel;
    private Stage stage = Stage.HEADER;
    private ByteBuffer unwritten = ByteBuffer.allocate(0);
    private @Nullable Integer dictionaryChecksum;
    private long windowUsed;

    Deflation(Framing framing, int windowBits, int level, int strategy) {
        this.framing = framing;
        this.windowBits = windowBits;
        deflater = new Deflater(level, true);
        checksum = framing == Framing.GZIP ? new CRC32() : new Adler32();
        setLevel(level, strategy);
    }

    void setLevel(int newLevel, int newStrategy) {
        level = newLevel == Deflater.DEFAULT_COMPRESSION ? USUAL_LEVEL : newLevel;
        strategy = newStrategy;
        deflater.setLevel(newLevel);
        deflater.setStrategy(newStrategy > Deflater.HUFFMAN_ONLY ? Deflater.DEFAULT_STRATEGY : newStrategy);
        hasNewLevel = true;
    }

    @Override
    public boolean setDictionary(byte[] bytes, int start, int count) {
        Adler32 identity = new Adler32();
        identity.update(bytes, start, count);
        dictionaryChecksum = (int) identity.getValue();
        // Without it the output is larger, but never refers beyond a small window.
        if (windowBits == Framing.LARGEST_WINDOW_BITS) deflater.setDictionary(bytes, start, count);
        return true;
    }

    @Override
    public int convert(int flush, ByteBuffer input, ByteBuffer output) {
        if (stage == Stage.HEADER) enter(Stage.BODY, header());
        if (!writeFrame(output)) return OK;
        if (stage == Stage.BODY) {
            deflate(flush, input, output);
            if (!deflater.finished()) return OK;
            enter(Stage.TRAILER, trailer());
        }
        return writeFrame(output) ? STREAM_END : OK;
    }

    @Override
    public String failure() {
        return "";
    }

    @Override
    public void reset() {
        deflater.reset();
        checksum.reset();
        stage = Stage.HEADER;
        dictionaryChecksum = null;
        windowUsed = 0;
    }

    @Override
    public void end() {
        deflater.end();
    }

    private void deflate(int flush, ByteBuffer input, ByteBuffer output) {
        // The JDK spends a call on changing the level.
        if (hasNewLevel) feed(0, Deflater.NO_FLUSH, input, output);
        hasNewLevel = false;
        while (output.hasRemaining() && input.remaining() > roomInWindow()) {
            feed((int) roomInWindow(), Deflater.FULL_FLUSH, input, output);
            if (output.hasRemaining()) windowUsed = 0;
        }
        if (!output.hasRemaining()) return;
        if (flush == FINISH) deflater.finish();
        feed(input.remaining(), modeOf(flush), input, output);
    }

    private long roomInWindow() {
        return windowBits == Framing.LARGEST_WINDOW_BITS ? Long.MAX_VALUE : (1L << windowBits) - windowUsed;
    }

    /** The flushes that the JDK lacks are weaker than its synchronising one. */
    private static int modeOf(int flush) {
        if (flush == NO_FLUSH || flush == FINISH) return Deflater.NO_FLUSH;
        return flush == FULL_FLUSH ? Deflater.FULL_FLUSH : Deflater.SYNC_FLUSH;
    }

    private void feed(int count, int mode, ByteBuffer input, ByteBuffer output) {
        long before = deflater.getBytesRead();
        deflater.setInput(input.array(), input.position(), count);
        Conversion.skip(output, deflater.deflate(output.array(), output.position(), output.remaining(), mode));
        int taken = (int) (deflater.getBytesRead() - before);
        if (framing != Framing.RAW) checksum.update(input.array(), input.position(), taken);
        Conversion.skip(input, taken);
        windowUsed += taken;
    }

    private void enter(Stage next, ByteBuffer framePart) {
        stage = next;
        unwritten = ByteBuffer.wrap(framePart.array(), 0, framePart.position());
    }

    /** Says whether all of it has been written. */
    private boolean writeFrame(ByteBuffer output) {
        while (unwritten.hasRemaining() && output.hasRemaining()) output.put(unwritten.get());
        return !unwritten.hasRemaining();
    }

    private ByteBuffer header() {
        ByteBuffer header = ByteBuffer.allocate(LONGEST_FRAME_PART);
        return switch (framing) {
            case RAW -> header;
            case ZLIB -> putZlibHeader(header);
            case GZIP -> putGzipHeader(header.order(ByteOrder.LITTLE_ENDIAN));
        };
    }

    /** RFC 1950, section 2.2. */
    private ByteBuffer putZlibHeader(ByteBuffer header) {
        int method = (windowBits - Framing.SMALLEST_WINDOW_BITS) << 4 | Framing.DEFLATE_METHOD;
        int effort = isHasty() ? 0 : 2 + Integer.signum(level - USUAL_LEVEL);
        int fields = method << 8 | effort << 6 | (dictionaryChecksum == null ? 0 : HAS_DICTIONARY);
        header.putShort((short) (fields + Framing.ZLIB_CHECK - fields % Framing.ZLIB_CHECK));
        return dictionaryChecksum == null ? header : header.putInt(dictionaryChecksum);
    }

    /** RFC 1952, section 2.3, with no flags and no time. */
    private ByteBuffer putGzipHeader(ByteBuffer header) {
        int effort = isHasty() ? 4 : 0;
        return header.putShort((short) Framing.GZIP_MAGIC)
                .putShort((short) Framing.DEFLATE_METHOD)
                .putInt(0)
                .put((byte) (level == Deflater.BEST_COMPRESSION ? 2 : effort))
                .put((byte) UNIX);
    }

    private boolean isHasty() {
        return level <= Deflater.BEST_SPEED || strategy >= Deflater.HUFFMAN_ONLY;
    }

    private ByteBuffer trailer() {
        ByteBuffer trailer = ByteBuffer.allocate(LONGEST_FRAME_PART);
        int sum = (int) checksum.getValue();
        return switch (framing) {
            case RAW -> trailer;
            case ZLIB -> trailer.putInt(sum);
            case GZIP -> trailer.order(ByteOrder.LITTLE_ENDIAN).putInt(sum).putInt((int) deflater.getBytesRead());
        };
    }
}
