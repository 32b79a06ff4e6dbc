package dev.nts.backend.shared;

import java.util.ArrayList;
import java.util.List;

/** What the C compiler is told. Clang and gcc both take all of it. */
final class CFlags {
    private static final List<String> SEMANTICS = List.of(
            "-std=gnu11",
            "-fwrapv",
            "-fstrict-aliasing",
            "-ffp-contract=off",
            "-fno-math-errno",
            "-fno-trapping-math",
            // Endless recursion must end in a RangeError, and an endless loop must not end.
            "-fno-optimize-sibling-calls",
            "-fno-finite-loops");

    private static final List<String> SMALL_OUTPUT = List.of(
            "-w",
            // At a fixed address, static data needs no relocation when the program starts.
            "-fno-pie",
            "-fno-stack-protector",
            "-fno-ident");

    /** These let the linker drop what is unused, but it takes time for each section. */
    static final List<String> SEPARABLE = List.of("-ffunction-sections", "-fdata-sections");

    static final List<String> DROP_UNUSED = List.of("-Wl,--gc-sections");

    /** For rounding and counting bits in one instruction. Every processor since 2011 has them. */
    private static final List<String> X86_64 = List.of("-msse4.1", "-mpopcnt", "-fcf-protection=none");

    static final List<String> PARTIAL_LINK = List.of("-r", "-nostdlib", "-no-pie", "-Wl,--build-id=none");

    private CFlags() {}

    static List<String> compile(Unit.Effort effort, NativeBuilder.Options options) {
        List<String> flags = new ArrayList<>(List.of(effort.flag()));
        flags.addAll(SEMANTICS);
        flags.addAll(SMALL_OUTPUT);
        if (List.of("amd64", "x86_64").contains(System.getProperty("os.arch"))) flags.addAll(X86_64);
        flags.add(options.debugInfo() ? "-g1" : "-fno-asynchronous-unwind-tables");
        return flags;
    }

    static List<String> link(NativeBuilder.Options options) {
        List<String> flags = new ArrayList<>(List.of("-no-pie", "-Wl,--as-needed,--build-id=none", "-lm", "-lrt"));
        if (!options.debugInfo()) flags.add("-s");
        return flags;
    }

    /** Goes before each of the kernel's own sources. */
    static String kernelPrelude(NativeBuilder.Collector collector) {
        return "#define _GNU_SOURCE\n"
                + switch (collector) {
                    case TRACING -> "";
                    case STRESS -> "#define NTS_STRESS 1\n";
                    case NONE -> "#define NTS_NOGC 1\n";
                };
    }
}
