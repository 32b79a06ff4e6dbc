package dev.nts.frontend;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SourceModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** A project in a temporary folder, read by the real TypeScript. */
abstract class FrontendFixture {
    static final Path HOME = Path.of(System.getProperty("nts.home"));
    static final Frontend FRONTEND = new Frontend(TypeScriptInstallation.find(HOME));

    @TempDir
    Path folder;

    Path write(String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Snapshot read(String entry, boolean checkTypes) {
        return FRONTEND.readProgram(Project.of(folder.resolve(entry)), checkTypes)
                .snapshot();
    }

    SourceModule parse(String text) {
        write("main.ts", text);
        return read("main.ts", false).module("main.ts");
    }

    List<Diagnostic> errors(String entry, boolean checkTypes) {
        return assertThrows(DiagnosticException.class, () -> read(entry, checkTypes))
                .diagnostics();
    }

    static List<String> paths(Snapshot snapshot) {
        return snapshot.modules().stream().map(SourceModule::path).toList();
    }

    static List<Node> all(SourceModule module, Kind... kinds) {
        List<Node> found = new ArrayList<>();
        module.root().walk(node -> {
            if (List.of(kinds).contains(node.kind())) found.add(node);
        });
        return found;
    }
}
