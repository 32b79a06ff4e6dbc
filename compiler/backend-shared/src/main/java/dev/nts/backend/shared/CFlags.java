package dev.nts.backend.shared;

import java.util.ArrayList;
import java.util.List;

/** What the C compiler is told. Clang and gcc both take all of it. */
final class CFlags {
    private static final List<String> SEMANTICS = List.of(
            "-std=gnu11",
            "-iquote.",
            "-fwrapv",
            "-fstrict-aliasing",
            "-ffp-contract=off",
            "-fno-math-errno",
            "-fno-trapping-math",
            // Endless recursion must end in a RangeError, and an endless loop must not end.
            "-fno-optimize-sibling-calls",
            "-fno-finite-loops");

    private static final List<String> SMALL_OUTPUT = List.of("-w", "-fno-stack-protector", "-fno-ident");

    /** At a fixed address, static data needs no relocation when the program starts. */
    private static final List<String> FIXED = List.of("-fno-pie");

    private static final List<String> MOVABLE = List.of("-fPIC", "-fvisibility=hidden");
    private static final String SANITIZE = "-fsanitize=address";

    /** These let the linker drop what is unused, but it takes time for each section. */
    static final List<String> SEPARABLE = List.of("-ffunction-sections", "-fdata-sections");

    static final List<String> DROP_UNUSED = List.of("-Wl,--gc-sections");

    /** For rounding and counting bits in one instruction. Every processor since 2011 has them. */
    private static final List<String> X86_64 = List.of("-msse4.1", "-mpopcnt", "-fcf-protection=none");

    static final List<String> PARTIAL_LINK = List.of("-r", "-nostdlib", "-no-pie", "-Wl,--build-id=none");

    private CFlags() {}

    static List<String> compile(Unit.Effort effort, Variant variant) {
        List<String> flags = meaning(effort, variant);
        flags.add(variant.debugInfo() ? "-g1" : "-fno-asynchronous-unwind-tables");
        if (variant.probe() == Variant.Probe.SANITIZE) flags.add(SANITIZE);
        return flags;
    }

    /** Those that decide what the code does, without any that only add to the object. */
    static List<String> meaning(Unit.Effort effort, Variant variant) {
        List<String> flags = new ArrayList<>(List.of(effort.flag()));
        flags.addAll(SEMANTICS);
        flags.addAll(SMALL_OUTPUT);
        flags.addAll(variant.product().isLibrary() ? MOVABLE : FIXED);
        if (List.of("amd64", "x86_64").contains(System.getProperty("os.arch"))) flags.addAll(X86_64);
        flags.addAll(definitions(variant));
        return flags;
    }

    static List<String> link(Variant variant) {
        List<String> flags = new ArrayList<>(List.of("-no-pie", "-Wl,--as-needed,--build-id=none", "-lm", "-lrt"));
        if (variant.probe() == Variant.Probe.SANITIZE) flags.add(SANITIZE);
        if (!variant.debugInfo()) flags.add("-s");
        return flags;
    }

    /** For the kernel's variant.h. */
    private static List<String> definitions(Variant variant) {
        List<String> names = new ArrayList<>();
        if (variant.collector() == Variant.Collector.COUNTING) names.add("NTS_COUNTING");
        if (variant.collector() == Variant.Collector.NONE) names.add("NTS_NOGC");
        if (variant.stress()) names.add("NTS_STRESS");
        if (variant.probe() != Variant.Probe.NONE) names.add("NTS_" + variant.probe());
        if (variant.product().isLibrary()) {
            names.add("NTS_LIBRARY");
            names.add("NTS_OBJECT_SECTION=\"" + variant.objectSection() + "\"");
            names.add("NTS_STATE_SECTION=\"" + variant.stateSection() + "\"");
        }
        return names.stream().map(name -> "-D" + name).toList();
    }
}
