package dev.nts.cli;

import dev.nts.backend.shared.Variant;
import dev.nts.build.BuildOptions;
import dev.nts.build.BuildRequest;
import dev.nts.build.DebugProfile;
import dev.nts.memory.MemoryProvider;
import dev.nts.optimiser.link.Goal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that `run` and `build` share. */
final class BuildFlags {
    @Option(names = "-O0", description = "Turn every optimisation off.")
    boolean unoptimised;

    @Option(names = "-Os", description = "Make a smaller and slower program.")
    boolean small;

    @Option(names = "--no-check", description = "Build despite type errors.")
    boolean noCheck;

    @Option(
            names = "--memory",
            paramLabel = "KIND",
            description = "tracing collects garbage, and is the default for executables. rc-cycle counts references,"
                    + " and is the default for libraries and wasm32-wasi. nogc never frees, and is for diagnosis.")
    @Nullable
    MemoryProvider memory;

    @Option(
            names = "--debug",
            paramLabel = "PROFILE",
            description = "none (the default), or line-tables to keep symbols and source lines in native code.")
    @Nullable
    DebugProfile debug;

    @Mixin
    TargetFlags target = new TargetFlags();

    @Option(names = "--validate", description = "Test at run time every fact that the compiler proved.")
    boolean validate;

    @Option(names = "--stress-guards", description = "Fail guards on purpose, to run the generic code.")
    boolean stressGuards;

    @Option(
            names = "--stress-collector",
            description = "Collect garbage at every allocation at first, then ever less often.")
    boolean stressCollector;

    @Option(names = "--probe", hidden = true, description = "sanitize, or pauses.")
    Variant.Probe probe = Variant.Probe.NONE;

    @Mixin
    CommonFlags common = new CommonFlags();

    BuildRequest request() {
        return target.request()
                .memory(memory)
                .debug(debug)
                .optimiseFor(unoptimised ? Goal.NOTHING : small ? Goal.SIZE : null)
                .checkTypes(!noCheck)
                .selfChecks(new BuildOptions.SelfChecks(validate, stressGuards, stressCollector, common.verify, probe));
    }
}
