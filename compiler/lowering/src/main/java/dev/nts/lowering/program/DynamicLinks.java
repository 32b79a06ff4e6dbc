package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.modules.RunTimeLoads;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.snapshot.Resolution;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Hands the host layer the tables that it needs to load a module by a name that is computed. Each is a
 * function from a string to an answer, or to undefined.
 */
final class DynamicLinks {
    private final ProgramBody start;
    private final ProgramLowering program;
    private final RunTimeLoads loads;
    private final ModuleFacts entry;

    DynamicLinks(ProgramBody start) {
        this.start = start;
        this.program = start.program;
        this.loads = program.linked.loads();
        this.entry = program.linked.entry().facts();
    }

    static String keyOf(LinkedModule module) {
        return module.isNodesOwn() ? "node:" + module.builtinName() : module.location();
    }

    void link() {
        loads.requireTables().forEach((module, table) -> linkSpecifiers(HostCalls.LINK_REQUIRE_TABLE, module, table));
        loads.importTables().forEach((module, table) -> linkSpecifiers(HostCalls.LINK_IMPORT_TABLE, module, table));
        if (loads.showsModules()) {
            linkModules(
                    HostCalls.LINK_FILES,
                    loads.required(),
                    (body, file) -> body.emit.closure(RequireLoader.nameOf(file)));
        }
        if (loads.findsBuiltinsByName()) {
            linkModules(
                    HostCalls.LINK_BUILTINS,
                    loads.builtins(),
                    (body, builtin) -> ModuleCode.builtinExports(body, builtin));
        }
        if (loads.computesImports()) {
            linkModules(
                    HostCalls.LINK_IMPORTS,
                    loads.imported(),
                    (body, module) -> new ModuleCalls(body).importModule(module));
        }
    }

    private void linkSpecifiers(HostCalls link, LinkedModule module, Map<String, Resolution> table) {
        Map<String, Function<ProgramBody, Instr>> answers = new LinkedHashMap<>();
        table.forEach((specifier, resolution) -> {
            if (isLeftToHost(resolution)) return;
            answers.put(
                    specifier,
                    body -> new ModuleCalls(body)
                            .resolved(resolution, specifier, link == HostCalls.LINK_REQUIRE_TABLE));
        });
        link.call(start, start.emit.text(module.location()), table(module.facts(), answers));
    }

    /** The host layer knows Node's modules by itself, and who is asking, which the usual error tells. */
    private static boolean isLeftToHost(Resolution resolution) {
        return resolution instanceof Resolution.Builtin
                || (resolution instanceof Resolution.Unresolved unresolved
                        && unresolved.thrown().message().isEmpty());
    }

    private void linkModules(
            HostCalls link, Set<LinkedModule> modules, BiFunction<ProgramBody, LinkedModule, Instr> answer) {
        Map<String, Function<ProgramBody, Instr>> answers = new LinkedHashMap<>();
        modules.forEach(module -> answers.put(keyOf(module), body -> answer.apply(body, module)));
        link.call(start, table(entry, answers));
    }

    private Instr table(ModuleFacts owner, Map<String, Function<ProgramBody, Instr>> answers) {
        String name = owner.uniqueName("%table");
        program.addUnary(owner, name, body -> {
            Emitter emit = body.emit;
            answers.forEach((key, answer) -> emit.when(
                    emit.is(emit.parameter(0), Constant.of(key)), () -> emit.returnValue(answer.apply(body))));
            return emit.undefined();
        });
        return start.emit.closure(name);
    }
}
