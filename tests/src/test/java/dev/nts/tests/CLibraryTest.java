package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The libraries of tests/c-api, as the C and Python programs beside them use them. */
class CLibraryTest extends Shell {
    private static final Path FIXTURES = Checkout.HOME.resolve("tests/c-api");

    /** More options for every build, such as -O0. */
    private static final List<String> OPTIONS = words(System.getProperty("library.options", ""));

    private static List<String> words(String text) {
        return Pattern.compile("\\s+")
                .splitAsStream(text.strip())
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private Outcome run(Stream<List<String>> parts) throws Exception {
        List<String> all = parts.flatMap(List::stream).toList();
        ProcessBuilder command = command(all.getFirst(), all.stream().skip(1).toArray(String[]::new));
        command.environment().put("PKG_CONFIG_PATH", folder.toString());
        return Outcome.of(command);
    }

    private Outcome run(String... command) throws Exception {
        return run(Stream.of(List.of(command)));
    }

    private void buildBoth(String product, String extension, String... options) throws Exception {
        for (String name : List.of("shapes", "counter")) {
            String entry = FIXTURES.resolve(name + ".ts").toString();
            var build =
                    List.of(LAUNCHER, "build", entry, "--verify", "--product", product, "-o", "lib" + name + extension);
            assertPrints("", run(Stream.of(build, List.of(options), OPTIONS)));
        }
    }

    private void assertBothProgramsPass(String rounds, String... flags) throws Exception {
        List<String> found = words(
                run("pkg-config", "--cflags", "--libs", "shapes", "counter").out());
        for (String name : List.of("values", "instances")) {
            var compile = List.of(
                    "clang",
                    "-Wall",
                    "-Wextra",
                    "-Werror",
                    FIXTURES.resolve(name + ".c").toString(),
                    "-o",
                    name);
            assertPrints(
                    "", run(Stream.of(compile, found, List.of(flags), List.of("-lpthread", "-Wl,-rpath," + folder))));
            assertPrints("passed\n", run(folder.resolve(name).toString(), rounds));
        }
    }

    private void assertExportsOnlyItsApi(String... listing) throws Exception {
        Set<String> declared = Pattern.compile("(?m)^COUNTER_API .*?(\\w+)\\(")
                .matcher(Files.readString(folder.resolve("counter.h")))
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
        assertTrue(declared.contains("counter_bump"), declared.toString());
        Set<String> defined = run(listing)
                .out()
                .lines()
                .filter(line -> line.matches("\\p{XDigit}+ \\w .*"))
                .map(line -> words(line).getLast())
                .collect(Collectors.toSet());
        assertEquals(declared, defined);
    }

    @Test
    void sharedLibrariesServeCAndPython() throws Exception {
        buildBoth("shared-library", ".so");
        assertBothProgramsPass("10000");
        assertPrints("passed\n", run("python3", FIXTURES.resolve("shapes.py").toString(), folder.toString()));
        assertExportsOnlyItsApi("nm", "--dynamic", "--defined-only", "libcounter.so");
        assertPrints(
                "",
                run(
                        "clang",
                        "-fsyntax-only",
                        "-Wall",
                        "-pedantic",
                        "-Werror",
                        "-xc",
                        "-std=c99",
                        "-Wno-unused-function",
                        "shapes.h"));
        assertPrints(
                "",
                run(
                        "clang",
                        "-fsyntax-only",
                        "-Wall",
                        "-pedantic",
                        "-Werror",
                        "-xc++",
                        "-Wno-unused-function",
                        "shapes.h"));
    }

    @Test
    void staticLibrariesLinkTogetherAndAreCleanUnderTheSanitizers() throws Exception {
        buildBoth("static-library", ".a", "--probe", "sanitize");
        assertBothProgramsPass("300", "-fsanitize=address", "-DUNMEASURED");
        assertExportsOnlyItsApi("nm", "--extern-only", "--defined-only", "libcounter.a");
    }

    @Test
    void aHostsOwnLoopRunsInputAndOutput() throws Exception {
        String entry = FIXTURES.resolve("server.ts").toString();
        assertPrints("", run(LAUNCHER, "build", entry, "--product", "shared-library", "-o", "libserver.so"));
        String host = FIXTURES.resolve("own-loop.c").toString();
        assertPrints("", run("clang", host, "-I.", "-L.", "-lserver", "-Wl,-rpath," + folder, "-o", "host"));
        write("greeting", "hello");
        assertPrints("passed\n", run(folder.resolve("host").toString(), "greeting"));
    }

    /** There are fewer slots for callbacks than rounds, and the user's heap.h has the name of one of the kernel's. */
    @Test
    void aLibraryThatCallsCGivesBackWhatItHad() throws Exception {
        write("include/heap.h", "typedef int (*hook)(int);\n");
        write("hooks.h", "#include \"heap.h\"\nvoid set_hook(hook next);\nint fire(int n);\nint count_end(void);\n");
        write("hooks.c", """
                #include "hooks.h"
                static hook current;
                static int ends;
                static int unfinished;
                void set_hook(hook next) { current = next; }
                int fire(int n) { unfinished++; n = current(n); return n + ends + --unfinished; }
                int count_end(void) { return ++ends; }
                """);
        write("hooked.ts", """
                import { C, count_end, fire, set_hook } from "./hooks.ts";
                set_hook(C.keep((n: number) => (n < 0 ? process.exit(1) : n * 2)));
                process.on("exit", () => count_end());
                export const run = (n: number): number => fire(n);
                """);
        write("main.c", """
                #include "hooked.h"
                int main(void) {
                    for (int round = 0; round < 300; round++) {
                        hooked_instance_t instance, other;
                        double result, ignored;
                        if (hooked_instance_create(&instance) || hooked_run(instance, 4, &result)) return 1;
                        if (round == 0 && hooked_instance_create(&other)) return 3;
                        if (round == 0 && hooked_run(other, -1, &ignored) != HOOKED_EXITED) return 4;
                        int ended = round == 0 ? 0 : round + 1;
                        if (result != 8 + ended || hooked_instance_destroy(instance)) return 2;
                    }
                }
                """);
        assertEquals(
                0,
                nts("bind", "c", "hooks.h", "-I", "include", "--source", "hooks.c")
                        .status());
        assertPrints("", ntsWith("NTS_CC", "gcc", "build", "hooked.ts", "--product", "static-library"));
        assertPrints("", run("gcc", "main.c", "libhooked.a", "-lm", "-o", "main"));
        assertPrints("", execute("main"));
    }

    @Test
    void theExampleWorks() throws Exception {
        Path example = Checkout.HOME.resolve("examples/c-library");
        assertPrints("", nts("build", example.resolve("glossary.ts").toString(), "--product", "static-library"));
        assertPrints(
                "", run("clang", example.resolve("main.c").toString(), "-I.", "libglossary.a", "-lm", "-o", "main"));
        assertPrints("RangeError: the text has no words\nto 2\nbe 2\n", execute("main"));
    }

    @Test
    void anExportWithNoCFormIsAnErrorAtItsLine() throws Exception {
        Outcome outcome = nts("check", FIXTURES.resolve("no-form.ts").toString(), "--product", "shared-library");
        for (String piece : List.of(
                "no-form.ts:1:17",
                "its parameter `value`",
                "no-form.ts:2:14",
                "the built-in Map",
                "no-form.ts:3:17",
                "ASCII",
                "no-form.ts:4:17",
                "as another does",
                "no-form.ts:5:17",
                "is a function, and",
                "no-form.ts:7:3",
                "6 errors")) assertFails(1, piece, outcome);
    }

    @Test
    void theUsersOwnHeaderIsNeverReplaced() throws Exception {
        write("sum.ts", "export const one = 1;\n");
        write("sum.h", "int mine;\n");
        assertFails(1, "nts did not write", nts("build", "sum.ts", "--product", "static-library"));
        assertEquals("int mine;\n", Files.readString(folder.resolve("sum.h")));
        assertFails(
                1, "cannot start the names", nts("build", "sum.ts", "--product", "static-library", "-o", "lib2d.a"));
    }
}
