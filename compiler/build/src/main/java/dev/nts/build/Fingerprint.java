package dev.nts.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** A hash of everything that something in the cache was made from. */
final class Fingerprint {
    private final MessageDigest digest;

    Fingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }

    Fingerprint add(String text) {
        return add(text.getBytes(UTF_8));
    }

    /** The length goes in too, so that "ab", "c" differs from "a", "bc". */
    private Fingerprint add(byte[] bytes) {
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        digest.update(bytes);
        return this;
    }

    /** The names and contents of a file, or of all the files in a folder. */
    Fingerprint addFiles(Path root) {
        try (Stream<Path> walk = Files.walk(root)) {
            for (Path file : walk.filter(Files::isRegularFile).sorted().toList()) {
                byte[] content = Files.readAllBytes(file);
                // Each build reads megabytes here, and a cold JVM takes many times longer over SHA-256.
                var checksum = new CRC32C();
                checksum.update(content);
                add(root.relativize(file) + " " + content.length + " " + checksum.getValue());
            }
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The compiled code of the modules that hold these classes, which is a finer version than a number. */
    Fingerprint addModulesOf(Class<?>... classes) {
        for (Class<?> member : classes) addFiles(locationOf(member));
        return this;
    }

    /** The jar or the folder that the class came from. */
    static Path locationOf(Class<?> member) {
        return Path.of(URI.create(
                member.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    String finish() {
        return HexFormat.of().formatHex(digest.digest(), 0, 20);
    }
}
