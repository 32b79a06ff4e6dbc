package dev.nts.lowering;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Header;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import dev.nts.ir.text.IrText;
import dev.nts.lowering.modules.HostModules;
import dev.nts.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the optimiser relies on, and behaviour tests cannot see. */
class ProgramLoweringTest {
    @TempDir
    Path folder;

    private static Set<String> flaggedGlobals(Program program) {
        return program.definitions().globals().keySet().stream()
                .filter(name -> name.endsWith("%ready"))
                .map(name -> name.replace("%ready", ""))
                .collect(Collectors.toSet());
    }

    private static Header header(Program program, String name) {
        return program.functions().get("main.ts#" + name).header();
    }

    @Test
    void onlyVariablesThatMayBeUsedEarlyGetAFlag() throws IOException {
        Program program = Sources.lower(folder, "main.ts", """
                function hoisted() { return viaAnother(); }
                function viaAnother() { return afterFunction; }
                const arrow = () => afterArrow + arrow.length;
                class Base { make() { return new Derived(); } }
                class Derived extends Base {}
                const table = { read() { return afterTable; } };
                setTimeout(() => early);
                const afterFunction = 1, afterArrow = 2, afterTable = 3, early = 4;
                console.log(hoisted(), arrow(), new Base().make(), table.read());
                """);
        assertEquals(Set.of("main.ts#early"), flaggedGlobals(program));
    }

    @Test
    void aCycleNeedsFlagsOnlyForWhatItsFirstModuleCanReach() throws IOException {
        Program program = Sources.lower(
                folder,
                "main.ts",
                "import { read, first } from './other.ts'; export const early = 1, late = first; read();",
                "other.ts",
                "import { early, late } from './main.ts'; export const first = early; export const read = () => late;");
        assertEquals(Set.of("main.ts#early"), flaggedGlobals(program));
    }

    @Test
    void aClosureHoldsOnlyTheScopesThatItNeeds() throws IOException {
        Program program = Sources.lower(folder, "main.ts", """
                function outer(large) {
                  const keepsLarge = () => large;
                  return function middle(small, uncaptured) { return () => small; };
                }
                """);
        List<List<String>> fields = program.definitions().structs().values().stream()
                .map(struct -> struct.fields().stream().map(Struct.Field::name).toList())
                .toList();
        assertEquals(List.of(List.of("large"), List.of("small")), fields);
    }

    @Test
    void headersCarryWhatTheSourceShows() throws IOException {
        Program program = Sources.lower(folder, "main.ts", """
                class Base {}
                class Derived extends Base {}
                function typed(a: number, b: string, c?: boolean, d: number = 1) { function inner() {} }
                for (;;) { const repeated = () => 1; }
                """);
        assertEquals("main.ts#Base", header(program, "Derived").parentClass());
        assertEquals(
                List.of(Type.of(Type.Kind.NUMBER), Type.of(Type.Kind.STRING), Type.ANY, Type.ANY),
                header(program, "typed").parameters());
        assertTrue(header(program, "typed").has(Header.Trait.SINGLETON));
        assertFalse(header(program, "inner").has(Header.Trait.SINGLETON));
        assertFalse(header(program, "repeated").has(Header.Trait.SINGLETON));
    }

    @Test
    void namingAMemberOfANamespaceMakesNoObject() throws IOException {
        Program program = Sources.lower(
                folder,
                "main.ts",
                "import * as other from './other.ts'; other.twice(other.base);",
                "other.ts",
                "export const base = 1; export function twice(n) { return n * 2; }");
        assertEquals(
                List.of(new Op.CallDirect("other.ts#%module"), new Op.CallDirect("main.ts#%module")),
                Sources.ops(program, "main.ts#%main")
                        .filter(Op.CallDirect.class::isInstance)
                        .toList());
    }

    @Test
    void codeGrowsInProportionToNestedFinallyBlocks() throws IOException {
        int depth = 40;
        String nested = "try { if (f()) return 1; } finally {".repeat(depth) + "}".repeat(depth);
        Program program = Sources.lower(folder, "main.ts", "function f() {" + nested + "}");
        assertTrue(program.functions().get("main.ts#f").size() < depth * 50);
    }

    @Test
    void codeGrowsInProportionToLongChains() throws IOException {
        int length = 2_000;
        String terms = IntStream.range(0, length).mapToObj(i -> "x").collect(Collectors.joining(" || "));
        Program program =
                Sources.lower(folder, "main.ts", "function f(x) { return (" + terms + ")" + ".m()".repeat(200) + "; }");
        IrFunction function = program.functions().get("main.ts#f");
        assertTrue(function.size() < length * 10);
        assertTrue(Sources.ops(program, function.name())
                .allMatch(op -> !(op instanceof Op.Call(String text)) || text.length() < 2_000));
    }

    @Test
    void outputIsReproducible() throws IOException {
        Snapshot snapshot = Sources.program(
                folder, "main.ts", Files.readString(Sources.HOME.resolve("tests/programs/language/classes.ts")));
        assertEquals(
                IrText.print(Lowering.lowerProgram(snapshot, HostModules.NONE)),
                IrText.print(Lowering.lowerProgram(snapshot, HostModules.NONE)));
    }

    @Test
    void eachModuleThatCannotBeLinkedIsReported() {
        DiagnosticException failure = assertThrows(
                DiagnosticException.class,
                () -> Sources.lower(
                        folder,
                        "main.ts",
                        "import './first.ts'; import './second.ts';",
                        "first.ts",
                        "import { absent } from './main.ts'; absent();",
                        "second.ts",
                        "import { value } from './third.cjs'; value();",
                        "third.cjs",
                        "module.exports = 1;"));
        assertEquals(
                List.of(
                        "'./main.ts' does not provide an export named 'absent'",
                        "'./third.cjs' is CommonJS, in which Node finds no export named 'value'"),
                failure.diagnostics().stream().map(Diagnostic::cause).toList());
    }
}
