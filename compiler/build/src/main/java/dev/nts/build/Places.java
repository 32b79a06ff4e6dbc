package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.SourceText;
import dev.nts.ir.Origin;
import dev.nts.snapshot.ImportChains;
import dev.nts.snapshot.Snapshot;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the source lines of origins, and names files so that they open from the working directory. */
final class Places {
    private final Path root;
    private final Path workingDirectory;
    private final Map<String, SourceText> sources = new HashMap<>();

    private @Nullable ImportChains chains;

    Places(Path root, Path workingDirectory) {
        this.root = root;
        this.workingDirectory = workingDirectory;
    }

    void learn(Snapshot snapshot) {
        if (!snapshot.entry().isEmpty()) chains = new ImportChains(snapshot);
        snapshot.modules().forEach(module -> sources.put(module.path(), module.source()));
    }

    /** The innermost frame in the user's program, or else the library's. */
    Place of(Origin origin) {
        Origin userFrame = origin.userFrame();
        Origin frame = userFrame == null ? origin : userFrame;
        SourceText source = sources.getOrDefault(frame.file(), new SourceText(frame.file(), ""));
        // An origin is only a point, so the word that starts there is underlined.
        String line = source.place(frame.line(), frame.column(), 1).sourceLine();
        long width = line.chars()
                .skip(Math.max(0, frame.column() - 1))
                .takeWhile(Character::isJavaIdentifierPart)
                .count();
        return relocate(source.place(frame.line(), frame.column(), (int) width));
    }

    DiagnosticException relocate(DiagnosticException failure) {
        return new DiagnosticException(
                failure.diagnostics().stream().map(this::relocate).toList());
    }

    private Diagnostic relocate(Diagnostic diagnostic) {
        Place place = diagnostic.place();
        return place == null ? diagnostic : withImportChain(diagnostic.at(relocate(place)), place.file());
    }

    /** Tells how a file that is not the entry came into the program. */
    Diagnostic withImportChain(Diagnostic diagnostic, String file) {
        List<String> chain = chains == null ? List.of() : chains.to(file);
        if (chain.isEmpty()) return diagnostic;
        return diagnostic.withNote(
                "imported by " + chain.reversed().stream().map(this::nameOf).collect(Collectors.joining(", from ")));
    }

    private Place relocate(Place place) {
        return new Place(nameOf(place.file()), place.line(), place.column(), place.width(), place.sourceLine());
    }

    String nameOf(String projectPath) {
        if (projectPath.startsWith(Origin.LIBRARY_PREFIX)) return projectPath;
        Path file = root.resolve(projectPath).normalize();
        return (file.startsWith(workingDirectory) ? workingDirectory.relativize(file) : file).toString();
    }
}
