package dev.nts.kernel.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Intrinsics;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.TimeUnit;

/** Which standard streams are terminals, and how large. */
@Intrinsics
public final class Terminals {
    private static final long PATIENCE_SECONDS = 2;

    private Terminals() {}

    public static boolean isTerminal(int descriptor) {
        if (descriptor < 0 || descriptor > 2) return false;
        try {
            String device = new File("/proc/self/fd/" + descriptor).getCanonicalPath();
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
            Process stty = new ProcessBuilder("stty", "size")
                    .redirectInput(new File("/proc/self/fd/" + descriptor))
                    .start();
            if (!stty.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) || stty.exitValue() != 0) return 0;
            try (BufferedReader answer = new BufferedReader(new InputStreamReader(stty.getInputStream(), UTF_8))) {
                return Integer.parseInt(answer.readLine().split(" ", -1)[dimension]);
            }
        } catch (IOException | InterruptedException unknown) {
            return 0;
        }
    }
}
