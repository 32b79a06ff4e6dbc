package dev.nts.kernel.system;

import dev.nts.kernel.Intrinsics;
import java.io.File;
import java.io.IOException;

/** Which descriptors are terminals, and how large. */
@Intrinsics
public final class Terminals {
    private Terminals() {}

    private static File deviceOf(int descriptor) throws Errno {
        return Descriptors.get(descriptor).path.toFile();
    }

    public static boolean isTerminal(int descriptor) {
        try {
            String device = deviceOf(descriptor).getCanonicalPath();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException unknown) {
            return false;
        }
    }

    public static int terminalRows(int descriptor) {
        return size(descriptor, 0);
    }

    public static int terminalColumns(int descriptor) {
        return size(descriptor, 1);
    }

    /** Java 17 cannot ask the terminal itself. */
    private static int size(int descriptor, int dimension) {
        if (!isTerminal(descriptor)) return 0;
        try {
            String answer = Commands.outputOf(new ProcessBuilder("stty", "size").redirectInput(deviceOf(descriptor)));
            return Integer.parseInt(answer.split(" ", -1)[dimension]);
        } catch (IOException unknown) {
            return 0;
        }
    }
}
