package dev.nts.kernel.zlib;

import java.nio.Buffer;
import java.nio.ByteBuffer;

/** One stream that is being deflated or inflated. The constants are zlib's. */
interface Conversion {
    int OK = 0;
    int STREAM_END = 1;
    int NEED_DICTIONARY = 2;
    int DATA_ERROR = -3;

    int NO_FLUSH = 0;
    int FULL_FLUSH = 3;
    int FINISH = 4;

    /** Advances both buffers, which have arrays, and gives the status. */
    int convert(int flush, ByteBuffer input, ByteBuffer output);

    boolean setDictionary(byte[] bytes, int start, int count);

    String failure();

    void reset();

    void end();

    /** Takes a Buffer, since older Android lacks the override of this method in ByteBuffer. */
    static void skip(Buffer buffer, int count) {
        buffer.position(buffer.position() + count);
    }
}
