package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.nts.backend.shared.Variant;
import dev.nts.build.BackendChoice;
import dev.nts.build.BuildOptions;
import dev.nts.build.BuildRequest;
import dev.nts.build.InternalFault;
import dev.nts.build.Words;
import dev.nts.diagnostics.Renderer;
import dev.nts.memory.MemoryProvider;
import dev.nts.optimiser.link.Goal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every program in tests/programs and examples does what it does in Node, however it is built. */
class ProgramsTest {
    enum Mode {
        OPTIMISED,
        UNOPTIMISED,
        SMALL,
        STRESSED,
        /** Optimised, by the back end that the other modes do not use. */
        OTHER_BACKEND,
        /** Optimised, with reference counts, under AddressSanitizer and LeakSanitizer. */
        SANITIZED,
        /** Optimised, as a jar. */
        JVM
    }

    /** The stressed builds that the short run makes: those of the programs that aim at the optimiser. */
    private static final Pattern ALWAYS_STRESSED = Pattern.compile("(semantics|optimiser)/.*");

    /** Likewise for the other back end. None of these needs a prebuilt library, which would take a minute. */
    private static final Pattern ON_BOTH_BACKENDS = Pattern.compile(
            "semantics/(number-edges|int32-overflow|generators-finally|catch-after-await).*|optimiser/(constructors|variables).*");

    /** Likewise for {@code -Os}. */
    private static final Pattern ALWAYS_SMALL =
            Pattern.compile("semantics/(generators-finally|closures-and-tdz).*|optimiser/constructors.*");

    /** Likewise for the sanitizers: programs that throw, suspend, and hold things weakly. */
    private static final Pattern ALWAYS_SANITIZED = Pattern.compile(
            "semantics/(generators-finally|catch-after-await|holes-and-sort|closures-and-tdz).*|memory/.*");

    /** Likewise for the JVM: those, and the programs that lean on its kernel. */
    private static final Pattern ALWAYS_ON_JVM =
            Pattern.compile("(semantics|optimiser|numbers|limits|io)/.*|.*(weak|fs|process).*");

    /** Each of these compiles much of the host layer, so the short run makes one native build of it, not two. */
    private static final Pattern LARGE = Pattern.compile("io/.*|node/(streams|surface|util)");

    /** These call no C that the others do not, so the short run is content with their jars. */
    private static final Pattern ONLY_ON_JVM = Pattern.compile("io/(fetch|fetch-classes|web-streams|lines)");

    private static final BackendChoice BACKEND = BackendChoice.valueOf(
            System.getProperty("backend", BackendChoice.PREFERRED.name()).toUpperCase(Locale.ROOT));

    private static final MemoryProvider MEMORY = property("memory", MemoryProvider.class);

    private static <T extends Enum<T>> T property(String name, Class<T> type) {
        String word = System.getProperty(name);
        return word == null ? null : Words.parse(type, word).orElseThrow();
    }

    @TestFactory
    List<DynamicTest> programs() throws IOException {
        List<TestProgram> programs = new ArrayList<>(TestProgram.in(Checkout.HOME.resolve("tests/programs")));
        programs.addAll(TestProgram.in(Checkout.HOME.resolve("examples")));
        Pattern wanted = Pattern.compile(System.getProperty("programs", ""));
        List<DynamicTest> tests = new ArrayList<>();
        for (TestProgram program : programs) {
            for (Mode mode : Mode.values()) {
                String name = program.name() + ":" + mode.name().toLowerCase(Locale.ROOT);
                if (!wanted.matcher(name).find()) continue;
                tests.add(DynamicTest.dynamicTest(name, () -> {
                    assumeTrue(!wanted.pattern().isEmpty() || isInShortRun(program, mode), "run it with -Dprograms");
                    assumeTrue(backend(mode) != BackendChoice.JVM || !name.contains("brotli"), "the JVM has no Brotli");
                    run(name, program, mode);
                }));
            }
        }
        assertFalse(tests.isEmpty(), "no program matches " + wanted);
        return tests;
    }

    private static boolean isInShortRun(TestProgram program, Mode mode) {
        return switch (mode) {
            case OPTIMISED -> !ONLY_ON_JVM.matcher(program.name()).matches();
            case UNOPTIMISED -> !LARGE.matcher(program.name()).matches();
            case SMALL -> ALWAYS_SMALL.matcher(program.name()).matches();
            case STRESSED -> ALWAYS_STRESSED.matcher(program.name()).matches();
            case OTHER_BACKEND -> ON_BOTH_BACKENDS.matcher(program.name()).matches();
            case SANITIZED -> ALWAYS_SANITIZED.matcher(program.name()).matches();
            case JVM -> ALWAYS_ON_JVM.matcher(program.name()).matches();
        };
    }

    private static BackendChoice backend(Mode mode) {
        if (mode == Mode.JVM) return BackendChoice.JVM;
        if (mode != Mode.OTHER_BACKEND) return BACKEND;
        return BACKEND == BackendChoice.C ? BackendChoice.LLVM : BackendChoice.C;
    }

    private static void run(String name, TestProgram program, Mode mode) throws Exception {
        boolean stressed = mode == Mode.STRESSED;
        boolean isJar = backend(mode) == BackendChoice.JVM;
        boolean sanitized = mode == Mode.SANITIZED && !isJar;
        MemoryProvider memory = sanitized ? MemoryProvider.RC_CYCLE : MEMORY;
        BuildOptions options = new BuildRequest()
                .checkTypes(false)
                .optimiseFor(mode == Mode.UNOPTIMISED ? Goal.NOTHING : mode == Mode.SMALL ? Goal.SIZE : Goal.SPEED)
                .backend(backend(mode))
                .memory(isJar ? null : memory)
                .selfChecks(new BuildOptions.SelfChecks(
                        stressed,
                        stressed,
                        stressed && !isJar,
                        stressed,
                        sanitized ? Variant.Probe.SANITIZE : Variant.Probe.NONE))
                .resolve();
        String built = build(name, program, options).toString();
        var command = isJar ? new ProcessBuilder(Checkout.JAVA, "-jar", built) : new ProcessBuilder(built);
        command.directory(program.entry().getParent().toFile()).environment().put("TZ", "UTC");
        check(name, program, Outcome.of(command));
    }

    private static Path build(String name, TestProgram program, BuildOptions options) {
        try {
            return Checkout.COMPILER.cachedExecutable(program.entry(), options);
        } catch (InternalFault fault) {
            return fail(name + ": " + Renderer.render(fault.diagnostic()), fault);
        }
    }

    private static void check(String name, TestProgram program, Outcome outcome) throws IOException {
        String context = name + " exited with " + outcome.status() + " and said '"
                + outcome.err().strip() + "'";
        List<String> expected = List.of(program.expectedOutput().split("\n", -1));
        List<String> actual = List.of(outcome.out().split("\n", -1));
        for (int line = 0; line < Math.min(expected.size(), actual.size()); line++) {
            assertEquals(expected.get(line), actual.get(line), context + "; line " + (line + 1));
        }
        assertEquals(expected.size(), actual.size(), context + "; number of lines");
        assertEquals(program.expectedStatus(), outcome.status(), context);
        if (program.expectedErrors().isEmpty() && outcome.status() == 0) assertEquals("", outcome.err(), name);
        for (String piece : program.expectedErrors().orElse("").lines().toList()) {
            assertTrue(outcome.err().contains(piece), context + ", without '" + piece + "'");
        }
    }
}
