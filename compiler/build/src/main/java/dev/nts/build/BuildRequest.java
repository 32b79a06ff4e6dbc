package dev.nts.build;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Variant;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.memory.MemoryProvider;
import dev.nts.optimiser.link.Goal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What flags, nts.config.ts or a test ask of a build; null leaves a choice to its default. {@link #resolve} is the
 * one place where defaults are filled in and combinations are refused.
 */
public final class BuildRequest {
    private @Nullable Host host;
    private @Nullable Choice<ProductKind> product;
    private @Nullable Choice<Target> target;
    private @Nullable Choice<BackendChoice> backend;
    private @Nullable Choice<MemoryProvider> memory;
    private @Nullable Choice<DebugProfile> debug;
    private @Nullable String libraryVersion;
    private List<Path> classPath = List.of();
    private @Nullable Goal goal;
    private boolean checkTypes = true;
    private BuildOptions.SelfChecks selfChecks = BuildOptions.SelfChecks.NONE;

    public BuildRequest product(@Nullable ProductKind kind) {
        product = flag(kind);
        return this;
    }

    public BuildRequest target(@Nullable Target machine) {
        target = flag(machine);
        return this;
    }

    public BuildRequest backend(@Nullable BackendChoice choice) {
        backend = choice == BackendChoice.DEFAULT ? null : flag(choice);
        return this;
    }

    public BuildRequest memory(@Nullable MemoryProvider provider) {
        memory = flag(provider);
        return this;
    }

    public BuildRequest debug(@Nullable DebugProfile profile) {
        debug = flag(profile);
        return this;
    }

    public BuildRequest classPath(List<Path> jars) {
        classPath = List.copyOf(jars);
        return this;
    }

    public BuildRequest optimiseFor(@Nullable Goal wanted) {
        goal = wanted;
        return this;
    }

    public BuildRequest checkTypes(boolean wanted) {
        checkTypes = wanted;
        return this;
    }

    public BuildRequest selfChecks(BuildOptions.SelfChecks wanted) {
        selfChecks = wanted;
        return this;
    }

    private static <T> @Nullable Choice<T> flag(@Nullable T value) {
        return value == null ? null : new Choice<>(value, null);
    }

    /** @throws DiagnosticException if the choices do not go together, naming those that would */
    public BuildOptions resolve() {
        ProductKind kind = valueOf(product, ProductKind.EXECUTABLE);
        Target machine = valueOf(target, Target.HOST);
        Host inside = host != null ? host : hostOf(kind);
        BackendChoice chosen = backendFor(inside);
        if (chosen == BackendChoice.JVM) checkForJvm();
        else checkForNative(kind, machine);
        // A library is called on stacks that are not its own.
        boolean counts = kind.isLibrary() || !machine.canScanStack();
        return new BuildOptions(
                inside,
                kind,
                machine,
                chosen,
                valueOf(memory, counts ? MemoryProvider.RC_CYCLE : MemoryProvider.TRACING),
                valueOf(debug, DebugProfile.NONE),
                Optional.ofNullable(libraryVersion),
                classPath,
                goal == null ? Goal.SPEED : goal,
                checkTypes,
                selfChecks);
    }

    /** Likewise, for a program that is to be started here and now. */
    public BuildOptions resolveToRun() {
        BuildOptions options = resolve();
        if (options.product().isLibrary())
            throw refusal("a library cannot be run", "use `nts build`, or --product executable");
        if (!Triples.runsHere(options.target()))
            throw refusal(
                    "this machine cannot run a program for " + options.target().triple(),
                    "use `nts build`, or one of the targets " + targetsThat(Triples::runsHere));
        return options;
    }

    private Host hostOf(ProductKind kind) {
        if (kind.isLibrary()) return Host.C_PROGRAM;
        return asksForJvm() ? Host.JVM_PROCESS : Host.PROCESS;
    }

    private BackendChoice backendFor(Host inside) {
        List<BackendChoice> valid = inside.backends();
        if (backend == null) return valid.size() == 1 ? valid.getFirst() : BackendChoice.DEFAULT;
        if (valid.contains(backend.value())) return backend.value();
        throw refusal(
                "the back end " + Words.of(backend.value()) + " cannot build " + inside.guest(),
                "use the back end " + Words.anyOf(valid)
                        + (inside == Host.C_PROGRAM ? "; `library.jvm` in nts.config.ts makes a Java library" : ""),
                backend,
                product);
    }

    private void checkForJvm() {
        String remedy = host == null ? "leave it out, or use the back end llvm or c" : "leave it out";
        if (target != null && target.value() != Target.HOST)
            throw refusal("--target chooses a machine for native code, and the JVM's code runs on all", remedy);
        if (memory != null) throw refusal("--memory chooses a native collector, and the JVM uses its own", remedy);
        if (debug != null)
            throw refusal("--debug is for native code, and the JVM's always has its line numbers", remedy);
        if (selfChecks.stressCollector() || selfChecks.probe() != Variant.Probe.NONE)
            throw refusal("--stress-collector and --probe test a native collector, and the JVM uses its own", remedy);
    }

    private void checkForNative(ProductKind kind, Target machine) {
        if (!classPath.isEmpty()) throw refusal("only a program for the JVM has a class path", "add --backend jvm");
        if (!builds(machine, kind)) {
            List<ProductKind> kinds = Stream.of(ProductKind.values())
                    .filter(each -> builds(machine, each))
                    .toList();
            throw refusal(
                    "a " + Words.of(kind) + " cannot be built for " + machine.triple(),
                    "for that target, the product can be " + Words.anyOf(kinds)
                            + "; for that product, the target can be " + targetsThat(each -> builds(each, kind)),
                    target,
                    product);
        }
        if (memory != null && memory.value() == MemoryProvider.TRACING && !machine.canScanStack())
            throw refusal(
                    "the tracing collector searches the stack, which cannot be done on " + machine.triple(),
                    "for that target, the memory can be rc-cycle (the default) or nogc",
                    memory,
                    target);
        if (selfChecks.probe() != Variant.Probe.NONE && machine != Target.HOST)
            throw refusal("--probe works only for the target host", "leave out --probe or the target", target);
    }

    private static boolean builds(Target machine, ProductKind kind) {
        return switch (kind) {
            case EXECUTABLE -> true;
            case SHARED_LIBRARY -> machine.hasSharedLibraries();
            case STATIC_LIBRARY -> machine.system() != Target.System.WASI;
        };
    }

    private static String targetsThat(Predicate<Target> fits) {
        return Words.anyOf(Stream.of(Target.values()).filter(fits).toList());
    }

    private static <T> T valueOf(@Nullable Choice<T> choice, T otherwise) {
        return choice == null ? otherwise : choice.value();
    }

    /** It stands at the first of the blamed choices that has a line. */
    private static DiagnosticException refusal(String cause, String help, @Nullable Choice<?>... blamed) {
        for (Choice<?> choice : blamed) {
            if (choice != null && choice.place() != null)
                return new DiagnosticException(Diagnostic.error(choice.place(), cause, help));
        }
        return new DiagnosticException(Diagnostic.error(cause, help));
    }

    /** Starts a request for a product of nts.config.ts, whose choices have lines to be blamed at. */
    static BuildRequest forNative(Choice<ProductKind> product, @Nullable Choice<Target> target) {
        var request = new BuildRequest();
        request.product = product;
        request.target = target;
        return request;
    }

    static BuildRequest forJvm(Host host) {
        var request = new BuildRequest();
        request.host = host;
        return request.backend(BackendChoice.JVM);
    }

    BuildRequest configured(
            @Nullable Choice<BackendChoice> backend,
            @Nullable Choice<MemoryProvider> memory,
            @Nullable Choice<DebugProfile> debug) {
        this.backend = backend;
        this.memory = memory;
        this.debug = debug;
        return this;
    }

    BuildRequest libraryVersion(@Nullable String version) {
        libraryVersion = version;
        return this;
    }

    /** A new request. Turning a native program into a jar drops what was configured for native code. */
    BuildRequest overriddenBy(BuildRequest flags) {
        BuildRequest under = flags.asksForJvm() ? withoutNativeChoices() : this;
        var both = new BuildRequest();
        both.host = either(flags.host, host);
        both.product = either(flags.product, product);
        both.target = either(flags.target, under.target);
        both.backend = either(flags.backend, backend);
        both.memory = either(flags.memory, under.memory);
        both.debug = either(flags.debug, under.debug);
        both.libraryVersion = either(flags.libraryVersion, libraryVersion);
        both.classPath = flags.hasClassPath() ? flags.classPath : classPath;
        both.goal = either(flags.goal, goal);
        both.checkTypes = flags.checkTypes && checkTypes;
        both.selfChecks = flags.selfChecks.equals(BuildOptions.SelfChecks.NONE) ? selfChecks : flags.selfChecks;
        return both;
    }

    private static <T> @Nullable T either(@Nullable T preferred, @Nullable T other) {
        return preferred != null ? preferred : other;
    }

    BuildRequest copy() {
        return overriddenBy(new BuildRequest());
    }

    BuildRequest withoutNativeChoices() {
        BuildRequest rest = copy().target(null).memory(null).debug(null).selfChecks(selfChecks.withoutCollector());
        return asksForJvm() ? rest : rest.backend(null);
    }

    private boolean asksForJvm() {
        return backend != null && backend.value() == BackendChoice.JVM;
    }

    boolean hasClassPath() {
        return !classPath.isEmpty();
    }

    @Nullable
    ProductKind chosenProduct() {
        return product == null ? null : product.value();
    }
}
