package dev.nts.lowering.program;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.code.Variables;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.modules.LinkedProgram;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.ModuleFacts;
import java.util.Set;

/** Generates the entry function, and the one that it hands to the library to evaluate the modules. */
final class StartUp {
    private static final Set<Header.Trait> SINGLETON = Set.of(Header.Trait.SINGLETON);

    private final ProgramLowering program;
    private final LinkedProgram linked;
    private final Variables variables;
    private final Emitter emit;

    private StartUp(ProgramBody body) {
        this.program = body.program;
        this.linked = program.linked;
        this.variables = body.variables;
        this.emit = body.emit;
    }

    /** Gives the name of the entry function. */
    static String lower(ProgramLowering program) {
        ModuleFacts entry = program.linked.entry().facts();
        String main = lowerMain(program);
        return program.addGenerated(entry, "%entry", Set.of(), body -> {
            boolean isModule = program.linked.entry().form() != LinkedModule.Form.SCRIPT;
            body.emit.call(Helper.RUN_PROGRAM, new StartUp(body).closure(main), body.emit.bool(isModule));
            return body.emit.undefined();
        });
    }

    /** Gives the name of the function that evaluates the modules. */
    static String lowerMain(ProgramLowering program) {
        ModuleFacts entry = program.linked.entry().facts();
        return program.addGenerated(entry, "%main", SINGLETON, body -> new StartUp(body).evaluateModules());
    }

    private Instr closure(String function) {
        return emit.add(new Op.NewClosure(function), emit.undefined());
    }

    private Instr evaluateModules() {
        for (LinkedModule module : linked.modules()) {
            variables.initialiseIfUsed(module.namespace(), () -> namespace(module));
            if (module.isCyclic()) hoistFunctions(module.facts());
        }
        return linked.runsInSequence() ? callInSequence() : evaluateRecords();
    }

    private void hoistFunctions(ModuleFacts module) {
        if (module.scope().hoisted().isEmpty()) return;
        emit.add(new Op.CallDirect(program.addGenerated(module, "%hoist", Set.of(), body -> {
            body.variables.hoistFunctions(module.scope());
            return body.emit.undefined();
        })));
    }

    private Instr namespace(LinkedModule module) {
        if (module.form() == LinkedModule.Form.BUILTIN) {
            return emit.call(Helper.BUILTIN_MODULE_NAMESPACE, ModuleCode.builtinObject(emit, module));
        }
        Instr namespace = emit.call(Helper.NEW_MODULE_NAMESPACE);
        module.namespaceMembers().forEach((name, member) -> {
            String getter = program.addGenerated(module.facts(), "%export", SINGLETON, body -> {
                body.variables.requireInitialised(member);
                return body.variables.load(member);
            });
            emit.call(Helper.ADD_MODULE_EXPORT, namespace, emit.text(name), closure(getter));
        });
        return namespace;
    }

    private Instr callInSequence() {
        Instr result = emit.undefined();
        for (LinkedModule module : linked.modules()) {
            result = emit.add(new Op.CallDirect(module.facts().function().name()));
        }
        return result;
    }

    private Instr evaluateRecords() {
        for (LinkedModule module : linked.modules()) {
            FunctionFacts function = module.facts().function();
            Instr record = emit.call(Helper.NEW_MODULE_RECORD, closure(function.name()), emit.bool(function.awaits()));
            variables.initialise(module.record(), record);
        }
        for (LinkedModule module : linked.modules()) {
            for (LinkedModule request : module.requests()) {
                emit.call(Helper.ADD_MODULE_REQUEST, variables.load(module.record()), variables.load(request.record()));
            }
        }
        return emit.call(Helper.EVALUATE_MODULE, variables.load(linked.entry().record()));
    }
}
