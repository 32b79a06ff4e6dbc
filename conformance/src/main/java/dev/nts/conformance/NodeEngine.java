package dev.nts.conformance;

import dev.nts.build.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Runs tests in Node under the same host, to tell which of our failures it shares. */
record NodeEngine(Suite suite, Installation installation, Path node, Duration limit) implements Engine {
    /** What {@code conformance/host/node-driver.ts} prints for an error that comes before evaluation. */
    private static final String SYNTAX_ERROR = "test262 driver: SyntaxError in phase ";

    @Override
    public List<Outcome> run(List<Variant> variants) throws IOException {
        List<Outcome> outcomes = new ArrayList<>();
        try (var workspace = new Workspace(suite)) {
            for (Variant variant : variants) {
                List<String> command = command(variant, workspace.add(variant));
                outcomes.add(judge(
                        variant.metadata(),
                        Execution.of(command, workspace.root().resolve("output"), limit)));
            }
        }
        return outcomes;
    }

    private List<String> command(Variant variant, Path entry) {
        Path driver = installation.home().resolve("conformance/host/node-driver.ts");
        List<String> command = new ArrayList<>(
                List.of(node.toString(), "--no-warnings", "--experimental-vm-modules", driver.toString()));
        variant.metadata()
                .harness()
                .forEach(name -> command.add(suite.harness(name).toString()));
        command.add(variant.mode() == Variant.Mode.MODULE ? entry.toUri().toString() : entry.toString());
        return command;
    }

    private static Outcome judge(Metadata metadata, Execution run) {
        return run.after(SYNTAX_ERROR)
                .map(phase -> Oracle.ofSyntaxError(metadata, Metadata.Phase.valueOf(phase), "from Node"))
                .or(() -> Oracle.ofCompiled(metadata))
                .orElseGet(() -> Oracle.ofRun(metadata, run));
    }
}
