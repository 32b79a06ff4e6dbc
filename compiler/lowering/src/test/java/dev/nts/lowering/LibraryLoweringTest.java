package dev.nts.lowering;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Type;
import dev.nts.ir.Verifier;
import dev.nts.lowering.code.Helper;
import dev.nts.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryLoweringTest {
    @TempDir
    Path folder;

    @Test
    void theLibraryIsValidAndHasEveryHelper() {
        Program library = Lowering.lowerLibrary(Sources.frontend().readLibrary(Sources.LIBRARY, false));
        library.functions().values().forEach(Verifier::verifyHir);
        List<Helper> absent = Arrays.stream(Helper.values())
                .filter(helper -> !library.functions().containsKey(helper.functionName()))
                .toList();
        assertEquals(List.of(), absent);
    }

    @Test
    void theTopLevelBecomesData() throws IOException {
        Program library = Lowering.lowerLibrary(Sources.library(folder, """
                const MASK = (1 << SHIFT) - 1;
                const SHIFT = 4;
                export let counter: i32 = MASK;
                const tag = builtinSymbol("tag");
                function Thing(this: unknown): unknown { return Thing; }
                export const ThingPrototype = builtinObject(null);
                export const ThingConstructor = builtinConstructor(Thing, ThingPrototype);
                defineMembers(ThingPrototype, {
                  [tag](first: unknown, second?: unknown): void {},
                  lacking: missing("cause", "help"),
                });
                """));
        assertEquals(Constant.of(15), library.definitions().global("counter").initial());
        List<Builtin.Member> members =
                library.definitions().builtin("ThingPrototype").members();
        assertEquals(
                new Builtin.Data(Constant.of("constructor"), new Constant.BuiltinRef("ThingConstructor"), 5),
                members.getFirst());
        assertEquals(
                new Builtin.Missing(Constant.of("lacking"), "cause", "help", Constant.UNDEFINED), members.getLast());
        Constant.FunctionRef method = (Constant.FunctionRef) ((Builtin.Data) members.get(1)).value();
        Header header = library.functions().get(method.function()).header();
        assertEquals("[tag]/1", header.displayName() + "/" + header.length());
        assertTrue(Sources.ops(library, "nts:sample.ts#Thing")
                .anyMatch(new Op.Const(new Constant.BuiltinRef("ThingConstructor"))::equals));
    }

    @Test
    void overridesAreTestedMostDerivedFirst() throws IOException {
        Program library = Lowering.lowerLibrary(Sources.library(folder, """
                abstract class Shape { abstract sides(scale: i32): i32; }
                class Polygon extends Shape { override sides(): i32 { return 5; } }
                class Square extends Polygon { override sides(): i32 { return 4; } }
                export function count(shape: Shape, square: Square): i32 { return shape.sides(1) + square.sides(); }
                """));
        assertEquals(
                List.of(new Op.CallDirect("Shape#sides#dispatch"), new Op.CallDirect("Square#sides")),
                Sources.ops(library, "count")
                        .filter(Op.CallDirect.class::isInstance)
                        .toList());
        assertEquals(
                List.of(new Op.IsInstance("Square"), new Op.IsInstance("Polygon")),
                Sources.ops(library, "Shape#sides#dispatch")
                        .filter(Op.IsInstance.class::isInstance)
                        .toList());
        IrFunction dispatcher = library.functions().get("Shape#sides#dispatch");
        assertEquals(
                List.of(Type.struct("Shape", false), Type.of(Type.Kind.I32)),
                dispatcher.header().parameters());
    }

    @Test
    void allThatIsOutsideTheLanguageIsReportedAtOnce() throws IOException {
        Snapshot snapshot = Sources.library(folder, """
                class A { size: i32 = 0; }
                class B { size: i32 = 0; }
                export function loops(values: Slots): void { for (const value of values) value; }
                export function unknownName(): void { absent(); }
                export function union(either: A | B): i32 { return either.size; }
                export function mixed(buffer: Bytes | Int32s): i32 { return buffer[0]; }
                export function untyped(value) {}
                const made = new A();
                export function sound(): i32 { return 1; }
                """);
        DiagnosticException failure = assertThrows(DiagnosticException.class, () -> Lowering.lowerLibrary(snapshot));
        assertEquals(
                List.of(3, 4, 5, 6, 7, 8),
                failure.diagnostics().stream()
                        .map(problem -> problem.place().line())
                        .toList());
    }
}
