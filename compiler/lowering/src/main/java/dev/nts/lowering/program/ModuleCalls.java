package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.modules.LinkedProgram;
import dev.nts.lowering.modules.Load;
import dev.nts.lowering.modules.RunTimeLoads;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.LoadSites;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers {@code import()}, and the uses of {@code require} whose outcome is known when the program is built. */
final class ModuleCalls {
    private final ProgramBody body;
    private final Emitter emit;
    private final LinkedProgram linked;
    private final RunTimeLoads loads;

    ModuleCalls(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
        this.linked = body.program.linked;
        this.loads = linked.loads();
    }

    /** The value of a call or an access; null if it is an ordinary one. */
    @Nullable
    Instr lowerIfKnown(Node node) {
        if (LoadSites.isImportCall(node)) return dynamicImport(node);
        if (node.is(Kind.CALL_EXPRESSION) && LoadSites.isImportSource(node.child(Role.EXPRESSION)))
            return importSource(node);
        if (loads.direct(node) != null) {
            body.value(node, Role.EXPRESSION);
            return require(node);
        }
        Resolution resolution = loads.resolved(node);
        if (resolution != null)
            return resolved(resolution, node.child(Role.ARGUMENTS).text(), true);
        if (!loads.isMainTest(node) || loads.showsModules()) return null;
        ModuleFacts own = body.function.module();
        return linked.entry().facts() == own ? moduleOperand(Syntax.parent(node), node) : emit.undefined();
    }

    private Instr moduleOperand(Node comparison, Node main) {
        return body.value(comparison, main.role() == Role.LEFT ? Role.RIGHT : Role.LEFT);
    }

    Instr require(Node site) {
        Load load = Objects.requireNonNull(loads.direct(site));
        if (linked.missing().isDeferred(site)) return emit.emptyObject(emit.builtin(Names.OBJECT_PROTOTYPE));
        if (!(load instanceof Load.Of(LinkedModule module))) return fail(load, RequireLoader.requirer(body));
        if (module.isNodesOwn()) return ModuleCode.builtinExports(body, module);
        return emit.add(new Op.CallDirect(RequireLoader.nameOf(module)), RequireLoader.requirer(body));
    }

    /** What {@code require.resolve} gives, or for an import the path or the name of one of Node's modules. */
    Instr resolved(Resolution resolution, String specifier, boolean isRequired) {
        return switch (resolution) {
            case Resolution.Source(String path) -> emit.text(linked.locationOf(path));
            case Resolution.Located(String location) -> emit.text(location);
            case Resolution.Builtin(String name) -> emit.text(isRequired ? specifier : "node:" + name);
            case Resolution.Unsupported(String cause, String help, String location) ->
                location.isEmpty() ? body.refuse(cause, help) : emit.text(location);
            case Resolution.Unresolved unresolved -> {
                boolean isUnknownBuiltin = isRequired && specifier.startsWith("node:");
                var error = isUnknownBuiltin ? Resolution.NodeError.NOT_FOUND : unresolved.thrown();
                yield fail(new Load.Throws(error, specifier), RequireLoader.requirer(body));
            }
        };
    }

    /** Throws, and gives a value for the dead code that follows. */
    Instr fail(Load load, Instr requirer) {
        if (load instanceof Load.Refused(String cause, String help)) return body.refuse(cause, help);
        var thrown = (Load.Throws) load;
        Resolution.NodeError error = thrown.error();
        Instr exception = error.message().isEmpty()
                ? HostCalls.NOT_FOUND.call(body, emit.text(thrown.specifier()), requirer)
                : HostCalls.RESOLUTION_ERROR.call(
                        body,
                        emit.text(error.type()),
                        emit.text(error.code()),
                        emit.text(error.message()),
                        emit.array(error.properties().stream().map(emit::text).toList()));
        emit.throwValue(exception, false);
        return emit.undefined();
    }

    private Instr dynamicImport(Node call) {
        List<Instr> arguments = body.values(call.list(Role.ARGUMENTS));
        Instr options = arguments.size() > 1 ? arguments.get(1) : emit.undefined();
        SourceModule source = body.function.module().source();
        // TypeScript lets an import of JSON go without its attribute.
        Instr isStrict = emit.bool(source.isJavaScript());
        Load load = loads.direct(call);
        return rejectingOnThrow(() -> {
            if (load == null) {
                Instr importer = emit.text(source.placement().location());
                Instr specifier = arguments.isEmpty() ? emit.undefined() : arguments.getFirst();
                return HostCalls.IMPORT_COMPUTED.call(body, importer, specifier, options, isStrict);
            }
            if (!(load instanceof Load.Of(LinkedModule module))) return fail(load, emit.undefined());
            if (arguments.size() > 1 || module.isJsonWrapper()) {
                HostCalls.CHECK_IMPORT_OPTIONS.call(body, emit.text(DynamicLinks.keyOf(module)), options, isStrict);
            }
            return importModule(module);
        });
    }

    private Instr importSource(Node call) {
        Instr specifier = body.value(call, Role.ARGUMENTS);
        Instr importer = emit.text(body.function.module().source().placement().location());
        return rejectingOnThrow(() -> HostCalls.IMPORT_SOURCE.call(body, importer, specifier));
    }

    /** Gives the promise, but throws for a module that cannot be linked. */
    Instr importModule(LinkedModule module) {
        Load.Throws failure = loads.failure(module);
        if (failure != null) return fail(failure, emit.undefined());
        return emit.call(
                Helper.IMPORT_MODULE, body.variables.load(module.record()), body.variables.load(module.namespace()));
    }

    private Instr rejectingOnThrow(Supplier<Instr> start) {
        int promise = emit.newLocal();
        emit.tryCatch(
                () -> emit.store(promise, start.get()),
                exception -> emit.store(promise, emit.call(Helper.REJECTED_IMPORT, exception)));
        return emit.load(promise);
    }

    /** Reads a property, which may be something of Node's that we lack. */
    Instr member(Node access, Supplier<Instr> read) {
        Op.Refuse why = linked.missing().member(access);
        if (why == null) return probe(access, read);
        String standIn = linked.missing().testedStandIn(access).orElse(null);
        if (standIn == null) return emit.refuse(why, read);
        emit.add(readAsUndefined(why));
        Instr value = read.get();
        Instr isStandIn = emit.generic(Operation.STRICT_EQUALS, value, emit.add(new Op.CallDirect(standIn)));
        return emit.choose(isStandIn, emit::undefined, () -> value);
    }

    private static Op.Refuse readAsUndefined(Op.Refuse why) {
        return new Op.Refuse(why.cause() + ", and reads as undefined", why.help());
    }

    /** Reads what a package probes for, giving undefined in place of a stand-in or an error. */
    Instr probe(Node expression, Supplier<Instr> read) {
        Op.Refuse why = linked.missing().probe(expression);
        if (why == null) return read.get();
        emit.add(readAsUndefined(why));
        int value = emit.newLocal(emit.undefined());
        emit.tryCatch(() -> emit.store(value, emit.call(Helper.UNLESS_STAND_IN, read.get())), _ -> {});
        return emit.load(value);
    }
}
