package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.modules.Load;
import dev.nts.lowering.modules.RunTimeLoads;
import dev.nts.lowering.scope.Variable;
import dev.nts.snapshot.SourceModule;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Generates the function that {@code require} calls for one file: it evaluates the file unless that has
 * been done, and gives {@code module.exports}. The module object is made here, in the file's own code, so
 * that the analysis keeps each file's exports apart. The parameter is whoever requires the file.
 */
final class RequireLoader {
    private final ProgramBody body;
    private final Emitter emit;
    private final LinkedModule module;
    private final RunTimeLoads loads;
    private final Instr parent;

    private RequireLoader(ProgramBody body, LinkedModule module) {
        this.body = body;
        this.emit = body.emit;
        this.module = module;
        this.loads = body.program.linked.loads();
        this.parent = emit.parameter(0);
    }

    static String nameOf(LinkedModule module) {
        return module.facts().source().path() + "#%load";
    }

    static void lower(ProgramLowering program, LinkedModule module) {
        program.addUnary(module.facts(), nameOf(module), body -> new RequireLoader(body, module).load());
    }

    /** What a file passes to the loaders that it calls. */
    static Instr requirer(ProgramBody body) {
        RunTimeLoads loads = body.program.linked.loads();
        SourceModule source = body.function.module().source();
        if (!loads.tracksParents()) return body.emit.undefined();
        if (source.format() == SourceModule.Format.COMMONJS) return load(body, source, "%requirer");
        Instr filename = body.emit.text(source.placement().location());
        return loads.showsModules()
                ? HostCalls.NEW_REQUIRER.call(body, filename)
                : trail(body.emit, filename, body.emit.undefined());
    }

    /** True while the file is being evaluated; kept only in a program that requires an ES module. */
    static Instr isRunning(ProgramBody body, LinkedModule module) {
        return body.emit.is(load(body, module.facts().source(), "%running"), Constant.TRUE);
    }

    /** All of a module object that the message of an error needs. */
    private static Instr trail(Emitter emit, Instr filename, Instr parent) {
        var keys = List.of(Constant.of("filename"), Constant.of("parent"));
        return emit.add(new Op.NewObject(keys), emit.builtin(Names.OBJECT_PROTOTYPE), filename, parent);
    }

    private static String global(ProgramBody body, SourceModule source, String name) {
        String global = source.path() + "#" + name;
        body.output.add(new Global(global, Type.ANY, Constant.UNDEFINED));
        return global;
    }

    private static Instr load(ProgramBody body, SourceModule source, String name) {
        return body.emit.add(new Op.LoadGlobal(global(body, source, name)));
    }

    private Instr load(String name) {
        return load(body, module.facts().source(), name);
    }

    private void store(String name, Instr value) {
        emit.add(new Op.StoreGlobal(global(body, module.facts().source(), name)), value);
    }

    private Instr filename() {
        return emit.text(module.location());
    }

    private Instr exportsOf(Instr object) {
        return emit.generic(Operation.GET, object, emit.text("exports"));
    }

    private Instr load() {
        Load.Throws failure = loads.failure(module);
        if (failure != null) return new ModuleCalls(body).fail(failure, parent);
        if (!module.isCommonJs()) return loadEsModule();
        returnIfCached();
        if (module.facts().scope().isOnce()) {
            emit.when(
                    emit.is(load("%started"), Constant.TRUE),
                    () -> emit.fail(
                            Helper.THROW_EVALUATED_AGAIN,
                            emit.text(module.facts().source().path())));
            store("%started", emit.bool(true));
        }
        Instr object = begin(emit.emptyObject(emit.builtin(Names.OBJECT_PROTOTYPE)));
        if (loads.tracksParents()) store("%requirer", loads.showsModules() ? object : trail(emit, filename(), parent));
        setRunning(true);
        emit.tryCatch(
                () -> emit.add(new Op.CallDirect(module.facts().function().name()), object),
                exception -> abandon(object, exception));
        setRunning(false);
        return finish(object);
    }

    private void setRunning(boolean running) {
        if (loads.requiresEsModule()) store("%running", emit.bool(running));
    }

    private void returnIfCached() {
        Instr own = load("%cached");
        if (!loads.showsModules()) {
            emit.unless(emit.is(own, Constant.UNDEFINED), () -> emit.returnValue(exportsOf(own)));
            return;
        }
        Instr entry = HostCalls.CACHED_MODULE.call(body, filename(), parent);
        emit.unless(emit.is(entry, Constant.UNDEFINED), () -> {
            emit.when(emit.generic(Operation.STRICT_EQUALS, entry, own), () -> emit.returnValue(exportsOf(own)));
            // The analysis takes an entry for any module, so reading from one costs every require its facts.
            if (loads.namesCache()) emit.returnValue(exportsOf(entry));
            else emit.fail(Helper.THROW_CACHE_REPLACED, filename());
        });
    }

    private Instr begin(Instr exports) {
        Instr object = loads.showsModules()
                ? fullModule(exports)
                : emit.add(
                        new Op.NewObject(List.of(Constant.of("exports"))),
                        emit.builtin(Names.OBJECT_PROTOTYPE),
                        exports);
        store("%cached", object);
        if (loads.showsModules()) HostCalls.BEGIN_MODULE.call(body, object, parent);
        return object;
    }

    private Instr fullModule(Instr exports) {
        boolean isMain = body.program.linked.entry() == module && module.isCommonJs();
        Instr id =
                isMain ? emit.choose(emit.is(parent, Constant.NULL), () -> emit.text("."), this::filename) : filename();
        Instr folder = emit.text(ModuleCode.folderOf(module));
        List<Constant> keys = Stream.of("id", "path", "exports", "filename", "loaded", "children", "paths")
                .map(Constant::of)
                .toList();
        return emit.add(
                new Op.NewObject(keys),
                HostCalls.MODULE_PROTOTYPE.value(emit),
                id,
                folder,
                exports,
                filename(),
                emit.bool(false),
                emit.array(List.of()),
                HostCalls.LOOKUP_PATHS.call(body, folder));
    }

    private void abandon(Instr object, Instr exception) {
        store("%cached", emit.undefined());
        setRunning(false);
        if (loads.showsModules()) HostCalls.ABANDON_MODULE.call(body, object, parent);
        emit.throwValue(exception, true);
    }

    private Instr finish(Instr object) {
        if (loads.showsModules()) emit.generic(Operation.SET, object, emit.text("loaded"), emit.bool(true));
        return exportsOf(object);
    }

    private Instr loadEsModule() {
        returnIfCached();
        Instr record = body.variables.load(module.record());
        Instr obstacle = emit.call(Helper.OBSTACLE_TO_REQUIRING, record);
        emit.when(
                emit.generic(Operation.TO_BOOLEAN, obstacle),
                () -> emit.throwValue(
                        HostCalls.ES_MODULE_OBSTACLE.call(body, obstacle, filename(), parent, load("%requiredBy")),
                        false));
        store("%requiredBy", parent);
        emit.call(Helper.EVALUATE_MODULE_NOW, record);
        return finish(begin(exportsOfEsModule()));
    }

    /** Node marks a module that has a default export, for the sake of code that was compiled to CommonJS. */
    private Instr exportsOfEsModule() {
        Map<String, Variable> members = module.namespaceMembers();
        Variable chosen = members.get("module.exports");
        if (chosen != null) return body.variables.load(chosen);
        if (!members.containsKey("default") || members.containsKey("__esModule")) {
            return body.variables.load(module.namespace());
        }
        return new NamespaceObjects(body).markedAsEsModule(module);
    }
}
