package dev.nts.lowering.program;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import dev.nts.ir.Program;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.modules.HostModules;
import dev.nts.lowering.modules.LinkedModule;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.lowering.scope.Scope;
import dev.nts.lowering.scope.Variable;
import dev.nts.lowering.syntax.Syntax;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Lowers the host layer: Node's and the web's APIs, as ordinary ES modules. A module is evaluated on
 * first use, so all other code gets at an export through a function, which {@link Names#hostExport} names.
 */
public final class HostLowering {
    private static final List<String> MISSING_FORMS = List.of("missingFunction", "missingObject");
    private static final String HOT_MARK = "// @hot";
    private static final String LAZY_FORM = "lazyExport";
    /** The export, hidden from programs, that adds to the object of a module's exports. */
    private static final String FINISHER = "finishExports";

    private final ProgramLowering program;
    private final Map<LinkedModule, String> evaluators = new HashMap<>();

    private HostLowering(ProgramLowering program) {
        this.program = program;
    }

    /** @throws DiagnosticException with all that the host layer may not hold */
    public static Program lower(Snapshot snapshot, Program library) {
        ProgramLowering program = new ProgramLowering(snapshot, HostModules.NONE);
        LibraryNames names = new LibraryNames(library);
        HostLowering host = new HostLowering(program);
        for (LinkedModule module : program.linked.modules()) {
            program.output.attempt(() -> {
                program.libraryNames.put(module.facts(), names.declaredIn(module.facts()));
                host.lowerModule(module);
            });
        }
        DiagnosticException.throwIfAny(program.output.problems());
        Program lowered = program.output.toProgram("");
        Set<String> hot = snapshot.modules().stream()
                .filter(module -> module.source().text().startsWith(HOT_MARK))
                .map(SourceModule::path)
                .collect(Collectors.toSet());
        for (IrFunction function : lowered.functions().values()) {
            Header header = function.header().with(Header.Trait.HOST);
            function.setHeader(hot.contains(header.origin().file()) ? header.with(Header.Trait.HOT) : header);
        }
        return lowered;
    }

    private void lowerModule(LinkedModule module) {
        ModuleFacts facts = module.facts();
        if (module.isCyclic() || facts.function().awaits()) {
            throw facts.error(facts.source().root(), "a host module may not await, or be in a cycle of imports", "");
        }
        ModuleCode.lower(program, module);
        Map<String, LinkedModule.Forwarded> forwarded = module.forwardedExports();
        String own = evaluator(module, forwarded.isEmpty());
        evaluators.put(module, forwarded.isEmpty() ? own : evaluatorOfAll(module, own));
        module.namespaceMembers().forEach((name, export) -> {
            LinkedModule.Forwarded source = forwarded.get(name);
            if (source != null) addExport(module, name, null, body -> forward(body, source, export));
            else if (!name.equals(FINISHER)) addExport(module, name, own, body -> read(body, export));
        });
        if (facts.source().path().startsWith(Names.NODE_MODULES)
                && !module.namespaceMembers().containsKey("default")) {
            addExport(module, "default", evaluators.get(module), body -> objectOfExports(body, module));
        }
    }

    /**
     * The flag is set last, so that an evaluation that overflowed the stack is begun again.
     *
     * @param isWhole if not, the modules that it only passes exports on from are left until those are used
     */
    private String evaluator(LinkedModule module, boolean isWhole) {
        Set<String> imported = module.importedPaths();
        String done = module.facts().uniqueName("%evaluated");
        program.output.add(new Global(done, Type.ANY, Constant.FALSE));
        return program.addGenerated(module.facts(), "%evaluate", Set.of(), body -> {
            Emitter emit = body.emit;
            emit.unless(emit.add(new Op.LoadGlobal(done)), () -> {
                for (LinkedModule request : module.requests()) {
                    if (isWhole || imported.contains(request.facts().source().path())) evaluate(emit, request);
                }
                body.variables.initialiseIfUsed(module.namespace(), emit::undefined);
                emit.add(new Op.CallDirect(module.facts().function().name()));
                emit.add(new Op.StoreGlobal(done), emit.bool(true));
            });
            return emit.undefined();
        });
    }

    private String evaluatorOfAll(LinkedModule module, String own) {
        return program.addGenerated(module.facts(), "%evaluate", Set.of(), body -> {
            module.requests().forEach(request -> evaluate(body.emit, request));
            return body.emit.add(new Op.CallDirect(own));
        });
    }

    private static Instr forward(ProgramBody body, LinkedModule.Forwarded source, Variable export) {
        markIfMissing(body, export);
        return body.emit.add(new Op.CallDirect(Names.hostExport(source.path(), source.name())));
    }

    private void evaluate(Emitter emit, LinkedModule module) {
        emit.add(new Op.CallDirect(Objects.requireNonNull(evaluators.get(module))));
    }

    private void addExport(
            LinkedModule module, String name, @Nullable String evaluator, Function<ProgramBody, Instr> value) {
        ModuleFacts facts = module.facts();
        Header header = Header.generated(
                Names.hostExport(facts.source().path(), name),
                Set.of(Header.Trait.SINGLETON),
                Emitter.origin(facts.source().source(), 0));
        program.add(facts.function(), header, body -> {
            if (evaluator != null) body.emit.add(new Op.CallDirect(evaluator));
            body.emit.returnValue(value.apply(body));
        });
    }

    private static Instr read(ProgramBody body, Variable export) {
        markIfMissing(body, export);
        return valueOf(body, export);
    }

    /** A refusal in the function tells {@link HostModules} that the export only stands in for one of Node's. */
    private static void markIfMissing(ProgramBody body, Variable export) {
        List<Node> arguments = missingFormArguments(export);
        if (arguments.size() == 2) {
            body.emit.add(new Op.Refuse(
                    "`" + arguments.getFirst().text() + "` is not implemented",
                    arguments.getLast().text()));
        }
    }

    private static Instr valueOf(ProgramBody body, Variable export) {
        Instr stored = body.variables.load(export);
        if (!isLazy(export)) return stored;
        return body.emit.add(new Op.Call(export.name()), stored, body.emit.undefined());
    }

    private static boolean isLazy(Variable export) {
        return initialisingCall(export, List.of(LAZY_FORM)) != null;
    }

    private static @Nullable Node initialisingCall(Variable export, List<String> forms) {
        Node name = export.declaration();
        Node value = name == null ? null : Syntax.parent(name).optional(Role.INITIALIZER);
        if (value == null || !value.is(Kind.CALL_EXPRESSION)) return null;
        Node callee = value.child(Role.EXPRESSION);
        return callee.is(Kind.IDENTIFIER) && forms.contains(callee.text()) ? value : null;
    }

    private static List<Node> missingFormArguments(Variable export) {
        Node value = initialisingCall(export, MISSING_FORMS);
        if (value == null) return List.of();
        List<Node> arguments = value.list(Role.ARGUMENTS).stream()
                .map(argument -> initializerOrItself(export.scope(), argument))
                .toList();
        if (arguments.stream().allMatch(Syntax::isStringLiteral)) return arguments;
        throw export.scope().owner().module().error(value, "a stand-in takes string literals", "");
    }

    /** Lets a module name a text that many of its exports share. */
    private static Node initializerOrItself(Scope scope, Node argument) {
        Variable named = argument.is(Kind.IDENTIFIER) ? scope.own(argument.text()) : null;
        Node name = named == null ? null : named.declaration();
        Node value = name == null ? null : Syntax.parent(name).optional(Role.INITIALIZER);
        return value == null ? argument : value;
    }

    /** What {@code require} gives for one of Node's modules that has no default export. */
    private Instr objectOfExports(ProgramBody body, LinkedModule module) {
        Emitter emit = body.emit;
        List<String> names = module.exportNamesAsWritten().stream()
                .filter(name -> !name.equals(FINISHER))
                .toList();
        return new SiteObjects(body)
                .cached(HostModules.objectOfExports(module.facts().source().path()), () -> {
                    List<Instr> operands = new ArrayList<>(List.of(emit.builtin(Names.OBJECT_PROTOTYPE)));
                    for (String name : names) {
                        Variable export = exportOf(module, name);
                        operands.add(isLazy(export) ? emit.undefined() : valueOf(body, export));
                    }
                    Instr exports = emit.add(
                            new Op.NewObject(names.stream().map(Constant::of).toList()), operands);
                    for (String name : names)
                        if (isLazy(exportOf(module, name))) defineLazily(emit, module, exports, name);
                    Variable finisher = module.namespaceMembers().get(FINISHER);
                    if (finisher != null)
                        body.invoke(FINISHER, valueOf(body, finisher), emit.undefined(), List.of(exports));
                    return exports;
                });
    }

    private static Variable exportOf(LinkedModule module, String name) {
        return Objects.requireNonNull(module.namespaceMembers().get(name));
    }

    /** As an accessor, which is what Node has for what it loads late. Assigning makes it an ordinary property. */
    private void defineLazily(Emitter emit, LinkedModule module, Instr exports, String name) {
        String path = module.facts().source().path();
        String setter = module.facts().uniqueName("%set " + name);
        program.addUnary(module.facts(), setter, body -> {
            Instr holder = body.emit.add(new Op.CallDirect(Names.hostExport(path, "default")));
            body.emit.generic(Operation.CREATE_DATA_PROPERTY, holder, body.emit.text(name), body.emit.parameter(0));
            return body.emit.undefined();
        });
        Instr getter = emit.closure(Names.hostExport(path, name));
        emit.generic(Operation.INIT_GETTER, exports, emit.text(name), getter, emit.bool(true));
        emit.generic(Operation.INIT_SETTER, exports, emit.text(name), emit.closure(setter), emit.bool(true));
    }
}
