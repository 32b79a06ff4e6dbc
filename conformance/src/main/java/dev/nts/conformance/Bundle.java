package dev.nts.conformance;

import dev.nts.diagnostics.SourceText;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.program.ScriptLowering;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Joins scripts into one program, which runs those whose names are its arguments. */
final class Bundle {
    private static final SourceText SOURCE = new SourceText("node_modules/support/bundle", "");

    private final Program program = new Program(name("entry"), new LinkedHashMap<>(), Definitions.empty());

    private Bundle() {}

    /** @param host {@code host.ts}, whose one declaration is the function that runs the scripts */
    static Program of(ScriptLowering.Result host, List<Program> scripts) {
        var bundle = new Bundle();
        bundle.include(host.hir());
        scripts.forEach(bundle::include);
        bundle.add("evaluate", List.of(Type.ANY), emit -> evaluate(emit, scripts));
        bundle.add("main", List.of(), emit -> {
            emit.add(new Op.CallDirect(host.hir().entry()));
            Instr runScripts =
                    emit.add(new Op.LoadGlobal(host.lexicals().getFirst().global()));
            emit.add(new Op.Call("runScripts"), runScripts, emit.undefined(), emit.closure(name("evaluate")));
        });
        bundle.add(
                "entry",
                List.of(),
                emit -> emit.call(Helper.RUN_PROGRAM, emit.closure(name("main")), emit.bool(false)));
        return bundle.program;
    }

    /** The argument that makes the program run this script. */
    static String argumentFor(Program script) {
        return script.entry();
    }

    private static void evaluate(Emitter emit, List<Program> scripts) {
        for (Program script : scripts) {
            emit.when(
                    emit.is(emit.parameter(0), Constant.of(argumentFor(script))),
                    () -> emit.returnValue(emit.add(new Op.CallDirect(script.entry()))));
        }
        emit.fail(Helper.THROW_TYPE_ERROR, emit.text("the executable has no such script"));
    }

    private void include(Program script) {
        program.functions().putAll(script.functions());
        program.definitions().addAll(script.definitions());
    }

    private void add(String function, List<Type> parameters, Consumer<Emitter> code) {
        Header header = Header.generated(
                name(function), Set.of(Header.Trait.SINGLETON, Header.Trait.PACKAGE), Emitter.origin(SOURCE, 0));
        var emit = new Emitter(header.withParameters(parameters), SOURCE, 0);
        code.accept(emit);
        emit.returnValue(emit.undefined());
        program.functions().put(header.name(), emit.finish());
    }

    private static String name(String function) {
        return SOURCE.file() + "#" + function;
    }
}
