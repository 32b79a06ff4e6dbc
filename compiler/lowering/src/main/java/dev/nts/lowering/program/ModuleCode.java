package dev.nts.lowering.program;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.modules.HostModules;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Role;
import java.util.List;
import java.util.Set;

/** Lowers the top level of a module to a function, which is async if the module awaits. */
final class ModuleCode {
    private ModuleCode() {}

    static void lower(ProgramLowering program, LinkedModule module) {
        FunctionFacts function = module.facts().function();
        Header header = new Header(
                function.name(),
                "",
                0,
                function.awaits() ? Header.Kind.ASYNC : Header.Kind.METHOD,
                program.linked.runsInSequence()
                        ? Set.of(Header.Trait.RUNS_ONCE)
                        : Set.of(Header.Trait.RUNS_ONCE, Header.Trait.SINGLETON),
                List.of(),
                Type.ANY,
                "",
                Emitter.origin(module.facts().source().source(), 0));
        program.add(function, header, body -> {
            if (function.awaits()) body.coroutine.lowerAsync(() -> lowerCode(body, module));
            else lowerCode(body, module);
            body.emit.returnValue(body.emit.undefined());
        });
    }

    private static void lowerCode(ProgramBody body, LinkedModule module) {
        Emitter emit = body.emit;
        Scope scope = module.facts().scope();
        body.variables.enter(scope);
        body.variables.initialiseIfUsed(scope.variable(Variable.THIS), () -> topLevelThis(emit, module));
        if (module.facts().isGlobalScript()) ScriptLowering.declareGlobals(emit, module.facts());
        if (!module.isCyclic()) body.variables.hoistFunctions(scope);
        body.statements.lowerAll(module.facts().source().root().list(Role.STATEMENTS));
        if (module.form() == LinkedModule.Form.JSON) lowerJson(body, module);
        if (module.form() == LinkedModule.Form.BUILTIN) lowerBuiltin(body, module);
        if (module.form() == LinkedModule.Form.HOSTED) lowerHosted(body, module);
    }

    private static Instr topLevelThis(Emitter emit, LinkedModule module) {
        if (module.facts().isGlobalScript()) return emit.builtin(Names.GLOBAL_OBJECT);
        boolean isScript = module.form() == LinkedModule.Form.SCRIPT;
        return isScript ? emit.emptyObject(emit.builtin(Names.OBJECT_PROTOTYPE)) : emit.undefined();
    }

    private static void lowerHosted(ProgramBody body, LinkedModule module) {
        module.syntheticExports()
                .forEach((name, export) -> body.variables.initialiseIfUsed(
                        export,
                        () -> body.emit.add(
                                new Op.CallDirect(HostModules.exportFunction(module.builtinName(), name)))));
    }

    private static void lowerJson(ProgramBody body, LinkedModule module) {
        Instr value = body.emit.call(
                Helper.PARSE_JSON_MODULE, body.emit.text(module.facts().source().text()));
        module.syntheticExports().values().forEach(export -> body.variables.initialise(export, value));
    }

    private static void lowerBuiltin(ProgramBody body, LinkedModule module) {
        module.syntheticExports()
                .forEach((name, export) -> body.variables.initialiseIfUsed(export, () -> {
                    Instr object = builtinObject(body.emit, module);
                    return name.equals("default")
                            ? object
                            : body.emit.generic(Operation.GET, object, body.emit.text(name));
                }));
    }

    /** The global that a built-in module exports. */
    static Instr builtinObject(Emitter emit, LinkedModule module) {
        return emit.generic(Operation.GET_GLOBAL, emit.text(module.builtinName()));
    }
}
