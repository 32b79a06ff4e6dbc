package dev.nts.cli;

import dev.nts.build.BuildOptions;
import dev.nts.build.Compiler;
import dev.nts.diagnostics.Renderer;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Report type errors and what cannot be compiled, without building.")
final class CheckCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The program's entry file.")
    Path entry = Path.of("");

    @Mixin
    TargetFlags target = new TargetFlags();

    @Mixin
    CommonFlags flags = new CommonFlags();

    @Override
    public void run() {
        BuildOptions options = target.request().resolve();
        Compiler.Checked checked = flags.withCompiler(compiler -> compiler.check(entry, options));
        System.err.print(Renderer.render(checked.warnings()));
        int modules = checked.modules();
        System.out.println("no errors in " + modules + (modules == 1 ? " module" : " modules"));
    }
}
