package dev.nts.kernel.io;

import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import java.nio.ByteBuffer;

/** The intrinsics for reading and writing. */
@Intrinsics
public final class Streams {
    private static final Stream.Option[] OPTIONS = Stream.Option.values();

    private Streams() {}

    public static int ioOpenStream(Instance instance, int descriptor) {
        return Io.attempt(instance, loop -> DescriptorStream.open(loop, descriptor).id);
    }

    public static int ioSetOption(Instance instance, int handle, int option, int value) {
        return Io.attempt(instance, loop -> {
            loop.handles.get(handle, Stream.class).setOption(OPTIONS[option], value);
            return 0;
        });
    }

    public static int ioTryWrite(Instance instance, int handle, byte[] bytes, int start, int count) {
        return Io.attempt(
                instance,
                loop -> loop.handles.get(handle, Stream.class).tryWrite(ByteBuffer.wrap(bytes, start, count)));
    }

    public static int ioWrite(Instance instance, int handle, byte[] bytes, int start, int count) {
        return Io.attempt(instance, loop -> {
            loop.handles.get(handle, Stream.class).write(ByteBuffer.wrap(bytes, start, count));
            return 0;
        });
    }

    public static int ioShutDown(Instance instance, int handle) {
        return Io.attempt(instance, loop -> {
            loop.handles.get(handle, Stream.class).shutDown();
            return 0;
        });
    }
}
