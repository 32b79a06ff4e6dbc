package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.build.BuildOptions;
import dev.nts.build.BuildRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A monorepo with two programs, and a package that they only import. */
class WorkspaceTest extends Configured {
    private static final String UNCHECKED_INDEX = "export const first: number = [1][0];";

    @BeforeEach
    void createWorkspace() throws IOException {
        list("'packages/*', '!packages/util'");
        write("base.json", """
                // Comments are allowed.
                { "compilerOptions": { "noUncheckedIndexedAccess": true, "useDefineForClassFields": false } }""");
        write("packages/util/package.json", "{ \"name\": \"@acme/util\", \"exports\": \"./index.ts\" }");
        write("packages/util/index.ts", "export const twice = (n: number): number => n * 2;");
        Files.createDirectories(folder.resolve("node_modules/@acme"));
        Files.createSymbolicLink(folder.resolve("node_modules/@acme/util"), Path.of("../../packages/util"));
        write("packages/notes/README.md", "Not a package.");
        for (String name : List.of("a", "b")) {
            write("packages/" + name + "/package.json", "{ \"name\": \"@acme/" + name + "\" }");
            write("packages/" + name + "/main.ts", """
                    import { twice } from "@acme/util";
                    class Point { x?: number }
                    console.log(twice(2), "x" in new Point());
                    """);
            configure(name, "");
        }
    }

    private void list(String patterns) throws IOException {
        writeConfig(
                "nts.config.ts", "workspace: { root: '.', tsconfigBase: 'base.json',\npackages: [" + patterns + "] }");
    }

    private void configure(String name, String options) throws IOException {
        writeConfig(
                "packages/" + name + "/nts.config.ts",
                "products: { cli: app.native({ entry: 'main.ts', " + options + " }) }");
    }

    private int check(String file, String text) throws IOException {
        return Checkout.COMPILER.check(write(file, text), BuildOptions.DEFAULTS).modules();
    }

    @Test
    void theRootBuildsEveryPackageWithItsOwnOptionsOverTheBase() throws Exception {
        write("packages/b/tsconfig.json", "{ \"compilerOptions\": { \"useDefineForClassFields\": true } }");
        assertPrints("@acme/a:cli: packages/a/build/cli\n@acme/b:cli: packages/b/build/cli\n", nts("build"));
        assertPrints("4 false\n", execute("packages/a/build/cli"));
        assertPrints("4 true\n", execute("packages/b/build/cli"));
    }

    @Test
    void theBaseAppliesToAFileThatIsNamedItselfUnlessItsProjectIsLeftOut() throws Exception {
        write("packages/b/tsconfig.json", "{}");
        assertRefused(() -> check("packages/a/other.ts", UNCHECKED_INDEX), "TS2322");
        assertRefused(() -> check("packages/b/other.ts", UNCHECKED_INDEX), "TS2322");
        list("'packages/a'");
        assertEquals(1, check("packages/b/other.ts", UNCHECKED_INDEX));
    }

    @Test
    void aMistakeInTheBaseIsShownThere() throws Exception {
        write("base.json", "{ \"compilerOptions\":\n{ \"stricct\": true } }");
        assertRefused(() -> check("packages/a/other.ts", ""), "base.json:2:");
    }

    @Test
    void aPackageOrItsProductCanBeNamed() {
        for (String name : List.of("@acme/b", "packages/b", "b:cli"))
            assertEquals(List.of("packages/b/build/cli"), outputsOf(plan(name, new BuildRequest())));
        assertRefused(() -> plan("cli", new BuildRequest()), "@acme/a:cli, @acme/b:cli");
    }

    @Test
    void aDeepPatternPassesOverInstalledPackagesAndLoops() throws Exception {
        write("packages/a/node_modules/left/package.json", "{}");
        Files.createSymbolicLink(folder.resolve("packages/a/up"), Path.of(".."));
        list("'./**', '!**/{util,other}'");
        assertEquals(List.of("packages/a/build/cli", "packages/b/build/cli"), outputsOf(plan()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'packages/*'           | packages/util has no nts.config.ts
            'packages/a', 'apps/*' | 'apps/*' matches no package
            'packages/[a'          | not a pattern
            ``                     | lists no packages
            """)
    void aMistakeIsShownAtItsPattern(String patterns, String piece) throws Exception {
        list(patterns);
        assertRefused(this::plan, "nts.config.ts:4:", piece);
    }

    @Test
    void twoProductsMayNotWriteOneFile() throws Exception {
        configure("a", "outDir: '../../dist'");
        configure("b", "output: '../../dist/cli'");
        assertRefused(this::plan, "would both write", "a/nts.config.ts:3:", "b/nts.config.ts:3:");
    }
}
