package dev.nts.conformance;

import java.util.List;
import java.util.Optional;

/** Why a test is out of scope. */
enum Exclusion {
    INTL("Internationalisation", "It is under `intl402`"),
    STAGING("Staging", "It is under `staging`"),
    TEMPORAL("Temporal", "It names the feature `Temporal`"),
    PROPOSAL("Proposals that Node 24 lacks", "It names one of the features below"),
    STRINGS("Code from strings", "It fails, and its run gave a string to `eval`, `Function` or `$262.evalScript`"),
    REALMS("Another realm", "It fails, and its run called `$262.createRealm`"),
    AGENTS("Several agents", "It fails, and its run called `$262.agent`; or it is for an agent that cannot block");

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
