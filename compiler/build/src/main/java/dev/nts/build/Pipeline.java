package dev.nts.build;

import dev.nts.frontend.Frontend;
import dev.nts.frontend.Project;
import dev.nts.ir.Library;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.ir.text.IrText;
import dev.nts.snapshot.SnapshotWriter;
import java.nio.file.Path;
import java.util.Set;

/** One program's way through the stages. Making it runs the frontend; each method goes as far as it needs. */
final class Pipeline {
    private final Installation installation;
    private final Cache cache;
    private final Stages stages;
    private final BuildOptions options;
    private final RuntimeLibrary runtime;
    private final Frontend.Sources sources;

    Pipeline(Installation installation, Cache cache, Stages stages, Project project, BuildOptions options) {
        this.installation = installation;
        this.cache = cache;
        this.stages = stages;
        this.options = options;
        this.runtime = new RuntimeLibrary(installation, cache, stages);
        this.sources = stages.run(
                "checking", () -> new Frontend(installation.typescript()).readProgram(project, options.checkTypes()));
        stages.learn(sources.snapshot());
    }

    Set<Path> inputs() {
        return sources.inputs();
    }

    int check() {
        mir(library());
        return sources.snapshot().modules().size();
    }

    String print(Form form) {
        return switch (form) {
            case SNAPSHOT -> SnapshotWriter.write(sources.snapshot());
            case HIR -> IrText.print(hir(library()));
            case MIR -> IrText.print(mir(library()));
            case SOURCE -> Unwired.stage();
        };
    }

    Path executable() {
        mir(library());
        return stages.run("compiling C", Unwired::stage);
    }

    private Library library() {
        return stages.run("loading the library", () -> runtime.open(runtime.key()));
    }

    private Program hir(Library library) {
        return stages.run("lowering", () -> {
            Program hir = Unwired.stage();
            if (options.verify()) hir.functions().values().forEach(Verifier::verifyHir);
            return hir;
        });
    }

    private Program mir(Library library) {
        Program hir = hir(library);
        return stages.run("optimising", Unwired::stage);
    }
}
