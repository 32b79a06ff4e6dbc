package dev.nts.backend.shared;

/**
 * The choices that every object of a native build must agree on. The kernel sees them in variant.h.
 *
 * @param stress whether to collect at every allocation, and poison what is freed
 * @param debugInfo whether to keep symbols and line tables
 */
public record Variant(
        Target target, ProductKind product, Collector collector, boolean stress, Probe probe, boolean debugInfo) {
    public static final Variant PLAIN =
            new Variant(Target.HOST, ProductKind.EXECUTABLE, Collector.TRACING, false, Probe.NONE, false);

    public enum Collector {
        TRACING,
        COUNTING,
        NONE
    }

    /** What the program observes of its own use of memory. */
    public enum Probe {
        NONE,
        /** AddressSanitizer and LeakSanitizer. */
        SANITIZE,
        /** It reports the collector's longest pause when it ends. */
        PAUSES
    }

    public Variant collecting(Collector other, boolean stressed) {
        return new Variant(target, product, other, stressed, probe, debugInfo);
    }

    /** Of a library: where its static objects go, so that an instance can copy them. */
    public String objectSection() {
        return target.sectionNamed("nts_objects");
    }

    /** Likewise for its globals and the kernel's variables. */
    public String stateSection() {
        return target.sectionNamed("nts_state");
    }
}
