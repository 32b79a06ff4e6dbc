package dev.nts.kernel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.system.Descriptors;
import dev.nts.kernel.system.Errno;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Requests that run on another thread, and end with one event: calls on files, and looking up names. */
@Intrinsics
public final class Work extends Handle {
    private static final int READ = 0;
    private static final int WRITE = 1;
    private static final int SYNC = 2;
    private static final int OPEN = 3;

    private interface Job {
        int run(ByteArrayOutputStream data) throws IOException;
    }

    private Work(Loop loop) {
        super(loop);
    }

    private static int start(Instance instance, Job job) {
        return Io.attempt(instance, loop -> {
            Work work = new Work(loop);
            Threads.WORKERS.execute(() -> work.perform(job));
            return work.id;
        });
    }

    private void perform(Job job) {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        int result = Errno.attempt(() -> job.run(data));
        loop.post(() -> queue(Event.Kind.DONE, result, data.size(), data.toByteArray()));
    }

    @Override
    void release() {}

    public static int ioWorkOnFile(
            Instance instance, int operation, int descriptor, byte[] bytes, int start, int count, double position) {
        return start(instance, data -> switch (operation) {
            case READ -> Descriptors.readSome(descriptor, bytes, start, count, position);
            case WRITE -> Descriptors.writeSome(descriptor, bytes, start, count, position);
            case SYNC -> Descriptors.syncFile(descriptor);
            case OPEN -> Descriptors.openFile(bytes, start, count);
            default -> -Errno.EINVAL;
        });
    }

    public static int ioLookUp(Instance instance, byte[] name, int family, int flags) {
        String host = Bytes.text(name);
        return start(instance, data -> {
            for (String address : Names.lookUp(host, family, flags)) data.write((address + '\0').getBytes(UTF_8));
            return 0;
        });
    }
}
