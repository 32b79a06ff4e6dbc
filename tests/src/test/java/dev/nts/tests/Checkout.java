package dev.nts.tests;

import dev.nts.build.Cache;
import dev.nts.build.Compiler;
import dev.nts.build.Installation;
import dev.nts.build.Progress;
import java.nio.file.Path;

/** The compiler under test. Tests share a cache of their own, so that the library is lowered once. */
final class Checkout {
    static final Path HOME = Installation.current().home();
    static final Path CACHE = HOME.resolve("tests/target/cache");

    /** What runs the jars. The property names another, such as the oldest that they are meant for. */
    static final String JAVA = System.getProperty("nts.java", System.getProperty("java.home") + "/bin/java");

    static final Compiler COMPILER =
            new Compiler(Installation.current(), new Cache(CACHE, Cache.DEFAULT_LIMIT_BYTES), Progress.SILENT);

    private Checkout() {}
}
