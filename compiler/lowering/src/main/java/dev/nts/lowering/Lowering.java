package dev.nts.lowering;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.SourceText;
import dev.nts.ir.Constant;
import dev.nts.ir.HostLink;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Program;
import dev.nts.lowering.code.Output;
import dev.nts.lowering.library.LibraryLowering;
import dev.nts.lowering.modules.HostModules;
import dev.nts.lowering.program.HostLowering;
import dev.nts.lowering.program.ProgramLowering;
import dev.nts.snapshot.Snapshot;
import java.util.Map;
import java.util.Objects;

/**
 * Lowers programs and the runtime library to HIR. The walks recurse, and a chain of operators is as deep
 * as it is long, so call these on a thread with a large stack.
 */
public final class Lowering {
    /**
     * A program that foreign code starts, and whose exports it then uses.
     *
     * @param program its entry is to be made a closure, which evaluates the modules and gives any promise of that
     * @param readers for each of the entry module's exports, the function that gives its value
     * @param source the entry module's
     */
    public record Embedded(Program program, Map<String, String> readers, SourceText source) {
        public String readerOf(String export) {
            return Objects.requireNonNull(readers.get(export), export);
        }
    }

    private Lowering() {}

    /** @throws DiagnosticException with all that is outside the library's language */
    public static Program lowerLibrary(Snapshot snapshot) {
        Output output = LibraryLowering.lower(snapshot);
        DiagnosticException.throwIfAny(output.problems());
        return output.toProgram("");
    }

    /**
     * Adds the host layer to the library.
     *
     * @throws DiagnosticException if either names something that the other lacks
     */
    public static void addHost(Snapshot snapshot, Program library) {
        Program host = HostLowering.lower(snapshot, library);
        library.functions().putAll(host.functions());
        library.definitions().addAll(host.definitions());
        for (HostLink link : HostLink.allIn(library.definitions())) {
            if (!library.functions().containsKey(link.function()))
                throw new DiagnosticException(Diagnostic.error(link.function() + " is named, and does not exist", ""));
        }
        for (IrFunction function : library.functions().values()) {
            function.forEachInstr(instr -> {
                if (instr.constant() instanceof Constant.FunctionRef(String name)
                        && !library.functions().containsKey(name)) {
                    throw new DiagnosticException(
                            Diagnostic.error(instr.origin().place() + " names " + name + ", which does not exist", ""));
                }
            });
        }
    }

    /**
     * Gives the program's own functions, which call the library's by name.
     *
     * @throws DiagnosticException with what cannot be linked, or is not supported
     */
    public static Program lowerProgram(Snapshot snapshot, HostModules host) {
        return ProgramLowering.lower(snapshot, host);
    }

    /** As {@link #lowerProgram}. */
    public static Embedded lowerEmbedded(Snapshot snapshot, HostModules host) {
        return ProgramLowering.lowerEmbedded(snapshot, host);
    }
}
