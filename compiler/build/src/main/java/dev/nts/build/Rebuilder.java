package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.frontend.WarmChecker;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Builds one program again and again, keeping in memory what does not depend on its sources. */
public final class Rebuilder implements AutoCloseable {
    /** @param executable inside the cache; another path if and only if it is another program */
    public record Built(Path executable, List<Diagnostic> warnings) {}

    private final Compiler compiler;
    private final Path entry;
    private final BuildOptions options;
    private final WarmChecker checker = new WarmChecker();
    private final Toolbox toolbox;
    private final Set<Path> inputs = new HashSet<>();

    public Rebuilder(Compiler compiler, Path entry, BuildOptions options) {
        this.compiler = compiler;
        this.entry = entry;
        this.options = options;
        toolbox = new Toolbox(compiler.installation(), compiler.cache(), compiler.stages(), options, checker);
    }

    /** Fails as the methods of {@link Compiler} do. */
    public Built build() {
        try {
            return compiler.with(entry, toolbox, pipeline -> {
                inputs.clear();
                inputs.addAll(pipeline.inputs());
                return new Built(pipeline.executable(() -> {}), pipeline.warnings());
            });
        } finally {
            inputs.add(entry.toAbsolutePath().normalize());
            inputs.addAll(checker.filesRead());
        }
    }

    /** The files that went into the last build. If that failed early, they include those of the one before. */
    public Set<Path> inputs() {
        return Set.copyOf(inputs);
    }

    @Override
    public void close() {
        checker.close();
    }
}
