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

    @Test
    void oneSpecifierMayNameTwoFiles() {
        write("node_modules/p/package.json", "{ \"exports\": { \"import\": \"./i.mjs\", \"default\": \"./r.js\" } }");
        List.of("i.mjs", "r.js").forEach(name -> write("node_modules/p/" + name, ""));
        SourceModule module = parse("require('p'); import('p');");
        assertEquals(new Resolution.Source("node_modules/p/i.mjs"), module.resolve("p"));
        assertEquals(
                new Resolution.Source("node_modules/p/r.js"), module.requires().get("p"));
    }

    @Test
    void aLinkedPackageFindsItsDependenciesFromItsRealPlace() throws IOException {
        write("store/node_modules/p/index.js", "require('q');");
        write("store/node_modules/q/index.js", "");
        write("workspace/index.js", "require('./part');");
        write("workspace/part.js", "");
        write("node_modules/q/index.js", "");
        Files.createSymbolicLink(folder.resolve("node_modules/p"), Path.of("../store/node_modules/p"));
        Files.createSymbolicLink(folder.resolve("node_modules/w"), Path.of("../workspace"));
        write("main.cjs", "require('p'); require('w');");
        assertEquals(
                List.of(
                        "store/node_modules/p/index.js",
                        "store/node_modules/q/index.js",
                        "workspace/index.js",
                        "workspace/part.js"),
                read("main.cjs", false).modules().stream()
                        .filter(SourceModule::isInPackage)
                        .map(SourceModule::path)
                        .toList());
    }

    @Test
    void javaScriptGetsNoHelpWithExtensions() {
        write("a b.js", "");
        write("main.mjs", "import('./a b'); import('./a%20b.js'); import('./a b.js?again');");
        SourceModule module = read("main.mjs", false).module("main.mjs");
        assertInstanceOf(Resolution.Unresolved.class, module.resolve("./a b"));
        assertEquals(new Resolution.Source("a b.js"), module.resolve("./a%20b.js"));
        assertInstanceOf(Resolution.Unsupported.class, module.resolve("./a b.js?again"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            require('./d/' + x)                                ; d/a.js d/b.json d/e/c.js
            import(`./d/${x}.js`)                              ; d/a.js d/e/c.js
            require(path.join(__dirname, 'd', 'e', x))         ; d/e/c.js
            require(x ? './d/a' : './d/b')                     ; d/a.js d/b.json
            ((load) => load('./d/a'))(require)                 ; d/a.js
            m.createRequire(__filename)('./d/b')               ; d/b.json
            require(x), f('./d/a.js', './d/notes.txt', './')   ; d/a.js
            import(x), f(`./d/e/c.js`, './d/a')                ; d/e/c.js
            require(x), f('d/a.js')                            ; ""
            require.resolve('./d/a'), f('./d/a.js')            ; ""
            """)
    void aSpecifierFindsTheFilesThatFitIt(String code, String expected) {
        List.of("a.js", "b.json", "e/c.js", "notes.txt", "node_modules/p/index.js")
                .forEach(name -> write("d/" + name, "0"));
        write("main.cjs", code);
        assertEquals((expected + " main.cjs").strip(), String.join(" ", paths(read("main.cjs", false))));
    }

    @Test
    void aProjectInsideNodeModulesIsNoPackageButItsNeighboursAre() {
        write("node_modules/app/main.cjs", "require('p');");
        write("node_modules/p/index.js", "");
        assertEquals(
                List.of("../p/index.js"),
                read("node_modules/app/main.cjs", false).modules().stream()
                        .filter(SourceModule::isInPackage)
                        .map(SourceModule::path)
                        .toList());
    }

    @Test
    void aSpecifierMayNotMatchTooManyFiles() {
        for (int i = 0; i <= PatternMatches.MAX_FILES; i++) write("d/" + i + ".js", "");
        write("main.cjs", "require('./d/' + x);");
        assertEquals(
                "this specifier matches more than 1000 files",
                errors("main.cjs", false).getFirst().cause());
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
            a.js  | {}                 | const module = 1;                 | ESM
            a.js  | {}                 | function f() { import.meta.url; } | ESM
            """)
    void theFormatIsNodes(String name, String manifest, String text, SourceModule.Format expected) {
        write("package.json", manifest);
        write(name, text);
        assertEquals(expected, read(name, false).module(name).format());
    }

    @Test
    void aLinkedLibraryIsLoadedAndCheckedWithItsOwnPaths() throws Exception {
        for (String name : List.of("app", "lib")) {
            write(name + "/tsconfig.json", """
{"compilerOptions": {"module": "preserve", "paths": {"~/*": ["./*"]}}}
""");
            write(name + "/util.ts", "export const " + name + " = 1;");
        }
        write("lib/package.json", "{\"exports\": \"./index.ts\"}");
        write("lib/types.ts", "export type Count = number;");
        write("lib/index.ts", "export { lib } from '~/util'; export type { Count } from '~/types';");
        write("app/main.ts", "import { lib, type Count } from 'lib'; export const count: Count = lib;");
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("node_modules")).resolve("lib"), Path.of("../lib"));
        assertEquals(List.of("../lib/index.ts", "../lib/util.ts", "main.ts"), paths(read("app/main.ts", true)));
    }

    @Test
    void aMissingExtensionIsNamed() {
        write("lib.mjs", "");
        write("main.mjs", "import './lib';");
        var failure = (Resolution.Unresolved)
                read("main.mjs", false).module("main.mjs").resolve("./lib");
        assertEquals("the extension is missing: write './lib.mjs'", failure.help());
    }

    @Test
    void aBrokenManifestNamesTheImportsThatLeadToIt() {
        write("node_modules/x/package.json", "{");
        write("lib.mjs", "import 'x';");
        write("main.mjs", "import './lib.mjs';");
        assertEquals(
                List.of("needed by lib.mjs, from main.mjs"),
                errors("main.mjs", false).getFirst().notes());
    }
}
