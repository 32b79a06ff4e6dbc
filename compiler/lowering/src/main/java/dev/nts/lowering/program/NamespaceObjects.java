package dev.nts.lowering.program;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.modules.LinkedModule;
import java.util.Set;
import java.util.function.Function;

/** Makes the namespace objects of modules, whose properties are functions that read the variables. */
final class NamespaceObjects {
    private final ProgramLowering program;
    private final Emitter emit;

    NamespaceObjects(ProgramBody body) {
        this.program = body.program;
        this.emit = body.emit;
    }

    Instr of(LinkedModule module) {
        Instr namespace = emit.call(Helper.NEW_MODULE_NAMESPACE);
        module.namespaceMembers()
                .forEach((name, member) -> add(namespace, module, name, body -> {
                    body.variables.requireInitialised(member);
                    return body.variables.load(member);
                }));
        return namespace;
    }

    Instr markedAsEsModule(LinkedModule module) {
        Instr namespace = of(module);
        add(namespace, module, "__esModule", body -> body.emit.bool(true));
        return namespace;
    }

    private void add(Instr namespace, LinkedModule module, String name, Function<ProgramBody, Instr> value) {
        String getter = program.addGenerated(module.facts(), "%export", Set.of(Header.Trait.SINGLETON), value);
        emit.call(Helper.ADD_MODULE_EXPORT, namespace, emit.text(name), emit.closure(getter));
    }
}
