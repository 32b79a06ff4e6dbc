package dev.nts.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Report type errors and what cannot be compiled, without building.")
final class CheckCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The program's entry file.")
    Path entry = Path.of("");

    @Mixin
    CommonFlags flags = new CommonFlags();

    @Override
    public void run() {
        int modules = flags.withCompiler(compiler -> compiler.check(entry));
        System.out.println("no errors in " + modules + (modules == 1 ? " module" : " modules"));
    }
}
