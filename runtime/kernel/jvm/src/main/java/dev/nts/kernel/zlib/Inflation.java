package dev.nts.kernel.zlib;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Inflates. The JDK reads zlib's frame itself. */
final class Inflation implements Conversion {
    private final Inflater inflater;
    private @Nullable GzipFrame gzip;
    private @Nullable String failure;

    Inflation(Framing framing) {
        inflater = new Inflater(framing != Framing.ZLIB);
        if (framing == Framing.GZIP) gzip = new GzipFrame();
    }

    @Override
    public boolean setDictionary(byte[] bytes, int start, int count) {
        try {
            inflater.setDictionary(bytes, start, count);
            return true;
        } catch (IllegalArgumentException wrongOne) {
            return false;
        }
    }

    @Override
    public int convert(int flush, ByteBuffer input, ByteBuffer output) {
        if (failure != null) return DATA_ERROR;
        try {
            if (gzip != null && !gzip.readHeader(input)) return OK;
            if (!inflater.finished()) inflate(input, output);
            if (inflater.needsDictionary()) return NEED_DICTIONARY;
            return inflater.finished() && (gzip == null || gzip.readTrailer(input)) ? STREAM_END : OK;
        } catch (DataFormatException fault) {
            failure = String.valueOf(fault.getMessage());
            return DATA_ERROR;
        }
    }

    @Override
    public String failure() {
        return failure == null ? "" : failure;
    }

    @Override
    public void reset() {
        inflater.reset();
        failure = null;
        if (gzip != null) gzip = new GzipFrame();
    }

    @Override
    public void end() {
        inflater.end();
    }

    private void inflate(ByteBuffer input, ByteBuffer output) throws DataFormatException {
        inflater.setInput(input.array(), input.position(), input.remaining());
        int count = inflater.inflate(output.array(), output.position(), output.remaining());
        if (gzip != null) gzip.noteOutput(output.array(), output.position(), count);
        Conversion.skip(input, input.remaining() - inflater.getRemaining());
        Conversion.skip(output, count);
    }
}
