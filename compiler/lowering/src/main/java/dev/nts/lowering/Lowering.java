package dev.nts.lowering;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Program;
import dev.nts.lowering.code.Output;
import dev.nts.lowering.library.LibraryLowering;
import dev.nts.lowering.program.ProgramLowering;
import dev.nts.snapshot.Snapshot;

/**
 * Lowers programs and the runtime library to HIR. The walks recurse, and a chain of operators is as deep
 * as it is long, so call these on a thread with a large stack.
 */
public final class Lowering {
    private Lowering() {}

    /** @throws DiagnosticException with all that is outside the library's language */
    public static Program lowerLibrary(Snapshot snapshot) {
        Output output = LibraryLowering.lower(snapshot);
        DiagnosticException.throwIfAny(output.problems());
        return output.toProgram("");
    }

    /**
     * Gives the program's own functions, which call the library's by name.
     *
     * @throws DiagnosticException with what cannot be linked, or is not supported
     */
    public static Program lowerProgram(Snapshot snapshot) {
        return ProgramLowering.lower(snapshot);
    }
}
