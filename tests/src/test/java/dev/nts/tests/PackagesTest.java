package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Where a package cannot do what it does in Node. These answers are those of docs/packages.md. */
class PackagesTest extends Shell {
    @Test
    void aLinkedPackageBuildsWithItsGapsListedAndCatchable() throws Exception {
        write("tools/index.js", """
                const { WASI } = require("node:wasi");
                exports.probes = [typeof WebAssembly, globalThis.WebAssembly, typeof Intl.DisplayNames];
                exports.attempts = [() => eval("1"), () => WASI(), () => require("./binding.node")];
                const engine = globalThis[["Web", "Assembly"].join("")];
                exports.attempts.push(() => new engine.Module());
                """);
        write("tools/binding.node", "");
        write("app/node_modules/sockets/index.mjs", "import wasi from 'wasi'; export default () => wasi;");
        Files.createSymbolicLink(folder.resolve("app/node_modules/tools"), Path.of("../../tools"));
        write("app/main.mjs", """
                import { probes, attempts } from "tools";
                import sockets from "sockets/index.mjs";
                console.log(probes);
                for (const attempt of [...attempts, sockets]) {
                  try { attempt(); } catch (error) { console.log(error.message); }
                }
                """);
        Outcome build = nts("build", "-O0", "app/main.mjs");
        assertPrints("", build);
        assertEquals(
                List.of(
                        "tools/index.js:2:75: as the module loads: `Intl.DisplayNames` is not implemented, and reads as undefined",
                        "tools/index.js:2:19: as the module loads: `WebAssembly` is not implemented, and reads as undefined",
                        "tools/index.js:2:50: as the module loads: `WebAssembly` is not implemented, and reads as undefined",
                        "tools/index.js:3:58: './binding.node' is a native addon, which needs Node to run",
                        "tools/index.js:3:44: Node's module 'node:wasi' is not implemented (and 1 more)",
                        "tools/index.js:3:27: `eval` cannot be compiled ahead of time"),
                build.err()
                        .lines()
                        .filter(line -> line.startsWith("    "))
                        .map(String::strip)
                        .toList());
        assertPrints("""
                [ 'undefined', undefined, 'undefined' ]
                Code generation from strings disallowed for this context
                Node's module 'node:wasi' is not implemented
                './binding.node' is a native addon, which needs Node to run
                `WebAssembly` is not implemented
                Node's module 'node:wasi' is not implemented
                """, execute("main"));
    }

    @Test
    void aFailureThatEveryRunWouldMeetNamesTheImportsThatLeadToIt() throws Exception {
        write("node_modules/outer/index.js", "require('inner');");
        write("node_modules/inner/index.js", "require('absent');");
        write("main.mjs", "import 'outer';");
        Outcome build = nts("build", "main.mjs");
        assertFails(1, "cannot find the module 'absent'", build);
        assertEquals(
                List.of("  note: imported by node_modules/outer/index.js, from main.mjs"),
                build.err().lines().filter(line -> line.contains("note:")).toList());
    }

    @Test
    void whatWasNotForeseenFailsLoudly() throws Exception {
        write("flaky.cjs", "null.x;");
        write("main.cjs", """
                function load(name) { return require(name); }
                const attempt = (work) => { try { work(); } catch (error) { console.log(error.message); } };
                attempt(() => require("./flaky.cjs"));
                attempt(() => load("./flaky.cjs"));
                attempt(() => load("wasi"));
                """);
        Outcome build = nts("build", "-O0", "main.cjs");
        assertFails(0, "the code that is in the program for other reasons: main.cjs", build);
        assertPrints("""
                Cannot read properties of null (reading 'x')
                flaky.cjs was compiled to be evaluated once: require it inside a `try`
                'node:wasi' was not compiled into this program
                """, execute("main"));
    }

    @Test
    void theEntryKnowsItselfWithoutItsSourcesAndReadsJsonFromTheDisk() throws Exception {
        String tests = """
        import { realpathSync } from "node:fs";
        import { fileURLToPath, pathToFileURL } from "node:url";
        const script = process.argv[1];
        console.log(
          script === fileURLToPath(import.meta.url),
          import.meta.url === pathToFileURL(realpathSync(script)).href,
          realpathSync.native(script) === realpathSync(import.meta.filename),
          script.endsWith("main.mjs"),
        );
        """;
        write("C#/other.mjs", tests);
        write("C#/plugins/a.mjs", "export default 'plugin';");
        write("C#/settings.cjs", """
        const path = require("node:path");
        const settings = require(path.resolve("conf.json"));
        console.log(process.argv[1] === __filename, settings, require(path.resolve("conf")) === settings);
        try { require(path.resolve("late.js")); } catch (error) { console.log(error.message.split("' ")[1]); }
        """);
        write("C#/main.mjs", "import './other.mjs'; import './settings.cjs';" + tests + """
        const plugin = pathToFileURL(`${import.meta.dirname}/plugins/${process.argv[2] ?? "a"}.mjs`);
        console.log((await import(plugin.href)).default);
        """);
        assertPrints("", nts("build", "-O0", "C#/main.mjs"));
        Files.move(folder.resolve("C#"), folder.resolve("moved"));
        write("conf.json", "\uFEFF{\"c\": 1}");
        write("late.js", "");
        assertPrints("""
        false false false true
        false { c: 1 } true
        was not compiled into this program
        true true true true
        plugin
        """, execute("main"));
    }

    @Test
    void aProgramThatSkipsTheScriptsPathDoesNotHoldIt() throws Exception {
        write(
                "main.mjs",
                "const argv = process.argv.slice(2), [, , first] = process.argv; console.log(argv[1], first);");
        Outcome hir = nts("build", "--emit", "hir", "main.mjs");
        assertTrue(hir.out().contains("argv"), hir.err());
        assertFalse(hir.out().contains(folder.toRealPath().toString()));
    }
}
