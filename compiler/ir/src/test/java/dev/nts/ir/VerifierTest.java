package dev.nts.ir;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.ir.text.IrText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class VerifierTest {
    private static final String PROGRAM = """
            entry main
            struct Cell { count: i32 }
            data first = Cell { 1 }
            fn twice(x: i32): i32 {
            start:
              y: i32 = add x, x
              return y
            }
            fn main() {
            start:
              cell = const data(first)
              jump guarded
            guarded: catch failed
              count: i32 = load.field Cell:count cell
              more: i32 = call twice count
              jump done(more)
            failed:
              error = caught
              old: i32 = load.field Cell:count cell
              jump done(old)
            done(result: i32):
              store.field Cell:count cell, result
              return
            }
            """;

    private static void assertViolation(String message, Executable check) {
        String actual = assertThrows(Verifier.Violation.class, check).getMessage();
        assertTrue(actual.contains(message), actual);
    }

    private static void assertRejected(String right, String wrong, String message) {
        Program program = IrText.parseProgram(PROGRAM.replace(right, wrong));
        assertViolation(message, () -> Verifier.verifyMir(program));
    }

    @Test
    void acceptsASoundProgram() {
        assertDoesNotThrow(() -> Verifier.verifyMir(IrText.parseProgram(PROGRAM)));
    }

    @Test
    void checksBlocksAndEdges() {
        assertRejected("  return y\n", "", "has no terminator");
        assertRejected("jump done(old)", "jump done(error)", "passes [VALUE]");
        assertRejected("jump guarded", "jump failed", "jumps to the handler");
        assertRejected("jump guarded", "jump start", "leads to the entry");
    }

    @Test
    void checksDominance() {
        assertRejected("add x, x", "add x, y", "does not dominate");
        assertRejected("cell, result", "cell, old", "does not dominate");
    }

    @Test
    void aHandlerCannotUseWhatItsBlockDefines() {
        assertRejected("jump done(old)", "jump done(count)", "does not dominate");
    }

    @Test
    void checksOperandsAndStages() {
        assertRejected("y: i32 = add x, x", "y: i32 = add x", "must have 2 operands");
        assertRejected("y: i32 = add x, x", "y: i32 = unbox x", "takes [VALUE]");
        assertRejected("y: i32 = add x, x", "y: i32 = const 0.5", "cannot be held as I32");
        assertRejected("const data(first)", "new.array", "not legal in MIR");
        IrFunction hir = IrText.parseFunction("fn hir f(x) {\nb0:\n y = add x, x\n return y\n}");
        assertViolation("not legal in HIR", () -> Verifier.verifyHir(hir));
    }

    @Test
    void checksReferences() {
        assertRejected("call twice count", "call twice cell", "passes [VALUE] for [I32]");
        assertRejected("call twice", "call thrice", "no function thrice");
        assertRejected("data(first)", "data(second)", "no data second");
        assertRejected("cell, result", "cell, cell", "is VALUE, not I32");
        assertRejected("Cell { 1 }", "Cell { null }", "first.count cannot hold");
    }
}
