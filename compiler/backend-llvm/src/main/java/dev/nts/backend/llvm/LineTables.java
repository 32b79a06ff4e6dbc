package dev.nts.backend.llvm;

import dev.nts.ir.Origin;

/** Ties one unit's instructions to their lines of TypeScript. */
final class LineTables {
    private final Metadata metadata;
    private final String unit;

    LineTables(Metadata metadata) {
        this.metadata = metadata;
        unit = metadata.node("distinct !DICompileUnit(language: DW_LANG_C99, file: " + file(Origin.GENERATED)
                + ", emissionKind: LineTablesOnly)");
        metadata.name("llvm.dbg.cu", unit);
        metadata.name("llvm.module.flags", metadata.node("!{i32 2, !\"Debug Info Version\", i32 3}"));
    }

    String subprogram(String symbol, Origin origin) {
        String type = metadata.node("!DISubroutineType(types: !{})");
        return metadata.node(
                "distinct !DISubprogram(name: \"" + symbol.substring(1) + "\", file: " + file(origin) + ", line: "
                        + origin.line() + ", type: " + type + ", spFlags: DISPFlagDefinition, unit: " + unit + ")");
    }

    String location(String subprogram, Origin origin) {
        String scope = metadata.node(
                "!DILexicalBlockFile(scope: " + subprogram + ", file: " + file(origin) + ", discriminator: 0)");
        return ", !dbg " + metadata.node("!DILocation(line: " + origin.line() + ", scope: " + scope + ")");
    }

    private String file(Origin origin) {
        return metadata.node(
                "!DIFile(filename: " + LlvmText.quote(LlvmText.utf8(origin.file())) + ", directory: \"\")");
    }
}
