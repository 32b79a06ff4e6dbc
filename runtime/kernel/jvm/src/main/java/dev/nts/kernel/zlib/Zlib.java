package dev.nts.kernel.zlib;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.Owned;
import java.nio.ByteBuffer;

/** The intrinsics of streams. The JDK chooses the memory level, and always inflates with the largest window. */
@Intrinsics
public final class Zlib {
    private Zlib() {}

    public static boolean zlibIsLinked() {
        return true;
    }

    public static void zlibStartDeflating(
            Instance instance, int id, int framing, int windowBits, int level, int memoryLevel, int strategy) {
        Owned.keep(instance, id, new Deflation(Framing.of(framing), windowBits, level, strategy));
    }

    public static void zlibStartInflating(Instance instance, int id, int framing, int windowBits) {
        Owned.keep(instance, id, new Inflation(Framing.of(framing)));
    }

    public static boolean zlibSetDictionary(Instance instance, int id, byte[] bytes, int start, int count) {
        return conversion(instance, id).setDictionary(bytes, start, count);
    }

    public static void zlibSetLevel(Instance instance, int id, int level, int strategy) {
        ((Deflation) conversion(instance, id)).setLevel(level, strategy);
    }

    public static int zlibConvert(
            Instance instance,
            int id,
            int flush,
            byte[] input,
            int inputStart,
            byte[] output,
            int outputStart,
            byte[] counts) {
        ByteBuffer from = ByteBuffer.wrap(input, inputStart, Bytes.loadInt32(counts, 0));
        ByteBuffer to = ByteBuffer.wrap(output, outputStart, Bytes.loadInt32(counts, Integer.BYTES));
        int status = conversion(instance, id).convert(flush, from, to);
        Bytes.storeInt32(counts, 0, from.remaining());
        Bytes.storeInt32(counts, Integer.BYTES, to.remaining());
        return status;
    }

    public static int zlibDescribeFailure(Instance instance, int id, byte[] message) {
        return Bytes.fillWith(message, conversion(instance, id).failure().getBytes(US_ASCII));
    }

    public static void zlibReset(Instance instance, int id) {
        conversion(instance, id).reset();
    }

    public static void zlibEnd(Instance instance, int id) {
        conversion(instance, id).end();
        Owned.releaseOwned(instance, id);
    }

    private static Conversion conversion(Instance instance, int id) {
        return (Conversion) Owned.kept(instance, id);
    }
}
