package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest extends Shell {
    private static final String HELLO = "console.log('hello');\n";

    @Test
    void helpGoesToStandardOutput() throws Exception {
        assertTrue(nts("--help").out().contains("doctor"));
        Outcome help = nts("run", "--help");
        assertEquals(0, help.status());
        assertTrue(help.out().contains("--no-check"));
    }

    @Test
    void theVersionIsThePackages() throws Exception {
        String version = nts("--version").out().strip().replace("nts ", "");
        assertTrue(
                Files.readString(Checkout.HOME.resolve("package.json")).contains("\"version\": \"" + version + "\""));
    }

    @Test
    void wrongUsageExitsWithTwo() throws Exception {
        assertFails(2, "Usage: nts", nts());
        assertFails(2, "nts build", nts("bild"));
        assertFails(2, "--memory", nts("run", "--memory", "none", "app.ts"));
    }

    @Test
    void aRequestIsRefusedBeforeItsFileIsLookedAt() throws Exception {
        assertFails(1, "rc-cycle", nts("build", "--target", "wasm32-wasip1", "--memory", "tracing", "absent.ts"));
        assertFails(1, "llvm or c", nts("check", "--product", "shared-library", "--backend", "jvm", "absent.ts"));
        assertFails(2, "none or line-tables", nts("build", "--debug", "development", "absent.ts"));
    }

    @Test
    void lineTablesAreKeptOnRequest() throws Exception {
        write("greeter.ts", HELLO);
        assertPrints("", nts("build", "greeter.ts", "--debug", "line-tables"));
        assertTrue(Files.readString(folder.resolve("greeter"), StandardCharsets.ISO_8859_1)
                .contains(".debug_line"));
    }

    @Test
    void runPassesOnTheArgumentsAndTheExitCode() throws Exception {
        write("app.ts", "console.log(process.argv.slice(2).join('|')); process.exit(100);");
        Outcome outcome = nts("run", "app.ts", "--help", "", "--", "@a b", "é");
        assertEquals("--help||--|@a b|é\n", outcome.out(), outcome.err());
        assertEquals(100, outcome.status());
    }

    @Test
    void buildNamesTheExecutableAfterTheEntry() throws Exception {
        write("src/app.ts", HELLO);
        assertPrints("", nts("build", "src/app.ts"));
        assertPrints("hello\n", execute("app"));
    }

    @Test
    void aProgramRunsWithoutACollector() throws Exception {
        write("app.ts", HELLO);
        assertPrints("hello\n", nts("run", "--memory", "nogc", "app.ts"));
    }

    @ParameterizedTest
    @CsvSource({"snapshot, CALL_EXPRESSION", "hir, fn hir ", "mir, entry ", "source, nts_main"})
    void emitShowsEachForm(String form, String sign) throws Exception {
        write("app.ts", HELLO);
        Outcome outcome = nts("build", "--emit", form, "app.ts");
        assertTrue(outcome.out().contains(sign), outcome.err());
        assertFalse(Files.exists(folder.resolve("app")));
    }

    @Test
    void aTypeErrorStopsTheBuildUnlessTheUserSaysNot() throws Exception {
        write("tsconfig.json", "{}");
        write("src/app.ts", "const count: number = 'three';\nconsole.log(count);");
        assertFails(1, "src/app.ts:1:7 | const count: number = 'three';", nts("check", "src/app.ts"));
        assertPrints("three\n", nts("run", "--no-check", "src/app.ts"));
        assertFails(1, "--no-check", nts("run", "src/app.ts"));
    }

    @Test
    void aRefusalSaysHowTheCodeWasReached() throws Exception {
        write("app.ts", "function load() { eval('1'); }\nfunction start() { load(); }\nstart();");
        assertFails(1, "reached through start (app.ts:3:1), then load (app.ts:2:20)\n", nts("check", "app.ts"));
    }

    @Test
    void aMissingImportIsAnErrorEvenWithoutChecking() throws Exception {
        write("app.ts", "import { a } from './absent.ts';\nconsole.log(a);");
        assertFails(1, "app.ts:1:19", nts("run", "--no-check", "app.ts"));
    }

    @Test
    void anEntryThatIsNoProgramIsExplained() throws Exception {
        write("notes.txt", "");
        assertFails(1, "cannot find the file 'absent.ts'", nts("run", "absent.ts"));
        assertFails(1, "is a folder", nts("build", "."));
        assertFails(1, "is not a program", nts("check", "notes.txt"));
    }

    @Test
    void theOutputNeverReplacesAnInput() throws Exception {
        write("app.ts", "import data from './data.json' with { type: 'json' };\nconsole.log(data);");
        Path data = write("data.json", "[1]");
        assertFails(1, "it is an input", nts("build", "app.ts", "-o", "data.json"));
        assertEquals("[1]", Files.readString(data));
    }

    @Test
    void withoutClangTheDefaultIsCAndLlvmIsRefused() throws Exception {
        write("app.ts", HELLO);
        Path compiler = write("other-cc", "#!/bin/sh\necho 'other-cc 1.0'\n");
        Files.setPosixFilePermissions(compiler, PosixFilePermissions.fromString("rwx------"));
        assertFails(1, "needs clang", ntsWith("NTS_CC", compiler.toString(), "build", "app.ts", "--backend", "llvm"));
        Outcome byDefault = ntsWith("NTS_CC", compiler.toString(), "build", "app.ts", "--emit", "source");
        assertTrue(byDefault.out().startsWith("// code-0.c\n"), byDefault.err());
    }

    @Test
    void aCCompilerThatRejectsOurCodeIsOurFaultAndCostsNoOutput() throws Exception {
        write("app.ts", HELLO);
        Path output = write("app", "previous");
        // It passes the probe, which links in one step, and rejects every unit.
        Path compiler = write(
                "picky-cc", "#!/bin/sh\ncat >/dev/null\ncase \"$*\" in *' -c '*) echo 'unit.c: no'; exit 1;; esac\n");
        Files.setPosixFilePermissions(compiler, PosixFilePermissions.fromString("rwx------"));
        Outcome outcome = ntsWith("NTS_CC", compiler.toString(), "build", "app.ts");
        assertFails(70, "internal error in compiling", outcome);
        assertFalse(outcome.err().contains("unit.c: no"));
        assertEquals("previous", Files.readString(output));
    }

    @Test
    void doctorNamesWhatIsMissing() throws Exception {
        assertEquals(0, nts("doctor").status());
        Outcome outcome = ntsWith("NTS_CC", "absent-compiler", "doctor");
        assertEquals(1, outcome.status());
        assertTrue(
                outcome.out().contains("missing  C compiler") && outcome.out().contains("install clang"),
                outcome.out());
    }

    @Test
    void aCapabilityThatTheTargetLacksIsABuildError() throws Exception {
        write("server.ts", "import { createServer } from 'node:http';\ncreateServer();\n");
        assertFails(
                1,
                "`http.createServer` needs sockets and processes, which nts lacks for wasm32-wasi",
                nts("build", "server.ts", "--target", "wasm32-wasi", "-o", "server.wasm"));
    }
}
