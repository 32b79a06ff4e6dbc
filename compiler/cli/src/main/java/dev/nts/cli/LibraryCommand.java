package dev.nts.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "library", hidden = true, description = "Check the runtime library, lower it and verify its HIR.")
final class LibraryCommand implements Runnable {
    @Option(names = "--no-check", description = "Go on despite type errors.")
    boolean noCheck;

    @Option(names = "--print", description = "Print the HIR.")
    boolean print;

    @Mixin
    CommonFlags flags = new CommonFlags();

    @Override
    public void run() {
        String hir = flags.withCompiler(compiler -> compiler.checkLibrary(!noCheck));
        if (print) System.out.print(hir);
    }
}
