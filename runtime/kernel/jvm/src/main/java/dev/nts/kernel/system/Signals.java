package dev.nts.kernel.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Exit;
import dev.nts.kernel.Intrinsics;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Signals that the program listens for, through {@code sun.misc.Signal}. Android has none. */
@Intrinsics
public final class Signals {
    /** In the order of Linux's numbers, from one. */
    private static final List<String> NAMES = Arrays.asList(
            "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS"
                    .split(" ", -1));

    /** The JVM keeps these for itself, so only the program can send them to its listeners. */
    private static final List<String> RESERVED = Arrays.asList("QUIT", "USR2", "ILL", "BUS", "FPE", "SEGV");

    private static final List<String> HARMLESS = Arrays.asList("CHLD", "CONT", "URG", "WINCH", "PIPE", "XFSZ");
    private static final int KILLED_BY = 128;

    /** For each watched signal, the handler that it had before. */
    private static final Map<Integer, Optional<Object>> WATCHED = new ConcurrentHashMap<>();

    private Signals() {}

    public static int signalNumber(byte[] name) {
        String text = new String(name, 0, Bytes.length(name), UTF_8)
                .replace("SIGIOT", "SIGABRT")
                .replace("SIGPOLL", "SIGIO");
        return text.startsWith("SIG") ? NAMES.indexOf(text.substring(3)) + 1 : 0;
    }

    public static int watchSignal(int signal, boolean watching) {
        String name = NAMES.get(signal - 1);
        if (name.equals("KILL") || name.equals("STOP")) return -Errno.EINVAL;
        if (watching) {
            WATCHED.computeIfAbsent(signal, unused -> RESERVED.contains(name) ? Optional.empty() : handle(name, null));
        } else {
            Optional<Object> before = WATCHED.remove(signal);
            if (before != null && before.isPresent()) handle(name, before.get());
        }
        return 0;
    }

    /** Installs the handler, or else ours, and gives the one before. */
    private static Optional<Object> handle(String name, @Nullable Object handler) {
        try {
            Class<?> signalType = Class.forName("sun.misc.Signal");
            Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
            InvocationHandler queue = (proxy, method, arguments) -> {
                SignalQueue.add(NAMES.indexOf(name) + 1);
                return null;
            };
            Object chosen = handler != null
                    ? handler
                    : Proxy.newProxyInstance(handlerType.getClassLoader(), new Class<?>[] {handlerType}, queue);
            return Optional.ofNullable(signalType
                    .getMethod("handle", signalType, handlerType)
                    .invoke(null, signalType.getConstructor(String.class).newInstance(name), chosen));
        } catch (ReflectiveOperationException unavailable) {
            return Optional.empty();
        }
    }

    public static int awaitSignal(double milliseconds) {
        return SignalQueue.take(milliseconds);
    }

    public static int sendSignal(int process, int signal) {
        if (signal < 0 || signal > NAMES.size()) return -Errno.EINVAL;
        if (process != Processes.processId()) return Errno.perform(() -> kill(process, signal));
        if (WATCHED.containsKey(signal)) SignalQueue.add(signal);
        else if (signal != 0 && !HARMLESS.contains(NAMES.get(signal - 1))) throw new Exit(KILLED_BY + signal);
        return 0;
    }

    private static void kill(int process, int signal) throws IOException {
        String name = signal == 0 ? "0" : NAMES.get(signal - 1);
        if (Commands.succeeds("/bin/sh", "-c", "kill -s \"$0\" -- \"$1\"", name, Integer.toString(process))) return;
        throw new Errno(new File("/proc/" + process).exists() ? Errno.EPERM : Errno.ESRCH);
    }
}
