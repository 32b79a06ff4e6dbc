package dev.nts.lowering.program;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Program;
import dev.nts.ir.Type;
import dev.nts.lowering.Lowering;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Output;
import dev.nts.lowering.modules.HostModules;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.modules.LinkedProgram;
import dev.nts.lowering.scope.Bindings;
import dev.nts.lowering.scope.FunctionFacts;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Lowers a program's modules, and the functions that start them. */
public final class ProgramLowering {
    final Output output = new Output();
    final FunctionSources sources = new FunctionSources(output);
    final Bindings bindings;
    final LinkedProgram linked;
    final JavaUse java;
    final HostModules host;
    /** The global that holds each module's {@code import.meta}. */
    final Map<ModuleFacts, String> importMetas = new HashMap<>();

    /** In the host layer: what each module's ambient declarations stand for. */
    final Map<ModuleFacts, Map<String, Constant>> libraryNames = new HashMap<>();

    ProgramLowering(Snapshot snapshot, HostModules host) {
        this(snapshot, new Bindings(snapshot.options()), host);
    }

    ProgramLowering(Snapshot snapshot, Bindings bindings, HostModules host) {
        this(snapshot, bindings, host, false);
    }

    private ProgramLowering(Snapshot snapshot, Bindings bindings, HostModules host, boolean isEmbedded) {
        this.bindings = bindings;
        this.host = host;
        java = snapshot.java();
        linked = new LinkedProgram(snapshot, bindings, host, isEmbedded);
    }

    public static Program lower(Snapshot snapshot, HostModules host) {
        ProgramLowering program = new ProgramLowering(snapshot, host);
        program.lowerModules();
        Program lowered = program.output.toProgram(StartUp.lower(program));
        ModuleMembers.resolve(lowered, host);
        return lowered;
    }

    public static Lowering.Embedded lowerEmbedded(Snapshot snapshot, HostModules host) {
        ProgramLowering program = new ProgramLowering(snapshot, new Bindings(snapshot.options()), host, true);
        program.lowerModules();
        ModuleFacts entry = program.linked.entry().facts();
        Map<String, String> readers = new HashMap<>();
        program.linked
                .embeddedExports()
                .forEach((name, variable) -> readers.put(name, program.addGenerated(entry, "%read", Set.of(), body -> {
                    body.variables.requireInitialised(variable);
                    return body.variables.load(variable);
                })));
        Program lowered = program.output.toProgram(StartUp.lowerMain(program));
        ModuleMembers.resolve(lowered, host);
        return new Lowering.Embedded(lowered, readers, entry.source().source());
    }

    void lowerModules() {
        for (LinkedModule module : linked.modules()) output.attempt(() -> ModuleCode.lower(this, module));
        for (LinkedModule file : linked.commonJsFiles()) output.attempt(() -> ModuleCode.lower(this, file));
        DiagnosticException.throwIfAny(output.problems());
        NamedExports.link(output, host);
    }

    /** Adds a function, which the code fills. */
    void add(FunctionFacts function, Header header, Consumer<ProgramBody> code) {
        SourceModule module = function.module().source();
        Header complete =
                module.isInPackage() ? header.with(Header.Trait.PACKAGE) : ForeignCalls.adjust(module, header);
        ProgramBody body = new ProgramBody(this, function, complete);
        code.accept(body);
        output.add(body.emit.finish());
    }

    /** Adds a function that has no source, and may use the globals of any module. Gives its name. */
    String addGenerated(
            ModuleFacts module, String nameHint, Set<Header.Trait> traits, Function<ProgramBody, Instr> result) {
        String name = module.uniqueName(nameHint);
        Header header =
                Header.generated(name, traits, Emitter.origin(module.source().source(), 0));
        add(module.function(), header, body -> body.emit.returnValue(result.apply(body)));
        return name;
    }

    /** Likewise for one that takes an argument, and may be made a closure. */
    void addUnary(ModuleFacts module, String name, Function<ProgramBody, Instr> result) {
        Header header = Header.generated(
                name,
                Set.of(Header.Trait.SINGLETON),
                Emitter.origin(module.source().source(), 0));
        add(
                module.function(),
                header.withParameters(List.of(Type.ANY)),
                body -> body.emit.returnValue(result.apply(body)));
    }
}
