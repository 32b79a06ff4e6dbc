package dev.nts.c.api;

import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Type;
import dev.nts.lowering.Lowering;
import dev.nts.lowering.code.Emitter;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Adds the functions that the API's C calls. To the analysis each is another way into the program. */
final class ExportFunctions {
    private final CApi api;
    private final Generated generated;

    ExportFunctions(CApi api, Lowering.Embedded program) {
        this.api = api;
        generated = new Generated(api, program);
    }

    Program addAll() {
        List<CFunction> functions = api.functions();
        for (int i = 0; i < functions.size(); i++) {
            CFunction function = functions.get(i);
            export(Seam.export(i), Seam.parameters(function), out -> new ExportBody(out, function).emit());
        }
        export(
                Seam.POLL,
                List.of(Seam.ADDRESS),
                out -> out.runtime("Poll", out.emit().parameter(0)));
        export(Seam.END, List.of(), out -> out.runtime("End"));
        export(Seam.COPY, List.of(Seam.ADDRESS, Seam.ADDRESS), this::copy);
        export(Seam.DROP, List.of(Seam.INDEX, Seam.INDEX), this::drop);
        String entry = generated.function("start", Set.of(), List.of(), this::start);
        return new Program(
                entry, generated.program().functions(), generated.program().definitions());
    }

    private void export(String name, List<Type> parameters, Consumer<Conversions> body) {
        generated.function(name, Set.of(Header.Trait.EXPORTED), parameters, emit -> {
            Conversions out = new Conversions(generated, emit);
            emit.tryCatch(() -> body.accept(out), thrown -> out.runtime("FailWith", thrown));
            return emit.undefined();
        });
    }

    private Instr start(Emitter emit) {
        for (HandleKind kind : api.kinds) {
            String table = Generated.tableOf(kind.type());
            generated.program().definitions().globals().put(table, new Global(table, Type.ANY, null));
            emit.add(new Op.StoreGlobal(table), Generated.runtime(emit, "NewTable"));
        }
        return Generated.runtime(emit, "Start", emit.closure(generated.program().entry()));
    }

    private void copy(Conversions out) {
        Emitter emit = out.emit();
        Instr kind = ExportBody.argument(out, "handle_copy: handle", () -> out.runtime("KindAt", emit.parameter(0)));
        out.lending(
                true,
                true,
                () -> forKind(emit, kind, type -> {
                    Instr object = out.runtime("ObjectAt", Generated.table(emit, type), emit.parameter(0));
                    out.runtime(
                            "FillSlot", Generated.table(emit, type), out.newHandle(type, emit.parameter(1)), object);
                }));
    }

    private void drop(Conversions out) {
        Emitter emit = out.emit();
        forKind(
                emit,
                emit.parameter(0),
                type -> out.runtime("DropSlot", Generated.table(emit, type), emit.parameter(1)));
    }

    private void forKind(Emitter emit, Instr number, Consumer<CType.Handle> code) {
        for (HandleKind kind : api.kinds)
            emit.when(emit.is(number, Constant.of(kind.type().kind())), () -> code.accept(kind.type()));
    }
}
