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

    /** For rounding and counting bits in one instruction. Every processor since 2011 has them. */
    private static final List<String> X86_64 = List.of("-msse4.1", "-mpopcnt", "-fcf-protection=none");

    /** The same, as zig takes it. */
    private static final String X86_64_FOR_ZIG = "-mcpu=baseline+sse4_1+popcnt";

    /** STACK_SIZE and STACK_MARGIN of the kernel's executable/program.h. */
    private static final int STACK_BYTES = 24 << 20;

    private CFlags() {}

    static List<String> compile(Unit.Effort effort, Variant variant) {
        List<String> flags = meaning(effort, variant);
        // Windows cannot walk a stack without the tables, even to report a crash.
        if (variant.debugInfo()) flags.add("-g1");
        else if (variant.target().system() != Target.System.WINDOWS) flags.add("-fno-asynchronous-unwind-tables");
        if (variant.probe() == Variant.Probe.SANITIZE) flags.add(SANITIZE);
        return flags;
    }

    /** Those that decide what the code does, without any that only add to the object. */
    static List<String> meaning(Unit.Effort effort, Variant variant) {
        Target target = variant.target();
        // Unoptimised WebAssembly has a local for each value, and so would soon use up the engine's stack.
        boolean isTooLittle = effort == Unit.Effort.NONE && target.system() == Target.System.WASI;
        List<String> flags = new ArrayList<>(List.of((isTooLittle ? Unit.Effort.SOME : effort).flag()));
        flags.addAll(SEMANTICS);
        flags.addAll(SMALL_OUTPUT);
        if (variant.product().isLibrary()) flags.addAll(MOVABLE);
        else flags.addAll(target == Target.HOST ? FIXED : List.of("-fvisibility=hidden"));
        if (target != Target.HOST) flags.addAll(forZig(target));
        else if (target.isX86()) flags.addAll(X86_64);
        flags.addAll(definitions(variant));
        return flags;
    }

    /** Unasked, zig adds debug information, checks for undefined behaviour, and frame pointers, which Apple requires. */
    private static List<String> forZig(Target target) {
        List<String> flags = new ArrayList<>(List.of("-g0", "-fno-sanitize=undefined"));
        if (target.system() != Target.System.MACOS) flags.add("-fomit-frame-pointer");
        if (target.isX86()) flags.add(X86_64_FOR_ZIG);
        return flags;
    }

    static List<String> linkExecutable(Variant variant) {
        List<String> flags = new ArrayList<>(linkFor(variant.target()));
        if (variant.probe() == Variant.Probe.SANITIZE) flags.add(SANITIZE);
        if (variant.debugInfo()) return flags;
        flags.add("-s");
        if (variant.target().system() == Target.System.MACOS) flags.add("-Wl,-x");
        return flags;
    }

    /** To zig, -O2 chooses the build of the C library, and has the linker drop what is unused. */
    private static List<String> linkFor(Target target) {
        if (target == Target.HOST)
            return List.of("-no-pie", "-Wl,--as-needed,--build-id=none", "-lm", "-lrt", "-lpthread");
        return switch (target.system()) {
            case LINUX -> List.of("-O2");
            case MACOS -> List.of("-O2", "-Wl,-dead_strip");
            case WINDOWS -> List.of("-O2", "-municode", "-Wl,--stack," + STACK_BYTES);
            case WASI -> List.of("-O2", "-Wl,-z,stack-size=" + STACK_BYTES);
        };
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
