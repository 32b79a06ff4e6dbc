package dev.nts.conformance;

import dev.nts.build.BackendChoice;
import dev.nts.build.Installation;
import dev.nts.build.Words;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.memory.MemoryProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of {@code scripts/test262.sh}. */
@Command(
        name = "scripts/test262.sh",
        sortOptions = false,
        description = "Runs test262. Fails if the failures differ from the lists in conformance/.")
public final class Main implements Callable<Integer> {
    private static final int UNOPTIMISED_BATCH = 600;

    /** The tests of a batch are analysed together, so each one blunts the optimiser for the others. */
    private static final int OPTIMISED_BATCH = 10;

    private static final int MOST_SURPRISES_SHOWN = 100;
    private static final Duration LIMIT = Duration.ofSeconds(20);

    private final Installation installation = Installation.current();

    @Parameters(index = "0", paramLabel = "CHECKOUT", description = "A checkout of tc39/test262.")
    Path checkout = Path.of("");

    @Parameters(index = "1..*", paramLabel = "PATH", description = "Files or folders to run, such as built-ins/Map.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--results",
            paramLabel = "FOLDER",
            description = "Where outcomes are kept; target/test262 by default.")
    Path resultsFolder = installation.home().resolve("target/test262");

    @Option(names = "--failures", description = "Run only the tests that failed when they were last run.")
    boolean onlyFailures;

    @Option(names = "--optimise", description = "Build optimised, not at -O0.")
    boolean optimise;

    @Option(names = "--backend", paramLabel = "NAME", description = "llvm, c or jvm.")
    BackendChoice backend = BackendChoice.DEFAULT;

    @Option(names = "--memory", paramLabel = "KIND", description = "tracing, rc-cycle or nogc.")
    @Nullable
    MemoryProvider memory;

    @Option(
            names = "--sample",
            paramLabel = "N",
            description = "Run N files in scope, chosen at random. Implies --optimise.")
    int sample;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the sample; 1 by default.")
    long seed = 1;

    @Option(
            names = "--batch",
            paramLabel = "N",
            description = "Files in an executable: 600 at -O0 and 10 optimised, by default.")
    int batchSize;

    @Option(names = "--jobs", paramLabel = "N", description = "Batches at a time; one for each processor by default.")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--update",
            paramLabel = "NODE",
            description =
                    "Then rewrite the known failures and docs/compatibility.md, running the failures in this Node 24.")
    @Nullable
    Path node;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help and exit.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(
                        MemoryProvider.class,
                        word -> Words.parse(MemoryProvider.class, word).orElseThrow())
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        try {
            return run(Suite.at(checkout));
        } catch (DiagnosticException problem) {
            System.err.println(problem.getMessage());
            return CommandLine.ExitCode.USAGE;
        }
    }

    private int run(Suite suite) throws IOException {
        optimise |= sample > 0;
        String prefix = backend == BackendChoice.JVM ? "jvm-" : memory == null ? "" : Words.of(memory) + "-";
        Path resultsFile =
                Files.createDirectories(resultsFolder).resolve(prefix + (optimise ? "optimised.tsv" : "results.tsv"));
        Results results = Results.read(resultsFile);
        List<String> tests = select(suite, results);
        SortedMap<String, Outcome> outcomes = new TreeMap<>();
        int size = batchSize > 0 ? batchSize : optimise ? OPTIMISED_BATCH : UNOPTIMISED_BATCH;
        var records = new Records(installation);
        Excuses excuses = records.excuses();
        new Runner(
                        suite,
                        NtsEngine.start(
                                suite, excuses, installation, NtsEngine.optionsFor(optimise, backend, memory), LIMIT),
                        size,
                        jobs)
                .run(tests, batch -> {
                    outcomes.putAll(batch);
                    results.outcomes().putAll(batch);
                    results.write(resultsFile);
                    System.err.println(outcomes.size() + " of " + tests.size() + " files done");
                });
        System.out.println(Tally.of(outcomes.values()) + "; see " + resultsFile);
        if (node != null) records.update(suite, results, new NodeEngine(suite, installation, node, LIMIT));
        List<String> surprises = new ArrayList<>(records.knownFailures().surprises(outcomes));
        surprises.addAll(excuses.surprises(outcomes));
        return report(surprises);
    }

    private List<String> select(Suite suite, Results results) throws IOException {
        List<String> tests = new ArrayList<>(suite.tests(paths));
        if (onlyFailures) tests.removeIf(test -> !results.failed(test));
        return sample > 0 ? suite.sample(tests, sample, seed) : tests;
    }

    private static int report(List<String> surprises) {
        surprises.stream().limit(MOST_SURPRISES_SHOWN).forEach(System.out::println);
        System.out.println(surprises.size() + " differences from the lists in conformance/");
        return surprises.isEmpty() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }
}
