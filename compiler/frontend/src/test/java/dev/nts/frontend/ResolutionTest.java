package dev.nts.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.SourceModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolutionTest extends FrontendFixture {
    @Test
    void relativeImportsMayBeSpelledInAnyUsualWay() {
        List.of("a.ts", "b.ts", "c.ts", "d/index.ts", "types.ts").forEach(name -> write(name, "export type T = 1;"));
        write("main.ts", """
                import "./a.ts"; import "./b.js"; import "./c"; await import("./d");
                import type { T } from "./types.ts";
                """);
        assertEquals(List.of("a.ts", "b.ts", "c.ts", "d/index.ts", "main.ts"), paths(read("main.ts", true)));
    }

    @Test
    void aPackageResolvesToItsCodeAndNotItsDeclarations() {
        write("node_modules/p/package.json", """
                { "exports": { "types": "./p.d.ts", "browser": "./web.js",
                               "node": { "import": "./p.mjs", "require": "./p.cjs" } } }
                """);
        write("node_modules/p/p.d.ts", "export const x: number;");
        write("node_modules/p/p.mjs", "export { x } from './bridge.cjs';");
        write("node_modules/p/bridge.cjs", "with (Math) exports.x = require('p').x + 010;");
        write("node_modules/p/p.cjs", "exports.x = 1;");
        write("main.ts", "import { x } from 'p'; console.log(x);");
        assertEquals(
                List.of("main.ts", "node_modules/p/bridge.cjs", "node_modules/p/p.cjs", "node_modules/p/p.mjs"),
                paths(read("main.ts", true)));
    }

    @Test
    void aPackageThatShipsItsSourcesResolvesToItsJavaScript() {
        write("node_modules/p/index.js", "require('./part');");
        List.of("index.ts", "part.ts", "part.js").forEach(name -> write("node_modules/p/" + name, ""));
        write("main.ts", "import 'p';");
        assertEquals(
                List.of("main.ts", "node_modules/p/index.js", "node_modules/p/part.js"), paths(read("main.ts", true)));
    }

    @Test
    void sloppyJavaScriptInTheProjectIsNoError() {
        write("main.cjs", "with (Math) console.log(010, PI); delete undeclared;");
        assertEquals(List.of("main.cjs"), paths(read("main.cjs", true)));
    }

    @Test
    void aPathThatTypeScriptCannotSpellIsRefused() {
        write("a\\b.ts", "");
        assertEquals("rename it", errors("a\\b.ts", true).getFirst().help());
    }

    @Test
    void aSyntaxErrorInAPackageIsReported() {
        write("node_modules/p/index.js", "let x = ;");
        write("main.ts", "import 'p';");
        assertEquals(
                "node_modules/p/index.js:1:9",
                errors("main.ts", false).getFirst().place().toString());
    }

    @Test
    void tsconfigPathsApply() {
        write("tsconfig.json", "{ \"compilerOptions\": { \"paths\": { \"@app/*\": [\"./src/*\"] } } }");
        write("src/util.ts", "export const x = 1;");
        write("src/main.ts", "export { x } from '@app/util';");
        assertEquals(List.of("src/main.ts", "src/util.ts"), paths(read("src/main.ts", true)));
    }

    @Test
    void aLinkedFileIsOneModule() throws IOException {
        write("real.ts", "export {};");
        Files.createSymbolicLink(folder.resolve("link.ts"), Path.of("real.ts"));
        write("main.ts", "import './real.ts'; import './link.ts';");
        assertEquals(List.of("main.ts", "real.ts"), paths(read("main.ts", true)));
    }

    @Test
    void builtinsAndMissingModulesAreToldApart() {
        SourceModule module = parse("import 'fs'; import 'node:test'; import 'test'; import './\\0\\ud800';");
        assertEquals(new Resolution.Builtin("fs"), module.resolve("fs"));
        assertEquals(new Resolution.Builtin("test"), module.resolve("node:test"));
        assertInstanceOf(Resolution.Unresolved.class, module.resolutions().get("test"));
        assertInstanceOf(Resolution.Unresolved.class, module.resolutions().get("./\0\ud800"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.mts | {}                 | 1;                                | ESM
            a.cts | {"type": "module"} | 1;                                | COMMONJS
            a.ts  | {"type": "module"} | 1;                                | ESM
            a.ts  | {}                 | async function f() { await 1; }   | COMMONJS
            a.ts  | {}                 | export interface I {}             | COMMONJS
            a.ts  | {}                 | export {};                        | ESM
            a.ts  | {}                 | if (1) await 1;                   | ESM
            a.js  | {}                 | function f() { import.meta.url; } | ESM
            """)
    void theFormatIsNodes(String name, String manifest, String text, SourceModule.Format expected) {
        write("package.json", manifest);
        write(name, text);
        assertEquals(expected, read(name, false).module(name).format());
    }
}
