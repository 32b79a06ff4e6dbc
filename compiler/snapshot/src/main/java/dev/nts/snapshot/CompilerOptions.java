package dev.nts.snapshot;

/** The options of tsconfig.json that change what a program does, with their defaults applied. */
public record CompilerOptions(
        boolean useDefineForClassFields,
        boolean verbatimModuleSyntax,
        boolean experimentalDecorators,
        boolean emitDecoratorMetadata) {
    public static final CompilerOptions DEFAULTS = new CompilerOptions(true, false, false, false);
}
