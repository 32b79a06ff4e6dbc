package dev.nts.kernel.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** What Linux tells about this process and Java does not. On other systems every answer is empty. */
final class ProcessFiles {
    private ProcessFiles() {}

    static byte[] read(String path) {
        try (InputStream file = new FileInputStream(path)) {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            byte[] piece = new byte[4096];
            for (int count = file.read(piece); count >= 0; count = file.read(piece)) all.write(piece, 0, count);
            return all.toByteArray();
        } catch (IOException absent) {
            return new byte[0];
        }
    }

    static String text(String path) {
        return new String(read(path), UTF_8).trim();
    }

    /** The words of a line of /proc/self/status. */
    static String[] status(String name) {
        for (String line : text("/proc/self/status").split("\n", -1)) {
            if (line.startsWith(name + ":"))
                return line.substring(name.length() + 1).trim().split("\\s+", -1);
        }
        return new String[0];
    }

    static long statusNumber(String name, int word) {
        String[] words = status(name);
        return word < words.length ? Long.parseLong(words[word]) : 0;
    }
}
