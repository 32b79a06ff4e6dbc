package dev.nts.kernel.io;

import dev.nts.kernel.system.Commands;
import dev.nts.kernel.system.Errno;
import java.io.File;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The mode of the process's terminal, through {@code stty}. The shell gets it back as it was, however we end. */
final class RawMode {
    /** Node's raw mode, which leaves the processing of output on. */
    private static final String RAW =
            "-brkint -icrnl -inpck -istrip -ixon onlcr cs8 -echo -icanon -iexten -isig min 1 time 0";

    /** Null unless the terminal is raw. */
    private static @Nullable String settingsBefore;

    private static boolean restoresAtExit;

    private RawMode() {}

    static synchronized void set(File terminal, boolean isRaw) throws IOException {
        if (!isRaw) {
            if (settingsBefore != null) stty(terminal, settingsBefore);
            settingsBefore = null;
            return;
        }
        if (settingsBefore == null) settingsBefore = stty(terminal, "-g");
        if (!restoresAtExit)
            Runtime.getRuntime().addShutdownHook(new Thread(() -> Errno.perform(() -> set(terminal, false))));
        restoresAtExit = true;
        stty(terminal, RAW);
    }

    private static String stty(File terminal, String settings) throws IOException {
        return Commands.outputOf(new ProcessBuilder(("stty " + settings).split(" ", -1)).redirectInput(terminal));
    }
}
