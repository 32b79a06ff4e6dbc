package dev.nts.lowering.modules;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;

/** The exports of a .cts file that is written with {@code import} and {@code export}, which TypeScript compiles to CommonJS. */
public final class CompiledExports {
    private CompiledExports() {}

    public static boolean hasModuleSyntax(SourceModule source) {
        return source.format() == SourceModule.Format.COMMONJS
                && source.root().list(Role.STATEMENTS).stream().anyMatch(CompiledExports::importsOrExports);
    }

    private static boolean importsOrExports(Node statement) {
        return switch (statement.kind()) {
            case IMPORT_DECLARATION, EXPORT_DECLARATION -> !Requests.isTypeOnly(statement);
            case EXPORT_ASSIGNMENT -> !statement.has(Flag.EXPORT_EQUALS);
            case INTERFACE_DECLARATION, TYPE_ALIAS_DECLARATION -> false;
            default -> statement.has(Flag.EXPORT) && !statement.has(Flag.AMBIENT);
        };
    }
}
