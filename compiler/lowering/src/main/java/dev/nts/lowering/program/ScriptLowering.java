package dev.nts.lowering.program;

import dev.nts.ir.Program;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.modules.HostModules;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.GlobalLexical;
import dev.nts.lowering.scope.GlobalScope;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Snapshot;
import java.util.List;

/**
 * Lowers one of several entries that are to share an executable and its global object, as a conformance
 * suite's files do. The entry is a script or a module.
 */
public final class ScriptLowering {
    /**
     * @param hir its entry function evaluates the file, gives the promise of a top-level await if there is
     *     one, and leaves the event loop to its caller
     * @param lexicals what later scripts can see besides the global object
     */
    public record Result(Program hir, List<GlobalLexical> lexicals) {}

    private ScriptLowering() {}

    /** @param earlier the declarations of the scripts that will have run before this one */
    public static Result lower(Snapshot snapshot, HostModules host, List<GlobalLexical> earlier) {
        Bindings bindings = new Bindings(snapshot.options());
        bindings.inherit(earlier);
        ProgramLowering program = new ProgramLowering(snapshot, bindings, host);
        program.lowerModules();
        ModuleFacts entry = program.linked.entry().facts();
        return new Result(
                program.output.toProgram(StartUp.lowerMain(program)),
                entry.isGlobalScript() ? GlobalScope.lexicals(entry) : List.of());
    }

    /** The specification's GlobalDeclarationInstantiation, but for the values of the functions. */
    static void declareGlobals(Emitter emit, ModuleFacts script) {
        for (GlobalLexical lexical : GlobalScope.lexicals(script)) {
            emit.call(Helper.CHECK_GLOBAL_LEXICAL, emit.text(lexical.name()));
        }
        for (Variable variable : script.scope().variables()) {
            if (!variable.isGlobalProperty()) continue;
            Helper declare =
                    variable.is(Variable.Sort.FUNCTION) ? Helper.DECLARE_GLOBAL_FUNCTION : Helper.DECLARE_GLOBAL_VAR;
            emit.call(declare, emit.text(variable.name()));
        }
    }
}
