package dev.nts.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.util.List;

/**
 * Runs the program of a jar once for each line of standard input, which holds its arguments. Starting a JVM for each
 * test would take hours. Every run begins from the program's static data as it was built.
 */
public final class JarDriver {
    /** Starts the line that follows a run's output, and has its exit code. */
    static final String ENDED = "test262 driver: exit ";

    private static final long STACK_BYTES = 512L << 20;

    private JarDriver() {}

    public static void main(String[] arguments) {
        new Thread(null, JarDriver::serve, "tests", STACK_BYTES).start();
    }

    private static void serve() {
        try (var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
            Object program = Class.forName("nts.program.Main").getConstructor().newInstance();
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                System.out.println("\n" + ENDED + run(program, List.of(line.split("\t", -1))));
            }
        } catch (IOException | ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static Object run(Object program, List<String> arguments) throws ReflectiveOperationException {
        Class<?> type = program.getClass();
        Object instance = type.getMethod("instance").invoke(program);
        instance.getClass().getField("arguments").set(instance, arguments);
        try {
            type.getMethod("run", int.class)
                    .invoke(program, type.getField("OWN_THREAD_BUDGET").get(null));
            return 0;
        } catch (InvocationTargetException ended) {
            return Class.forName("dev.nts.kernel.Exit")
                    .getMethod("codeFor", Throwable.class)
                    .invoke(null, ended.getCause());
        }
    }
}
