package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.build.BackendChoice;
import dev.nts.build.BuildOptions;
import dev.nts.build.BuildRequest;
import dev.nts.build.DebugProfile;
import dev.nts.build.Job;
import dev.nts.memory.MemoryProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an nts.config.ts asks for is built, and its mistakes are reported at their lines. */
class ConfigTest extends Configured {
    private static final String MIXED = """
            tool: app.native({ entry: "main.ts", target: ["host", "x86_64-windows"], memory: "nogc", backend: "c",
              debug: "line-tables", optimise: false }),
            kit: library.native({ entry: "main.ts", linkage: "both", name: "shapes", version: "1.2.0", outDir: "lib" }),
            jar: app.jvm({ entry: "main.ts", output: "out/all.jar" }),""";

    private void configure(String products) throws IOException {
        write("main.ts", "console.log('hello', ...process.argv.slice(2));");
        writeConfig("nts.config.ts", "products: { " + products + " }");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            app.jvm({ entry: "main.ts", clasPath: [] })                                   | clasPath
            app.native({ entry: "main.ts", ...{ memroy: "nogc" } })                       | memroy
            app.jvm({ entry: "absent.ts" })                                               | absent.ts
            app.jvm({ entry: String(Math.random()) })                                     | not plain data
            app.android({ entry: "main.ts", id: "nodots" })                               | nodots
            app.android({ entry: "main.ts", id: "a.b", minSdk: 21 })                      | 26
            app.android({ entry: "main.ts", id: "a.b", arch: ["mips"] })                  | mips
            library.jvm({ entry: "main.ts", package: "com.class" })                       | com.class
            app.native({ entry: "main.ts", target: ["host", "vax"] })                     | aarch64-linux-gnu
            app.native({ entry: "main.ts", target: "wasm32-wasi", memory: "tracing" })    | rc-cycle
            app.native({ entry: "main.ts", output: "main.ts" })                           | an input
            app.native({ entry: "main.ts", target: ["host", "linux-arm64"], output: "x" }) | outDir
            library.native({ entry: "main.ts", target: "x86_64-linux-musl" })             | static-library
            library.native({ entry: "main.ts", name: "../up" })                           | ../up
            library.native({ entry: "main.ts", version: "1\\nLibs: -lx" })                | not a version
            """)
    void aMistakeIsShown(String product, String piece) throws Exception {
        configure("one: " + product);
        assertRefused(this::plan, "nts.config.ts:3:", piece);
    }

    @Test
    void eachTargetAndLinkageIsABuildWithItsProductsOptions() throws Exception {
        configure(MIXED);
        List<Job> jobs = plan();
        assertEquals(
                List.of(
                        "build/tool",
                        "build/x86_64-windows-gnu/tool.exe",
                        "lib/libshapes.a",
                        "lib/libshapes.so",
                        "out/all.jar"),
                outputsOf(jobs));
        BuildOptions tool = jobs.getFirst().options();
        assertEquals(MemoryProvider.NOGC, tool.memoryProvider());
        assertEquals(BackendChoice.C, tool.backend());
        assertEquals(DebugProfile.LINE_TABLES, tool.debug());
        assertFalse(tool.optimise());
        assertEquals(Optional.of("1.2.0"), jobs.get(2).options().libraryVersion());
        assertTrue(jobs.get(2).options().optimise());
    }

    @Test
    void aFlagOverridesItsOptionInTheProductsThatHaveIt() throws Exception {
        configure(MIXED);
        List<Job> jobs = plan(
                null,
                new BuildRequest()
                        .target(Target.AARCH64_MACOS)
                        .memory(MemoryProvider.RC_CYCLE)
                        .product(ProductKind.STATIC_LIBRARY));
        assertEquals(
                List.of("build/aarch64-macos/tool", "lib/aarch64-macos/libshapes.a", "out/all.jar"), outputsOf(jobs));
        assertEquals(MemoryProvider.RC_CYCLE, jobs.getFirst().options().memoryProvider());
        assertEquals(List.of("build/tool.jar"), outputsOf(plan("tool", new BuildRequest().backend(BackendChoice.JVM))));
        assertRefused(() -> plan("jar", new BuildRequest().memory(MemoryProvider.NOGC)), "--memory");
        assertRefused(() -> plan("tool", new BuildRequest().product(ProductKind.SHARED_LIBRARY)), "library.native");
    }

    @Test
    void twoLibrariesMayNotShareAHeader() throws Exception {
        configure("""
                one: library.native({ entry: "main.ts", name: "kit" }),
                kit: library.native({ entry: "main.ts", linkage: "static" })""");
        assertRefused(this::plan, "kit.h", "nts.config.ts:3:", "nts.config.ts:4:");
    }

    @Test
    void nothingIsBuiltUntilEveryProductIsValid() throws Exception {
        configure("""
                good: app.native({ entry: "main.ts" }),
                web: app.native({ entry: "main.ts", target: "wasm32-wasi", memory: "tracing" }),
                phone: app.android({ entry: "main.ts", id: "a.b", versionCode: 0 })""");
        Outcome outcome = nts("build");
        assertFails(1, "nts.config.ts:4:", outcome);
        assertFails(1, "nts.config.ts:5:", outcome);
        assertFalse(Files.exists(folder.resolve("build")));
    }

    @Test
    void aMissingToolchainIsFoundBeforeTheFirstBuild() throws Exception {
        configure("one: app.native({ entry: 'main.ts', target: ['host', 'x86_64-windows'] })");
        assertFails(1, "NTS_ZIG", ntsWith("NTS_ZIG", "absent", "build"));
        assertFalse(Files.exists(folder.resolve("build")));
    }

    @Test
    void theEnvironmentCanChoose() throws Exception {
        configure("""
                one: app.native({ entry: "main.ts", outDir: process.env.MODE === "ci" ? "ci" : process.env.MODE || "here" })""");
        assertPrints("one: ci/one\n", ntsWith("MODE", "ci", "build"));
        assertPrints("one: here/one\n", ntsWith("MODE", "", "build"));
    }

    @Test
    void aProductIsRunOnThisMachineWhateverItsTargets() throws Exception {
        configure("""
                one: app.native({ entry: "main.ts", target: "wasm32-wasi" }), kit: library.native({ entry: "main.ts" })""");
        assertPrints("hello -x\n", nts("run", "one", "-x"));
        assertFails(1, "kit cannot be run", nts("run", "kit"));
    }

    @Test
    void aByteOrderMarkAndCarriageReturnsChangeNothing() throws Exception {
        configure("one: app.jvm({ entry: 'main.ts' })");
        write(
                "nts.config.ts",
                "\uFEFF" + Files.readString(folder.resolve("nts.config.ts")).replace("\n", "\r\n"));
        assertPrints("one: build/one.jar\n", nts("build"));
        assertPrints("hello\n", Outcome.of(command(Checkout.JAVA, "-jar", "build/one.jar")));
    }

    @Test
    void anUnknownProductListsTheKnown() throws Exception {
        configure("one: app.jvm({ entry: 'main.ts' })");
        assertRefused(() -> plan("two", new BuildRequest()), "the products are one");
    }
}
