package dev.nts.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.frontend.early.Goal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The lists of scripts hold Node 24's verdicts, by `new vm.Script(text)`. In them ⏎ stands for a line's end. */
class EarlyErrorsTest extends FrontendFixture {
    @Test
    void whatNodeAcceptsIsAccepted() throws IOException {
        assertEquals(List.of(), judged("valid-scripts.txt", false));
    }

    @Test
    void whatNodeRejectsIsRejected() throws IOException {
        assertEquals(List.of(), judged("invalid-scripts.txt", true));
    }

    @Test
    void aPackageIsCheckedToo() {
        write("node_modules/broken/index.mjs", "export { absent };\nexport default /(/;");
        write("main.ts", "import 'broken/index.mjs';");
        assertEquals(
                List.of("node_modules/broken/index.mjs:1:10", "node_modules/broken/index.mjs:2:16"),
                errors("main.ts", false).stream()
                        .map(error -> error.place().toString())
                        .sorted()
                        .toList());
    }

    @Test
    void typeScriptIsCheckedAsItIsOnceTypesAreErased() {
        write("main.ts", """
                export function f(this: void): void;
                export function f(this: void) { (f as any) = 1; }
                export namespace f { export const a = 1; }
                declare const b: number;
                class C { get a(extra: number) { return 1; } }
                """);
        assertEquals(
                List.of("a getter cannot have parameters"),
                errors("main.ts", false).stream().map(Diagnostic::cause).toList());
    }

    @Test
    void jsxThatIsPreservedIsRefused() {
        write("tsconfig.json", "{ \"compilerOptions\": { \"jsx\": \"preserve\" } }");
        write("main.tsx", "<a><b /></a>;");
        assertEquals(
                List.of("JSX cannot run unless it is turned into calls"),
                errors("main.tsx", false).stream().map(Diagnostic::cause).toList());
    }

    private static List<String> judged(String list, boolean asValid) throws IOException {
        try (var check = new SyntaxCheck(TypeScriptInstallation.find(HOME));
                InputStream scripts = EarlyErrorsTest.class.getResourceAsStream(list)) {
            return new String(scripts.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(script -> check.errorsIn("a.js", script.replace('⏎', '\n'), Goal.SCRIPT)
                                    .isEmpty()
                            == asValid)
                    .toList();
        }
    }
}
