package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.Variables;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.modules.LinkedProgram;
import dev.nts.lowering.modules.ScriptPaths;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.ModuleFacts;
import java.util.List;
import java.util.Set;

/** Generates the entry function, and the one that it hands to the library to evaluate the modules. */
final class StartUp {
    private final ProgramBody body;
    private final ProgramLowering program;
    private final LinkedProgram linked;
    private final Variables variables;
    private final Emitter emit;

    private StartUp(ProgramBody body) {
        this.body = body;
        this.program = body.program;
        this.linked = program.linked;
        this.variables = body.variables;
        this.emit = body.emit;
    }

    /** Gives the name of the entry function. */
    static String lower(ProgramLowering program) {
        LinkedModule entry = program.linked.entry();
        String main = lowerMain(program);
        return program.addGenerated(entry.facts(), "%entry", Set.of(), body -> {
            if (JavaLinks.start(body, main)) return body.emit.undefined();
            boolean isModule = entry.form() == LinkedModule.Form.ES_MODULE;
            body.emit.call(Helper.RUN_PROGRAM, body.emit.closure(main), body.emit.bool(isModule));
            return body.emit.undefined();
        });
    }

    /** Gives the name of the function that evaluates the modules. */
    static String lowerMain(ProgramLowering program) {
        program.linked.loads().required().forEach(module -> RequireLoader.lower(program, module));
        return program.addGenerated(
                program.linked.entry().facts(),
                "%main",
                Set.of(Header.Trait.SINGLETON),
                body -> new StartUp(body).evaluateModules());
    }

    private Instr evaluateModules() {
        List<String> paths = ScriptPaths.of(linked);
        if (!paths.isEmpty())
            emit.call(Helper.SET_SCRIPT_PATHS, emit.text(paths.getFirst()), emit.text(String.join("\0", paths)));
        ForeignCalls.start(body);

        new DynamicLinks(body).link();
        for (LinkedModule module : linked.modules()) {
            variables.initialiseIfUsed(module.namespace(), () -> new NamespaceObjects(body).of(module));
            if (module.isCyclic()) hoistFunctions(module.facts());
        }
        if (!linked.runsInSequence()) makeRecords();
        if (linked.entry().isCommonJs()) return requireEntry();
        if (linked.runsInSequence()) return callInSequence();
        return emit.call(Helper.EVALUATE_MODULE, variables.load(linked.entry().record()));
    }

    private void hoistFunctions(ModuleFacts module) {
        if (module.scope().hoisted().isEmpty()) return;
        emit.add(new Op.CallDirect(program.addGenerated(module, "%hoist", Set.of(), inner -> {
            inner.variables.hoistFunctions(module.scope());
            return inner.emit.undefined();
        })));
    }

    /** A file that uses nothing of CommonJS, and that nothing requires, needs no module object. */
    private Instr requireEntry() {
        LinkedModule entry = linked.entry();
        boolean hasLoader = linked.loads().required().contains(entry);
        String function = hasLoader
                ? RequireLoader.nameOf(entry)
                : entry.facts().function().name();
        emit.add(new Op.CallDirect(function), emit.constant(Constant.NULL));
        return emit.undefined();
    }

    private Instr callInSequence() {
        Instr result = emit.undefined();
        for (LinkedModule module : linked.modules()) {
            result = emit.add(new Op.CallDirect(module.facts().function().name()));
        }
        return result;
    }

    private void makeRecords() {
        for (LinkedModule module : linked.modules()) {
            FunctionFacts function = module.facts().function();
            Instr record =
                    emit.call(Helper.NEW_MODULE_RECORD, emit.closure(function.name()), emit.bool(function.awaits()));
            variables.initialise(module.record(), record);
        }
        for (LinkedModule module : linked.modules()) {
            for (LinkedModule request : module.requests()) {
                emit.call(Helper.ADD_MODULE_REQUEST, variables.load(module.record()), variables.load(request.record()));
            }
        }
    }
}
