package dev.nts.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.snapshot.CompilerOptions;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigurationTest extends FrontendFixture {
    private static final String USES_NODE =
            "const name = new TextEncoder().encode(process.argv[0]); setTimeout(() => console.log(name), 1);";

    @Test
    void aLoneFileSeesNodesGlobals() {
        write("main.ts", USES_NODE);
        assertEquals(List.of("main.ts"), paths(read("main.ts", true)));
    }

    @Test
    void aLoneFileKeepsItsImportsAsNodeDoesUnlessNodeCouldNotRunIt() {
        write("other.ts", "export const value = 1; export type Type = 1;");
        write("node.ts", "import { value, type Type } from './other.ts'; const wrong: string = 1;");
        write("classic.ts", "import { value, Type } from './other.ts';");
        assertTrue(read("node.ts", false).options().verbatimModuleSyntax());
        assertFalse(read("classic.ts", true).options().verbatimModuleSyntax());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "\"types\": [\"node\"],", "\"composite\": true, \"rootDir\": \"other\", \"outDir\": \"out\","
            })
    void aProjectNeedNotInstallNodesDeclarations(String options) {
        write("tsconfig.json", "{ \"compilerOptions\": { " + options + " \"lib\": [\"esnext\"] } }");
        write("src/main.ts", USES_NODE);
        assertEquals("src/main.ts", read("src/main.ts", true).entry());
    }

    @Test
    void nodesDeclarationsAreNotForcedOnAProject() {
        write("tsconfig.json", "{}");
        write("main.ts", "export const timer: number = setTimeout(() => {}, 1);");
        assertEquals("main.ts", read("main.ts", true).entry());
    }

    @Test
    void onlyWhatTheEntryReachesIsCheckedAndAmbientDeclarationsCount() {
        write("tsconfig.json", "{}");
        write("globals.d.ts", "interface Point { x: number }");
        write("broken.ts", "export const x: string = 1;");
        write("main.ts", "export const origin: Point = { x: 0 };");
        assertEquals(List.of("main.ts"), paths(read("main.ts", true)));
    }

    @Test
    void aTsconfigMayHaveCommentsAByteOrderMarkAndABase() {
        write("base.json", "{ \"compilerOptions\": { \"experimentalDecorators\": true } }");
        write(
                "tsconfig.json",
                "\ufeff{\r\n// why\r\n\"extends\": \"./base.json\",\r\n\"compilerOptions\": { \"target\": \"es2020\", }, }");
        write("main.ts", "export {};");
        CompilerOptions options = read("main.ts", true).options();
        assertTrue(options.experimentalDecorators());
        assertFalse(options.useDefineForClassFields());
    }

    @Test
    void theConfigurationsThatATsconfigExtendsAreInputs() throws IOException {
        var base = write("base.jsonc", "{}").toRealPath();
        write("tsconfig.json", "{ \"extends\": \"./base.jsonc\" }");
        assertTrue(FRONTEND.readProgram(Project.of(write("main.ts", "")), true)
                .inputs()
                .contains(base));
    }

    @Test
    void aReferencedProjectThatIncludesTheEntryApplies() {
        write("tsconfig.json", "{ \"files\": [], \"references\": [{ \"path\": \"./tsconfig.app.json\" }] }");
        write("tsconfig.app.json", "{ \"compilerOptions\": { \"experimentalDecorators\": true } }");
        write("main.ts", "export {};");
        assertTrue(read("main.ts", true).options().experimentalDecorators());
    }

    @Test
    void aBrokenTsconfigIsReportedWithItsPlace() {
        write("tsconfig.json", "{ \"compilerOptions\": { \"strictt\": true } }");
        write("main.ts", "");
        assertEquals(
                "tsconfig.json:1:24",
                errors("main.ts", false).getFirst().place().toString());
    }

    @Test
    void whatOnlyTypeScriptForbidsIsNoSyntaxError() {
        write("main.ts", "class A extends Object { constructor() { (() => super())(); } m() {} m() {} }");
        assertEquals("main.ts", read("main.ts", false).entry());
    }

    @Test
    void withoutCheckingOnlyWhatNodeWouldRefuseIsAnError() {
        write("main.ts", "const text: string = 1;\nlet twice;\nlet twice;\nbreak;");

        assertEquals(
                List.of("main.ts:3:5", "main.ts:4:1"),
                errors("main.ts", false).stream()
                        .map(error -> error.place().toString())
                        .toList());
    }
}
