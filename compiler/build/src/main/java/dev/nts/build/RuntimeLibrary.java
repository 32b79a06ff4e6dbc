package dev.nts.build;

import dev.nts.frontend.Frontend;
import dev.nts.ir.Library;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.ir.text.StoredLibrary;
import dev.nts.lowering.Lowering;
import dev.nts.snapshot.Snapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The library's HIR, lowered once for each state of its sources and of the stages that read them. */
final class RuntimeLibrary {
    private final Installation installation;
    private final Cache cache;
    private final Stages stages;
    private @Nullable String key;
    private @Nullable Library opened;

    RuntimeLibrary(Installation installation, Cache cache, Stages stages) {
        this.installation = installation;
        this.cache = cache;
        this.stages = stages;
    }

    synchronized String key() {
        if (key != null) return key;
        key = new Fingerprint()
                .addModulesOf(Snapshot.class, Frontend.class, Program.class, Lowering.class)
                .addFiles(installation.library())
                .addFiles(installation.host())
                .finish();
        return key;
    }

    synchronized Library open() {
        if (opened == null) opened = load();
        return opened;
    }

    /** Opens the library if it is in the cache. It reports no progress, so another thread may do it ahead of need. */
    synchronized void preload() {
        try {
            Optional<Path> stored = cache.find("library", key());
            if (opened != null || stored.isEmpty()) return;
            opened = StoredLibrary.open(stored.get());
            opened.definitions();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Library load() {
        Path stored = stages.run(
                "finding the library",
                () -> cache.get("library", key(), file -> Files.write(file, StoredLibrary.write(lower(false, false)))));
        return stages.run("loading the library", () -> StoredLibrary.open(stored));
    }

    Program lower(boolean checkTypes, boolean verify) {
        Snapshot snapshot = stages.run(
                "reading the library",
                () -> new Frontend(installation.typescript()).readLibrary(installation.library(), checkTypes));
        Snapshot host = stages.run(
                "reading the host layer",
                () -> new Frontend(installation.typescript()).readHost(installation.host(), checkTypes));
        stages.learn(snapshot);
        stages.learn(host);
        return stages.run("lowering the library", () -> {
            Program hir = Lowering.lowerLibrary(snapshot);
            Lowering.addHost(host, hir);
            if (verify) hir.functions().values().forEach(Verifier::verifyHir);
            return hir;
        });
    }
}
