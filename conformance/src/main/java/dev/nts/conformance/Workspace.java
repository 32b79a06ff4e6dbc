package dev.nts.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A temporary folder with the files of one batch. They are laid out as packages, where what cannot be
 * compiled throws and is not refused. Each variant has its own folder, and so its own names in the HIR.
 */
final class Workspace implements AutoCloseable {
    private static final String PACKAGES = "node_modules/";

    private final Suite suite;
    private final Path root;

    Workspace(Suite suite) throws IOException {
        this.suite = suite;
        this.root = Files.createTempDirectory("nts-test262").toRealPath();
    }

    Path root() {
        return root;
    }

    /** How the names of all the variant's files start. */
    static String folderOf(Variant variant) {
        return PACKAGES + variant.test().path() + "/" + variant.modeName() + "/";
    }

    /** Copies a file of the harness or the host. */
    Path addSupport(Path file) throws IOException {
        Path folder = Files.createDirectories(root.resolve(PACKAGES + "support"));
        String name = String.valueOf(file.getFileName());
        return Files.writeString(folder.resolve(name), StaticHarness.of(name, Files.readString(file)));
    }

    /** Writes the variant and what it may import, and gives its entry. */
    Path add(Variant variant) throws IOException {
        Path folder = Files.createDirectories(root.resolve(folderOf(variant)));
        Path original = suite.file(variant.test().path());
        boolean isModule = variant.mode() == Variant.Mode.MODULE;
        if (isModule || variant.test().source().contains("import")) {
            Files.writeString(folder.resolve("package.json"), "{\"type\": \"module\"}");
            for (Path fixture : suite.importableBy(variant.test())) {
                Files.copy(fixture, folder.resolve(fixture.getFileName()));
            }
        }
        // A script may import its own file as a module, so the two need different names.
        return isModule
                ? folder.resolve(original.getFileName())
                : Files.writeString(folder.resolve("script.js"), scriptOf(variant));
    }

    /** The suite's depth for proving tail calls fits in our stack if the frames are small, and then proves nothing. */
    private static String scriptOf(Variant variant) {
        boolean provesTailCalls = variant.metadata().features().contains("tail-call-optimization");
        return provesTailCalls
                ? variant.source().replace("$MAX_ITERATIONS", "($MAX_ITERATIONS * 100)")
                : variant.source();
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList().reversed()) Files.delete(file);
        }
    }
}
