package dev.nts.build;

import dev.nts.backend.shared.Companions;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.Project;
import dev.nts.ir.Library;
import dev.nts.ir.Program;
import dev.nts.ir.text.IrText;
import dev.nts.snapshot.JavaUse;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the compiler can be asked to do. It may be used from several threads. Each method fails only with
 * a {@link DiagnosticException} or an {@link InternalFault}.
 */
public final class Compiler {
    /** @param modules how many the program has */
    public record Checked(int modules, List<Diagnostic> warnings) {}

    /** @param packages whether to report what is found in packages too */
    public record ExplainOptions(BuildOptions build, boolean packages, boolean json) {}

    private final Installation installation;
    private final Cache cache;
    private final Progress progress;

    public Compiler(Installation installation, Cache cache, Progress progress) {
        this.installation = installation;
        this.cache = cache;
        this.progress = progress;
    }

    /** The program's executable inside the cache, where it must not be changed. */
    public Path cachedExecutable(Path entry, BuildOptions options) {
        return cachedExecutable(entry, options, _ -> {});
    }

    /** Likewise, and hands on the warnings if it has to build. */
    public Path cachedExecutable(Path entry, BuildOptions options, Consumer<List<Diagnostic>> warn) {
        return with(entry, options, pipeline -> pipeline.executable(() -> warn.accept(pipeline.warnings())));
    }

    /** Gives the warnings. */
    public List<Diagnostic> build(Path entry, BuildOptions options, Path output) {
        return with(entry, options, pipeline -> {
            var file = new OutputFile(output, pipeline.inputs());
            if (options.product().isLibrary()) pipeline.writeLibrary(entry, output, file);
            else file.copy(pipeline.executable(() -> {}), !options.targetsJvm());
            return pipeline.warnings();
        });
    }

    public String emit(Path entry, BuildOptions options, Form form) {
        return with(entry, options, pipeline -> pipeline.print(form));
    }

    public void emit(Path entry, BuildOptions options, Form form, Path output) {
        with(entry, options, pipeline -> {
            var file = new OutputFile(output, pipeline.inputs());
            file.write(pipeline.print(form));
            return file;
        });
    }

    /** Runs every stage that can refuse a program. */
    public Checked check(Path entry, BuildOptions options) {
        return with(entry, options, pipeline -> new Checked(pipeline.check(), pipeline.warnings()));
    }

    /** What an optimised build leaves to run time, and what it links. */
    public String explain(Path entry, ExplainOptions wanted) {
        return with(entry, wanted.build(), pipeline -> pipeline.explain(wanted));
    }

    /** Lowers the library afresh, verifies it, and returns its HIR. */
    public String checkLibrary(boolean checkTypes) {
        var stages = new Stages(progress, new Places(installation.library(), workingDirectory()));
        return LargeStack.call(
                () -> IrText.print(new RuntimeLibrary(installation, cache, stages).lower(checkTypes, true)));
    }

    /** The library's HIR, for a caller that lowers programs itself. */
    public Library library() {
        var stages = new Stages(progress, new Places(installation.library(), workingDirectory()));
        return LargeStack.call(() -> new RuntimeLibrary(installation, cache, stages).open());
    }

    /** Writes the executable in place. Failures name the files as the HIR's origins do. */
    public void buildHir(Program hir, Library library, BuildOptions options, Path executable) {
        Stages stages = stages();
        var late = new LateStages(installation, cache, stages, new Toolbox(installation, cache, stages, options, null));
        LargeStack.call(() -> {
            late.link(late.optimise(hir, library), Companions.NONE, executable);
            return executable;
        });
    }

    private <T> T with(Path entry, BuildOptions options, Function<Pipeline, T> work) {
        return with(entry, options, JavaUse.Role.PROGRAM, List.of(), work);
    }

    /** @param provided the jars that the product will find where it runs */
    <T> T with(Path entry, BuildOptions options, JavaUse.Role role, List<Path> provided, Function<Pipeline, T> work) {
        return with(entry, role, provided, stages -> new Toolbox(installation, cache, stages, options, null), work);
    }

    <T> T with(Path entry, Toolbox kept, Function<Pipeline, T> work) {
        return with(entry, JavaUse.Role.PROGRAM, List.of(), _ -> kept, work);
    }

    private <T> T with(
            Path entry,
            JavaUse.Role role,
            List<Path> provided,
            Function<Stages, Toolbox> tools,
            Function<Pipeline, T> work) {
        Project project = Project.of(entry);
        var stages = new Stages(progress, new Places(project.root(), workingDirectory()));
        Toolbox toolbox = tools.apply(stages);
        BuildOptions options = toolbox.options();
        try (JavaTarget java =
                options.targetsJvm() ? new JavaTarget(cache, role, options.classPath(), provided) : null) {
            return LargeStack.call(() -> work.apply(new Pipeline(installation, cache, stages, project, toolbox, java)));
        }
    }

    Installation installation() {
        return installation;
    }

    Cache cache() {
        return cache;
    }

    /** For work that belongs to no program. */
    Stages stages() {
        return new Stages(progress, new Places(workingDirectory(), workingDirectory()));
    }

    private static Path workingDirectory() {
        return Path.of("").toAbsolutePath();
    }
}
