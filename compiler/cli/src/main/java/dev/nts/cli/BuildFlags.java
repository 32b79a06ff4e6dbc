package dev.nts.cli;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Variant;
import dev.nts.build.BuildOptions;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that `run` and `build` share. */
final class BuildFlags {
    @Option(names = "-O0", description = "Turn every optimisation off.")
    boolean unoptimised;

    @Option(names = "--no-check", description = "Build despite type errors.")
    boolean noCheck;

    @Option(
            names = "--memory",
            paramLabel = "KIND",
            description = "tracing (the default) collects garbage; nogc never frees, and is for diagnosis.")
    BuildOptions.Memory memory = BuildOptions.Memory.TRACING;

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

    @Option(names = "--debug-info", hidden = true, description = "Keep symbols and line tables.")
    boolean debugInfo;

    @Option(names = "--target", paramLabel = "TRIPLE", description = "The machine to build for.")
    String triple = Target.HOST.triple();

    @Option(names = "--product", paramLabel = "KIND", description = "executable, shared-library or static-library.")
    ProductKind product = ProductKind.EXECUTABLE;

    @Option(names = "--probe", hidden = true, description = "sanitize, or pauses.")
    Variant.Probe probe = Variant.Probe.NONE;

    @Mixin
    CommonFlags common = new CommonFlags();

    BuildOptions options() {
        return new BuildOptions(
                !noCheck,
                !unoptimised,
                memory,
                validate,
                stressGuards,
                stressCollector,
                common.verify,
                debugInfo,
                target.backend,
                target.classPath,
                Stream.of(Target.values())
                        .filter(each -> each.triple().equals(triple))
                        .findFirst()
                        .orElseThrow(),
                product,
                probe);
    }
}
