package dev.nts.build;

import dev.nts.backend.shared.Target;
import dev.nts.ir.Capability;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the C libraries that capabilities stand on. Static ones count, so that a product is one file. The exception is
 * libuv in a shared library: Debian's archive of it is not position-independent, and cannot be linked into one.
 */
final class NativeLibraries {
    static final String VARIABLE = "NTS_LIBRARIES";

    /**
     * @param archives in the order of linking, each with the names that it goes by
     * @param debianPackage for the advice
     */
    record Wanted(String title, String header, List<List<String>> archives, String debianPackage) {}

    record Found(Path headers, List<Path> archives) {}

    private static final List<Path> SYSTEM = List.of(Path.of("/usr/local"), Path.of("/usr"));

    private final Target target;
    private final boolean isForSharedLibrary;
    private final List<Path> prefixes = new ArrayList<>();

    NativeLibraries(
            Installation installation, Target target, boolean isForSharedLibrary, Map<String, String> environment) {
        this.isForSharedLibrary = isForSharedLibrary;
        this.target = target;
        for (String folder : environment.getOrDefault(VARIABLE, "").split(File.pathSeparator, -1)) {
            if (folder.isEmpty()) continue;
            Path prefix = Path.of(folder).toAbsolutePath();
            prefixes.add(target == Target.HOST ? prefix : prefix.resolve(target.triple()));
        }
        if (target != Target.HOST) return;
        // The system's have its security updates.
        prefixes.addAll(SYSTEM);
        prefixes.add(installation.libraries());
    }

    static Wanted wantedBy(Capability capability) {
        return switch (capability) {
            case IO -> new Wanted("libuv", "uv.h", List.of(List.of("uv", "uv_a")), "libuv1-dev");
            case ZLIB -> new Wanted("zlib", "zlib.h", each("z"), "zlib1g-dev");
            case BROTLI ->
                new Wanted(
                        "Brotli", "brotli/encode.h", each("brotlienc", "brotlidec", "brotlicommon"), "libbrotli-dev");
            case DIGEST -> new Wanted("OpenSSL 3", "openssl/core.h", each("crypto"), "libssl-dev");
            case TLS -> new Wanted("OpenSSL 3", "openssl/core.h", each("ssl", "crypto"), "libssl-dev");
        };
    }

    private static List<List<String>> each(String... names) {
        return Arrays.stream(names).map(List::of).toList();
    }

    Optional<Found> find(Capability capability) {
        Wanted wanted = wantedBy(capability);
        return prefixes.stream()
                .flatMap(prefix -> findIn(prefix, wanted, extensionFor(capability)).stream())
                .findFirst();
    }

    private boolean isShared(Capability capability) {
        return isForSharedLibrary && capability == Capability.IO;
    }

    private String extensionFor(Capability capability) {
        if (!isShared(capability)) return ".a";
        return target.system() == Target.System.MACOS ? ".dylib" : ".so";
    }

    private Optional<Found> findIn(Path prefix, Wanted wanted, String extension) {
        Path headers = prefix.resolve("include");
        if (!Files.isRegularFile(headers.resolve(wanted.header()))) return Optional.empty();
        List<Path> archives = wanted.archives().stream()
                .flatMap(names -> archiveIn(prefix, names, extension).stream())
                .toList();
        return archives.size() == wanted.archives().size()
                ? Optional.of(new Found(headers, archives))
                : Optional.empty();
    }

    private Optional<Path> archiveIn(Path prefix, List<String> names, String extension) {
        return Stream.of("lib/" + multiarch(), "lib64", "lib")
                .flatMap(folder -> names.stream().map(name -> prefix.resolve(folder + "/lib" + name + extension)))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** What to do about one that is not found. */
    String help(Capability capability) {
        Wanted wanted = wantedBy(capability);
        String kind = isShared(capability) ? "shared" : "static";
        return target == Target.HOST
                ? "install its headers and %s library, as with `apt install %s`, or set %s to a folder that has them in include and lib"
                        .formatted(kind, wanted.debianPackage(), VARIABLE)
                : "set %s to a folder that has its headers in %s/include and its %s library in %2$s/lib"
                        .formatted(VARIABLE, target.triple(), kind);
    }

    /** Debian's name for the folders that are for one kind of machine. */
    String multiarch() {
        if (target != Target.HOST) return target.triple();
        return System.getProperty("os.arch").replace("amd64", "x86_64") + "-linux-gnu";
    }
}
