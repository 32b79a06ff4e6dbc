package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.modules.CompiledModule;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the imports and exports of a {@link CompiledModule} to what TypeScript's output does. */
final class CompiledModuleCode {
    private final ProgramBody body;
    private final Emitter emit;
    private final CompiledModule module;

    CompiledModuleCode(ProgramBody body, CompiledModule module) {
        this.body = body;
        this.emit = body.emit;
        this.module = module;
    }

    void begin(Instr exports) {
        body.variables.initialise(module.exports(), exports);
        List<Node> statements = body.function.node().list(Role.STATEMENTS);
        if (statements.stream().noneMatch(statement -> statement.has(Flag.EXPORT_EQUALS))) {
            HostCalls.MARK_ES_MODULE.call(body, exports);
        }
        for (String name : module.predeclared())
            emit.generic(Operation.SET, exports, emit.text(name), emit.undefined());
    }

    void lower(Node declaration) {
        if (!module.declarations().contains(declaration)) return;
        Instr required = body.modules.require(declaration);
        if (declaration.is(Kind.EXPORT_DECLARATION)) reexport(declaration.optional(Role.EXPORT_CLAUSE), required);
        Variable holder = module.holder(declaration);
        if (holder == null) return;
        body.variables.initialise(holder, adapted(declaration.child(Role.IMPORT_CLAUSE), required));
        module.forwarded().forEach((name, variable) -> {
            if (variable == holder)
                emit.generic(Operation.SET, exports(), emit.text(name), body.variables.load(holder));
            if (variable.property() instanceof Variable.Property(Variable from, String key) && from == holder) {
                forward(name, body.variables.load(holder), key);
            }
        });
    }

    private Instr exports() {
        return body.variables.load(module.exports());
    }

    private void forward(String name, Instr source, String key) {
        HostCalls.FORWARD_EXPORT.call(body, exports(), emit.text(name), source, emit.text(key));
    }

    /** A module that was not compiled from an ES module is its own default export. */
    private Instr adapted(Node clause, Instr required) {
        Node bindings = clause.optional(Role.NAMED_BINDINGS);
        List<Node> named = bindings == null ? List.of() : bindings.list(Role.ELEMENTS);
        long defaults = named.stream()
                .filter(specifier -> original(specifier).equals("default"))
                .count();
        boolean hasDefault = clause.has(Role.NAME) || defaults > 0;
        boolean isWhole =
                (bindings != null && bindings.is(Kind.NAMESPACE_IMPORT)) || (hasDefault && defaults < named.size());
        if (isWhole) return HostCalls.IMPORT_STAR.call(body, required);
        return hasDefault ? HostCalls.IMPORT_DEFAULT.call(body, required) : required;
    }

    private void reexport(@Nullable Node clause, Instr required) {
        if (clause == null) {
            HostCalls.EXPORT_STAR.call(body, exports(), required);
        } else if (clause.is(Kind.NAMESPACE_EXPORT)) {
            emit.generic(
                    Operation.SET,
                    exports(),
                    emit.text(Syntax.name(clause)),
                    HostCalls.IMPORT_STAR.call(body, required));
        } else {
            for (Node specifier : clause.list(Role.ELEMENTS)) {
                if (specifier.has(Flag.TYPE_ONLY)) continue;
                String key = original(specifier);
                forward(
                        Syntax.name(specifier),
                        key.equals("default") ? HostCalls.IMPORT_DEFAULT.call(body, required) : required,
                        key);
            }
        }
    }

    private static String original(Node specifier) {
        return specifier
                .child(specifier.has(Role.PROPERTY_NAME) ? Role.PROPERTY_NAME : Role.NAME)
                .text();
    }
}
