package dev.nts.lowering.program;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.modules.HostModules;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Role;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Lowers the top level of a module to a function, which is async if the module awaits. */
final class ModuleCode {
    private ModuleCode() {}

    static void lower(ProgramLowering program, LinkedModule module) {
        FunctionFacts function = module.facts().function();
        Set<Header.Trait> traits = EnumSet.noneOf(Header.Trait.class);
        if (function.scope().isOnce()) traits.add(Header.Trait.RUNS_ONCE);
        if (!program.linked.runsInSequence() && !module.isCommonJs()) traits.add(Header.Trait.SINGLETON);
        Header header = new Header(
                function.name(),
                "",
                0,
                function.awaits() ? Header.Kind.ASYNC : Header.Kind.METHOD,
                traits,
                module.isCommonJs() ? List.of(Type.ANY) : List.of(),
                Type.ANY,
                "",
                Emitter.origin(module.facts().source().source(), 0));
        program.add(function, header, body -> {
            if (module.isCommonJs()) new CommonJsCode(body, module).lower();
            else if (function.awaits()) body.coroutine.lowerAsync(() -> lowerCode(body, module));
            else lowerCode(body, module);
            body.emit.returnValue(body.emit.undefined());
        });
    }

    static String folderOf(LinkedModule module) {
        return module.location().substring(0, Math.max(1, module.location().lastIndexOf('/')));
    }

    private static void lowerCode(ProgramBody body, LinkedModule module) {
        Emitter emit = body.emit;
        Scope scope = module.facts().scope();
        boolean isScript = module.facts().isGlobalScript();
        body.variables.enter(scope);
        body.variables.initialiseIfUsed(
                scope.variable(Variable.THIS), () -> isScript ? emit.builtin(Names.GLOBAL_OBJECT) : emit.undefined());
        if (isScript) ScriptLowering.declareGlobals(emit, module.facts());
        if (!module.isCyclic()) body.variables.hoistFunctions(scope);
        body.statements.lowerAll(module.facts().source().root().list(Role.STATEMENTS));
        if (module.form() == LinkedModule.Form.WRAPPER) lowerWrapper(body, module);
        if (module.isNodesOwn()) {
            module.syntheticExports()
                    .forEach((name, export) ->
                            body.variables.initialiseIfUsed(export, () -> builtinExport(body, module, name)));
        }
    }

    /** Node copies each export once, when the file has been evaluated, whether or not anything imports it. */
    private static void lowerWrapper(ProgramBody body, LinkedModule module) {
        Emitter emit = body.emit;
        LinkedModule file = module.wrapped();
        if (body.program.linked.loads().requiresEsModule()) {
            emit.when(
                    RequireLoader.isRunning(body, file),
                    () -> emit.throwValue(HostCalls.COMMONJS_CYCLE.call(body, emit.text(file.location())), false));
        }
        Instr exports = emit.add(new Op.CallDirect(RequireLoader.nameOf(file)), emit.undefined());
        module.syntheticExports().forEach((name, export) -> {
            boolean isWhole = name.equals("default") || name.equals("module.exports");
            Instr value = isWhole ? exports : emit.call(Helper.COMMON_JS_EXPORT, exports, emit.text(name));
            body.variables.initialiseIfUsed(export, () -> value);
        });
    }

    /** What {@code require} gives for one of Node's modules. */
    static Instr builtinExports(ProgramBody body, LinkedModule module) {
        return builtinExport(body, module, "default");
    }

    private static Instr builtinExport(ProgramBody body, LinkedModule module, String name) {
        if (module.builtinName().startsWith(JavaUse.PREFIX))
            return JavaLinks.export(body, module.builtinName().substring(JavaUse.PREFIX.length()), name);
        return body.emit.add(new Op.CallDirect(HostModules.exportFunction(module.builtinName(), name)));
    }
}
