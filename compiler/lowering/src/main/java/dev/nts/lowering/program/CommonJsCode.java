package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.modules.CompiledModule;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.modules.RunTimeLoads;
import dev.nts.lowering.scope.CommonJsScope;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lowers the top level of a CommonJS or JSON file, which is given its module object. */
final class CommonJsCode {
    private final ProgramBody body;
    private final Emitter emit;
    private final LinkedModule module;
    private final Instr object;

    CommonJsCode(ProgramBody body, LinkedModule module) {
        this.body = body;
        this.emit = body.emit;
        this.module = module;
        this.object = emit.parameter(0);
    }

    void lower() {
        if (module.form() == LinkedModule.Form.JSON) {
            Instr text = emit.text(module.facts().source().text());
            setExports(emit.call(
                    Helper.PARSE_JSON_MODULE,
                    text,
                    emit.text(module.facts().source().path())));
            return;
        }
        Scope scope = module.facts().scope();
        List<Node> statements = module.facts().source().root().list(Role.STATEMENTS);
        CompiledModule compiled = module.compiled();
        CompiledModuleCode imports = compiled == null ? null : new CompiledModuleCode(body, compiled);
        if (imports != null) imports.begin(parameter(CommonJsScope.EXPORTS));
        body.variables.enter(scope);
        initialiseParameters();
        body.variables.hoistFunctions(scope);
        body.withResources(
                statements,
                () -> statements.forEach(statement -> {
                    if (imports == null || !statement.has(Role.MODULE_SPECIFIER)) {
                        body.statement(statement);
                        return;
                    }
                    body.moveTo(statement);
                    imports.lower(statement);
                }));
        // TypeScript moves `export =` to the end of the file.
        for (Node statement : statements) {
            if (statement.has(Flag.EXPORT_EQUALS) && body.bindings.reference(statement) != null) {
                setExports(body.value(statement, Role.EXPRESSION));
            }
        }
    }

    private void setExports(Instr value) {
        emit.generic(Operation.SET, object, emit.text("exports"), value);
    }

    private void initialiseParameters() {
        Map<String, Instr> values = new HashMap<>();
        Function<String, Instr> value = name -> values.computeIfAbsent(name, this::parameter);
        for (String name : CommonJsScope.PARAMETERS) initialise(name, () -> value.apply(name));
        initialise(Variable.THIS, () -> value.apply(CommonJsScope.EXPORTS));
        initialise(Variable.ARGUMENTS, () -> {
            Instr list = emit.array(CommonJsScope.PARAMETERS.stream().map(value).toList());
            return emit.call(Helper.NEW_ARGUMENTS, list, emit.undefined());
        });
    }

    private void initialise(String name, Supplier<Instr> value) {
        Variable variable = CommonJsScope.parameter(module.facts(), name);
        if (variable != null) body.variables.initialiseIfUsed(variable, value);
    }

    private Instr parameter(String name) {
        return switch (name) {
            case CommonJsScope.EXPORTS -> emit.generic(Operation.GET, object, emit.text("exports"));
            case CommonJsScope.REQUIRE -> require();
            case CommonJsScope.MODULE -> object;
            case CommonJsScope.FILENAME -> emit.text(module.location());
            default -> emit.text(ModuleCode.folderOf(module));
        };
    }

    /** Where every call of it is lowered directly, code can tell only that it is a function, so any will do. */
    private Instr require() {
        RunTimeLoads loads = body.program.linked.loads();
        boolean isReal =
                loads.requireTables().containsKey(module) || (loads.showsModules() && loads.testsMain(module.facts()));
        return isReal ? HostCalls.MAKE_REQUIRE.call(body, object) : emit.call(Helper.PLACEHOLDER_REQUIRE);
    }
}
