package dev.nts.cli;

import dev.nts.build.BackendChoice;
import dev.nts.build.Compiler;
import dev.nts.build.Form;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.Renderer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "build", sortOptions = false, description = "Build a program into an executable.")
final class BuildCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The program's entry file.")
    Path entry = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Where to write (default: FILE's name without its extension, in this folder).")
    @Nullable
    Path output;

    @Option(
            names = "--emit",
            paramLabel = "FORM",
            description = "Stop early and print the snapshot, hir, mir or source, or write it to OUT.")
    @Nullable
    Form form;

    @Mixin
    BuildFlags flags = new BuildFlags();

    @Override
    public void run() {
        Form emitted = form;
        if (emitted != null) {
            String text = flags.common.withCompiler(compiler -> emit(compiler, emitted));
            System.out.print(text);
            return;
        }
        Path executable = output == null ? defaultOutput() : output;
        List<Diagnostic> warnings =
                flags.common.withCompiler(compiler -> compiler.build(entry, flags.options(), executable));
        System.err.print(Renderer.render(warnings));
    }

    /** Returns what is to be printed. */
    private String emit(Compiler compiler, Form emitted) {
        if (output == null) return compiler.emit(entry, flags.options(), emitted);
        compiler.emit(entry, flags.options(), emitted, output);
        return "";
    }

    private Path defaultOutput() {
        return Path.of(String.valueOf(entry.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "") + (flags.backend == BackendChoice.JVM ? ".jar" : ""));
    }
}
