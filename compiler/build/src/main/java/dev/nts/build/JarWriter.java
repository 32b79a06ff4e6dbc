package dev.nts.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.backend.jvm.ClassFiles;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes a jar. The same entries give the same bytes, and of two with one name the first stays. */
final class JarWriter implements AutoCloseable {
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final String CLASS = ".class";

    private final ZipOutputStream zip;
    private final Set<String> names = new HashSet<>();

    JarWriter(Path file) throws IOException {
        zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        zip.setLevel(Deflater.BEST_SPEED);
    }

    /** Comes first, where readers of a stream look for it. */
    void addManifest(Map<String, String> attributes) throws IOException {
        var manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        new TreeMap<>(attributes).forEach(manifest.getMainAttributes()::putValue);
        var bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        add(JarFile.MANIFEST_NAME, bytes.toByteArray());
    }

    void add(String name, byte[] content) throws IOException {
        if (!names.add(name)) return;
        var entry = new ZipEntry(name);
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
        zip.write(content);
    }

    void add(ClassFiles classes) throws IOException {
        for (Map.Entry<String, byte[]> file : classes.byName().entrySet()) add(file.getKey() + CLASS, file.getValue());
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    static void writeTexts(Path jar, Map<String, String> files) throws IOException {
        try (var out = new JarWriter(jar)) {
            for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet())
                out.add(file.getKey(), file.getValue().getBytes(UTF_8));
        }
    }

    /** The files in a jar, in its order. */
    static Map<String, byte[]> read(Path jar) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (var zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory())
                    files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return files;
    }

    static ClassFiles classesIn(Map<String, byte[]> files) {
        var classes = new ClassFiles();
        files.forEach((name, bytes) -> {
            if (name.endsWith(CLASS)) classes.add(name.substring(0, name.length() - CLASS.length()), bytes);
        });
        return classes;
    }
}
