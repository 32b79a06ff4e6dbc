package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that call C. What they must print follows from the C in tests/c, and from the manual. */
class CInteropTest extends JavaShell {
    /** The last one ends the process. */
    private static final List<String> PARTS = List.of("numbers", "structs", "handles", "callbacks", "text");

    private Outcome run(String line) throws IOException, InterruptedException {
        return nts(line.split(" +"));
    }

    private void succeed(String line) throws IOException, InterruptedException {
        Outcome outcome = run(line);
        assertEquals(0, outcome.status(), outcome.err());
    }

    private void bindShapes() throws IOException, InterruptedException {
        copy("tests/c");
        String settings = Files.readAllLines(folder.resolve("shapes.settings")).stream()
                .map(line -> "// " + line + "\n")
                .collect(Collectors.joining());
        write("shapes.ts", "// C bindings in format 1.\n" + settings);
        succeed("bind c shapes.ts");
    }

    private void writeAnswer() throws IOException {
        write("answer.h", "#define BASE 40\nint answer(void);\n");
        write("answer.c", "#include \"answer.h\"\nint answer(void) { return BASE + 2; }\n");
        write("app.ts", "import { answer } from './answer.ts'; console.log(answer());");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--backend llvm",
                "-O0",
                "--backend c --memory rc-cycle",
                "--validate --stress-guards --stress-collector --verify"
            })
    void aProgramFollowsTheRules(String options) throws Exception {
        bindShapes();
        write("all.ts", PARTS.stream().map("import './%s.ts';\n"::formatted).collect(Collectors.joining()));
        var promised = new StringBuilder();
        for (String part : PARTS) promised.append(promisedBy(folder.resolve(part + ".ts")));
        succeed("build all.ts -o all " + options);
        assertPrints(promised.toString(), execute("all"));
    }

    @Test
    void theExampleUsesSqliteWithPreciseFacts() throws Exception {
        assumeTrue(Files.exists(Path.of("/usr/include/sqlite3.h")), "SQLite's header is not installed");
        copy("examples/sqlite");
        assertPrints("1862n LES MISÉRABLES\n1871n MIDDLEMARCH\nError: no such table: films\n", run("run books.ts"));
        assertFalse(run("explain books.ts").out().contains("coarse"));
    }

    @Test
    void theCLibraryCanBeBound() throws Exception {
        succeed("bind c stdlib.h math.h -o libc.ts --only qsort,div,frexp,M_PI");
        write("app.ts", """
                import { C, div, frexp, M_PI, qsort } from "./libc.ts";
                const values = new Int32Array([3, 1, 2]);
                qsort(values, 3, 4, (a, b) => C.cast(a, C.int).get() - C.cast(b, C.int).get());
                const exponent = C.ref(0);
                console.log(values.join(), div(7, 2), frexp(8, exponent), exponent.value, M_PI === Math.PI);
                """);
        assertPrints("1,2,3 { quot: 3, rem: 1 } 0.5 4 true\n", run("run app.ts"));
    }

    @Test
    void aBuildFollowsTheHeadersAndSources() throws Exception {
        writeAnswer();
        succeed("bind c answer.h --source answer.c");
        assertPrints("42\n", run("run app.ts"));
        write("answer.h", "#define BASE 50\nint answer(void);\n");
        assertPrints("52\n", run("run app.ts"));
        write("answer.h", "long long answer(void);\n");
        write("answer.c", "long long answer(void) { return 1LL << 40; }\n");
        Outcome outdated = run("run app.ts");
        assertPrints("1099511627776n\n", outdated);
        assertTrue(outdated.err().contains("run `nts bind c answer.ts`"), outdated.err());
    }

    @Test
    void bindingsMoveWithTheirFolderAndFindASharedLibrary() throws Exception {
        writeAnswer();
        assertEquals(
                0,
                Outcome.of(command("clang", "-shared", "-fPIC", "answer.c", "-o", "libanswer.so"))
                        .status());
        succeed("bind c answer.h -l libanswer.so");
        Path moved = Files.createDirectory(folder.resolve("a folder, é"));
        for (String name : List.of("answer.h", "answer.ts", "app.ts", "libanswer.so"))
            Files.move(folder.resolve(name), moved.resolve(name));
        // As an editor on Windows may save it.
        Path bindings = moved.resolve("answer.ts");
        Files.writeString(bindings, "\uFEFF" + Files.readString(bindings).replace("\n", "\r\n"));
        assertPrints("42\n", nts("run", moved.resolve("app.ts").toString()));
    }

    @Test
    void aHeaderMayHaveTheNameOfOneOfTheKernels() throws Exception {
        writeAnswer();
        write("include/heap.h", "#define BASE (SCALE * 10)\nint answer(void);\n");
        write("answer.h", "#include \"heap.h\"\n");
        succeed("bind c answer.h --source answer.c -I include -D SCALE=7");
        assertPrints("72\n", run("run app.ts"));
    }

    @Test
    void rulesSurviveWritingAgain() throws Exception {
        bindShapes();
        assertEquals(
                0,
                nts("bind", "c", "shapes.h", "--rule", "describe.return nonnull")
                        .status());
        String bindings = Files.readString(folder.resolve("shapes.ts"));
        Stream.of("// release counter_free\n", "// source ./shapes.c\n", "describe(which: C.int): string;")
                .forEach(piece -> assertTrue(bindings.contains(piece), piece));
    }

    @Test
    void aBadRuleIsNamedAndLosesNothing() throws Exception {
        bindShapes();
        String before = Files.readString(folder.resolve("shapes.ts"));
        assertFails(1, "names nothing that is bound", nts("bind", "c", "shapes.ts", "--rule", "add.c nullable"));
        assertFails(1, "`nullable` is for a pointer", nts("bind", "c", "shapes.ts", "--rule", "add.a nullable"));
        assertFails(1, "'mine' is not a rule", nts("bind", "c", "shapes.ts", "--rule", "add.a mine"));
        assertFails(1, "no function 'counter_drop'", run("bind c shapes.ts --release counter_drop"));
        assertEquals(before, Files.readString(folder.resolve("shapes.ts")));
        assertFails(1, "is not a file of C bindings", run("bind c shapes.h -o text.ts"));
    }

    @Test
    void aFailureOfTheHeaderOrTheLinkNamesItsCause() throws Exception {
        writeAnswer();
        write("broken.h", "int broken(unknown_t value);\n");
        assertFails(1, "unknown type name 'unknown_t'", run("bind c broken.h"));
        assertFails(1, "'absent.h' file not found", run("bind c absent.h"));
        succeed("bind c answer.h");
        assertFails(1, "no C source or library of the bindings defines answer", run("build app.ts"));
        succeed("bind c answer.h -l nowhere");
        assertFails(1, "cannot find the library nowhere", run("build app.ts"));
        write("answer.c", "int answer(void) { return missing; }\n");
        succeed("bind c answer.h -l m --source answer.c");
        assertFails(1, "missing", run("build app.ts"));
        assertFails(1, "a program for the JVM cannot call C", run("check app.ts --backend jvm"));
    }

    @Test
    void whatIsLeftOutSaysWhy() throws Exception {
        bindShapes();
        write("app.ts", "import { sum_all } from './shapes.ts';\nsum_all(1, 2);\n");
        assertFails(1, "it takes a variable number of arguments", run("check app.ts"));
        assertFails(1, "it takes a variable number of arguments", run("build app.ts --no-check"));
    }
}
