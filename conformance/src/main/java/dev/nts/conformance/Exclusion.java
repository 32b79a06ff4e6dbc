package dev.nts.conformance;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Why a test is out of scope. */
enum Exclusion {
    INTL("Internationalisation", "It is under `intl402`"),
    STAGING("Staging", "It is under `staging`"),
    TEMPORAL("Temporal", "It names the feature `Temporal`"),
    PROPOSAL("Proposals that Node 24 lacks", "It names one of the features below"),
    STRINGS("Code from strings", "It is listed, as needing `eval`, `Function` or `$262.evalScript`"),
    REALMS("Another realm", "It is listed, as needing `$262.createRealm`"),
    AGENTS("Several agents", "It is listed, as needing `$262.agent`; or it is for an agent that cannot block");

    private static final Pattern COMPILES = Pattern.compile("\\beval\\b|evalScript|Function\\b|\\bconstructor\\b");

    /** Each was looked for in Node 24.16. */
    static final List<String> PROPOSALS = List.of(
            "await-dictionary",
            "decorators",
            "error-stack-accessor",
            "export-defer",
            "immutable-arraybuffer",
            "import-bytes",
            "import-defer",
            "import-text",
            "iterator-chunking",
            "iterator-includes",
            "iterator-sequencing",
            "Iterator.prototype.join",
            "joint-iteration",
            "Math.sumPrecise",
            "nonextensible-applies-to-private",
            "ShadowRealm",
            "uint8array-base64",
            "upsert");

    final String title;
    final String rule;

    Exclusion(String title, String rule) {
        this.title = title;
        this.rule = rule;
    }

    static Exclusion titled(String title) {
        return Stream.of(values())
                .filter(reason -> reason.title.equals(title))
                .findFirst()
                .orElseThrow(() -> new DiagnosticException(Diagnostic.error(
                        "'" + title + "' is not a kind of test that is out of scope",
                        "use a kind from docs/compatibility.md")));
    }

    /** Whether the test's own text names what it is said to need. */
    boolean showsIn(TestFile test) {
        return switch (this) {
            case STRINGS -> COMPILES.matcher(test.source()).find();
            case REALMS -> test.source().contains("createRealm");
            case AGENTS -> test.source().contains("$262.agent");
            case INTL, STAGING, TEMPORAL, PROPOSAL -> false;
        };
    }

    /** The reason that can be told without running the test. */
    static Optional<Exclusion> of(TestFile test) {
        List<String> features = test.metadata().features();
        if (test.path().startsWith("intl402/")) return Optional.of(INTL);
        if (test.path().startsWith("staging/")) return Optional.of(STAGING);
        if (features.contains("Temporal")) return Optional.of(TEMPORAL);
        if (features.stream().anyMatch(PROPOSALS::contains)) return Optional.of(PROPOSAL);
        return test.metadata().flags().contains("CanBlockIsFalse") ? Optional.of(AGENTS) : Optional.empty();
    }
}
