package dev.nts.kernel.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Exit;
import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.Platform;
import java.io.File;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** What the process is given, and how it ends. */
@Intrinsics
public final class Processes {
    private static final int USAGE_FIGURES = 16;
    private static final int MICROSECONDS_PER_TICK = 10_000;

    private Processes() {}

    public static void exitProcess(int code) {
        throw new Exit(code);
    }

    public static void internalFault(byte[] message, int start, int count) {
        throw new IllegalStateException(new String(message, start, count, UTF_8));
    }

    private static byte[] joined(List<String> words) {
        StringBuilder all = new StringBuilder();
        for (String word : words) all.append(word).append('\0');
        return Bytes.of(all.toString());
    }

    public static byte[] commandLine(Instance instance) {
        List<String> words = new ArrayList<>(instance.arguments);
        // Under a locale that is not UTF-8, Java has already lost what it could not decode.
        String[] raw = ProcessFiles.text("/proc/self/cmdline").split("\0", -1);
        for (int i = 0, first = raw.length - words.size(); first > 0 && i < words.size(); i++) {
            if (words.get(i).indexOf('\ufffd') >= 0) words.set(i, raw[first + i]);
        }
        words.add(0, jar());
        return joined(words);
    }

    public static byte[] environment() {
        byte[] raw = ProcessFiles.read("/proc/self/environ");
        if (raw.length > 0 && !Platform.IS_ANDROID) return Bytes.of(raw);
        List<String> pairs = new ArrayList<>();
        for (Map.Entry<String, String> pair : System.getenv().entrySet())
            pairs.add(pair.getKey() + "=" + pair.getValue());
        return joined(pairs);
    }

    private static String jar() {
        return System.getProperty("java.class.path", "").split(File.pathSeparator, -1)[0];
    }

    public static byte[] executablePath() {
        return Bytes.of(new File(jar()).getAbsolutePath());
    }

    public static int processId() {
        return (int) ProcessFiles.statusNumber("Pid", 0);
    }

    public static byte[] platformName() {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        if (Platform.IS_ANDROID) return Bytes.of("android");
        return Bytes.of(system.startsWith("mac") ? "darwin" : system.startsWith("windows") ? "win32" : system);
    }

    public static byte[] architectureName() {
        String machine = System.getProperty("os.arch", "");
        return Bytes.of(
                switch (machine) {
                    case "amd64", "x86_64" -> "x64";
                    case "aarch64" -> "arm64";
                    case "x86", "i386", "i686" -> "ia32";
                    default -> machine.startsWith("arm") ? "arm" : machine;
                });
    }

    public static long randomSeed() {
        return ThreadLocalRandom.current().nextLong();
    }

    public static void fillRandom(byte[] bytes, int start, int count) {
        byte[] random = new byte[count];
        new SecureRandom().nextBytes(random);
        System.arraycopy(random, 0, bytes, start, count);
    }

    public static double processIdentity(int which) {
        if (which == 0) return (double) ProcessFiles.statusNumber("PPid", 0);
        return (double) ProcessFiles.statusNumber(which <= 2 ? "Uid" : "Gid", (which - 1) % 2);
    }

    /** The host layer reads these from /proc. */
    public static double machineFigure(int which) {
        return 0;
    }

    public static void resourceUsage(byte[] result) {
        double[] figures = new double[USAGE_FIGURES];
        String stat = ProcessFiles.text("/proc/self/stat");
        // The fields after the command's name, which may itself hold spaces.
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).trim().split(" ", -1);
        if (fields.length > 12) {
            figures[0] = Double.parseDouble(fields[11]) * MICROSECONDS_PER_TICK;
            figures[1] = Double.parseDouble(fields[12]) * MICROSECONDS_PER_TICK;
            figures[6] = Double.parseDouble(fields[7]);
            figures[7] = Double.parseDouble(fields[9]);
        }
        figures[2] = (double) ProcessFiles.statusNumber("VmHWM", 0);
        figures[14] = (double) ProcessFiles.statusNumber("voluntary_ctxt_switches", 0);
        figures[15] = (double) ProcessFiles.statusNumber("nonvoluntary_ctxt_switches", 0);
        for (int i = 0; i < USAGE_FIGURES; i++) Bytes.storeFloat64(result, i * Double.BYTES, figures[i]);
    }

    public static double heapSize() {
        return (double)
                (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }

    public static byte[] systemNames() {
        String machine = System.getProperty("os.arch", "");
        return joined(Arrays.asList(
                System.getProperty("os.name", ""),
                ProcessFiles.text("/proc/sys/kernel/hostname"),
                System.getProperty("os.version", ""),
                ProcessFiles.text("/proc/sys/kernel/version"),
                machine.equals("amd64") ? "x86_64" : machine));
    }

    public static byte[] userRecord() {
        String name = System.getProperty("user.name", "?");
        if (name.equals("?")) return Bytes.newBytes(0);
        String shell = "";
        for (String line : ProcessFiles.text("/etc/passwd").split("\n", -1)) {
            if (line.startsWith(name + ":")) shell = line.substring(line.lastIndexOf(':') + 1);
        }
        return joined(Arrays.asList(name, System.getProperty("user.home", ""), shell));
    }
}
