package dev.nts.conformance;

import dev.nts.build.Cache;
import dev.nts.build.Compiler;
import dev.nts.build.Installation;
import dev.nts.build.Progress;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.ir.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The files in the repository that say how test262 stands. */
record Records(Installation installation) {
    private static final String KNOWN_FAILURES = "conformance/known-failures.txt";
    private static final int NODE_BATCH = 50;

    KnownFailures knownFailures() throws IOException {
        return KnownFailures.parse(Files.readString(file(KNOWN_FAILURES)));
    }

    Excuses excuses() throws IOException {
        return Excuses.parse(Files.readString(file("conformance/out-of-scope.txt")));
    }

    void update(Suite suite, Results results, Engine node) throws IOException {
        List<String> tests = suite.tests(List.of());
        if (!List.copyOf(results.outcomes().keySet()).equals(tests)) {
            throw new DiagnosticException(Diagnostic.error(
                    "the results are not those of this whole suite", "run all of it, into an empty results folder"));
        }
        Map<String, Outcome> inNode = new HashMap<>();
        new Runner(suite, node, NODE_BATCH, Runtime.getRuntime().availableProcessors())
                .run(tests.stream().filter(results::failed).toList(), inNode::putAll);
        KnownFailures known = knownFailures().updated(inNode);
        Files.writeString(file(KNOWN_FAILURES), known.text());
        Library library = new Compiler(installation, Cache.forUser(), Progress.SILENT).library();
        String template = Files.readString(file("conformance/compatibility-template.md"));
        Files.writeString(
                file("docs/compatibility.md"),
                new CompatibilityPage(results.outcomes(), known).fill(template) + ModuleTable.render(library));
    }

    private Path file(String name) {
        return installation.home().resolve(name);
    }
}
