package dev.nts.lowering.program;

import dev.nts.ir.Constant;
import dev.nts.ir.Global;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Type;
import dev.nts.lowering.code.Emitter;
import dev.nts.lowering.code.Helper;
import dev.nts.lowering.modules.LinkedProgram;
import dev.nts.lowering.scope.ModuleFacts;
import dev.nts.snapshot.FileUrls;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What is made once for a place in the source, on first use: patterns, template objects, import.meta. */
final class SiteObjects {
    private final ProgramBody body;
    private final Emitter emit;
    private final ModuleFacts module;

    SiteObjects(ProgramBody body) {
        this.body = body;
        this.emit = body.emit;
        this.module = body.function.module();
    }

    Instr regExp(Node literal) {
        int end = literal.text().lastIndexOf('/');
        String source = literal.text().substring(1, end);
        String flags = literal.text().substring(end + 1);
        boolean namesProperties = source.contains("\\p") || source.contains("\\P");
        Helper compile =
                namesProperties ? Helper.COMPILE_REG_EXP_LITERAL_WITH_PROPERTIES : Helper.COMPILE_REG_EXP_LITERAL;
        Instr compiled =
                cached(module.uniqueName("%regExp"), () -> emit.call(compile, emit.text(source), emit.text(flags)));
        return emit.call(Helper.CREATE_REG_EXP, compiled);
    }

    Instr templateObject(Node template) {
        List<Node> pieces = new ArrayList<>(List.of(template.has(Role.HEAD) ? template.child(Role.HEAD) : template));
        for (Node span : template.list(Role.TEMPLATE_SPANS)) pieces.add(span.child(Role.LITERAL));
        return cached(module.uniqueName("%template"), () -> {
            Instr cooked = emit.array(pieces.stream().map(this::cooked).toList());
            Instr raw = emit.array(
                    pieces.stream().map(piece -> emit.text(piece.rawText())).toList());
            return emit.call(Helper.TEMPLATE_OBJECT, cooked, raw);
        });
    }

    private Instr cooked(Node piece) {
        return piece.has(Flag.INVALID_ESCAPE) ? emit.undefined() : emit.text(piece.text());
    }

    Instr importMeta() {
        String global = body.program.importMetas.computeIfAbsent(module, key -> key.uniqueName("%importMeta"));
        LinkedProgram linked = body.program.linked;
        String location = module.source().placement().location();
        return cached(global, () -> {
            Instr path = emit.text(location);
            Instr resolve = linked.loads().hasMetaResolve(module)
                    ? HostCalls.MAKE_META_RESOLVE.call(body, path)
                    : emit.undefined();
            Instr url = emit.text(FileUrls.of(Path.of(location)));
            return emit.call(
                    Helper.NEW_IMPORT_META, path, url, emit.bool(linked.entry().facts() == module), resolve);
        });
    }

    Instr cached(String global, Supplier<Instr> make) {
        body.output.add(new Global(global, Type.ANY, Constant.NULL));
        Instr known = emit.add(new Op.LoadGlobal(global));
        return emit.choose(
                emit.is(known, Constant.NULL),
                () -> {
                    Instr made = make.get();
                    emit.add(new Op.StoreGlobal(global), made);
                    return made;
                },
                () -> known);
    }
}
