package dev.nts.lowering.program;

import dev.nts.ir.Instr;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.lowering.code.Emitter;
import java.util.List;

/** The exports of runtime/host/modules/loader.ts that generated code uses. */
enum HostCalls {
    MODULE_PROTOTYPE("modulePrototype"),
    LOOKUP_PATHS("lookupPaths"),
    CACHED_MODULE("cachedModule"),
    BEGIN_MODULE("beginModule"),
    ABANDON_MODULE("abandonModule"),
    NEW_REQUIRER("newRequirer"),
    MAKE_REQUIRE("makeRequire"),
    MAKE_META_RESOLVE("makeMetaResolve"),
    IMPORT_COMPUTED("importComputed"),
    IMPORT_SOURCE("importSource"),
    CHECK_IMPORT_OPTIONS("checkImportOptions"),
    LINK_REQUIRE_TABLE("linkRequireTable"),
    LINK_IMPORT_TABLE("linkImportTable"),
    LINK_FILES("linkFiles"),
    LINK_BUILTINS("linkBuiltins"),
    LINK_IMPORTS("linkImports"),
    MARK_ES_MODULE("markEsModule"),
    FORWARD_EXPORT("forwardExport"),
    IMPORT_DEFAULT("importDefault"),
    IMPORT_STAR("importStar"),
    EXPORT_STAR("exportStar"),
    NOT_FOUND("notFound"),
    RESOLUTION_ERROR("resolutionError"),
    ES_MODULE_OBSTACLE("esModuleObstacle"),
    COMMONJS_CYCLE("commonJsCycle");

    private static final String PATH = Names.HOST + "modules/loader.ts";

    private final String export;

    HostCalls(String export) {
        this.export = export;
    }

    Instr value(Emitter emit) {
        return emit.add(new Op.CallDirect(Names.hostExport(PATH, export)));
    }

    Instr call(ProgramBody body, Instr... arguments) {
        return body.invoke(export, value(body.emit), body.emit.undefined(), List.of(arguments));
    }
}
