package dev.nts.build;

import dev.nts.backend.jvm.ClassFiles;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes one jar with a product's classes and all that is in the jars of its class path. */
final class MergedJar {
    private static final String SERVICES = "META-INF/services/";

    /** What describes or signs one jar would be false of the whole. */
    private static final Pattern OF_ONE_JAR =
            Pattern.compile("(.*/)?module-info\\.class|META-INF/([^/]*\\.(SF|RSA|DSA|EC)|INDEX\\.LIST|MANIFEST\\.MF)");

    private MergedJar() {}

    static void write(Path file, Map<String, String> manifest, ClassFiles classes, List<Path> jars) throws IOException {
        Map<String, byte[]> others = new LinkedHashMap<>();
        for (Path jar : jars) {
            read(jar)
                    .forEach((name, bytes) ->
                            others.merge(name, bytes, (first, second) -> isJoined(name) ? join(first, second) : first));
        }
        others.keySet().removeIf(name -> OF_ONE_JAR.matcher(name).matches());
        Map<String, String> attributes = new HashMap<>(manifest);
        if (others.keySet().stream().anyMatch(name -> name.startsWith("META-INF/versions/")))
            attributes.put("Multi-Release", "true");
        try (var out = new JarWriter(file)) {
            out.addManifest(attributes);
            out.add(classes);
            for (Map.Entry<String, byte[]> other : others.entrySet()) out.add(other.getKey(), other.getValue());
        }
    }

    private static Map<String, byte[]> read(Path jar) {
        try {
            return JarWriter.read(jar);
        } catch (IOException failure) {
            throw new DiagnosticException(Diagnostic.error(
                    "cannot read '" + jar + "' of the class path: it is damaged (" + failure.getMessage() + ")",
                    "get the jar again"));
        }
    }

    /** Each jar's services count, and so do its licence and notices. */
    private static boolean isJoined(String name) {
        return name.startsWith(SERVICES) || name.matches("(META-INF/)?(LICENSE|NOTICE)[^/]*");
    }

    private static byte[] join(byte[] first, byte[] second) {
        if (Arrays.equals(first, second)) return first;
        return ByteBuffer.allocate(first.length + 1 + second.length)
                .put(first)
                .put((byte) '\n')
                .put(second)
                .array();
    }
}
