package dev.nts.backend.shared;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/**
 * Compiles units and the kernel in parallel, and links them. An object is cached under a hash of all
 * that it was made from, and appears there by a rename, so builds may share the cache or be killed.
 */
public final class NativeBuilder {
    /** Hears, on any thread, how many of the units have their objects. */
    public interface Progress {
        void update(int done, int total);
    }

    /** A working C compiler refused what we gave it, which is a fault of ours. */
    public static final class Rejected extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Rejected(String message) {
            super(message);
        }
    }

    private static final int REPORTED_LINES = 6;

    private final Toolchain toolchain;
    private final Path kernel;
    private final Path cache;
    private final Variant variant;

    /**
     * @param kernel the folder {@code runtime/kernel/c}
     * @param cache a folder for objects, which is made if it is missing
     */
    public NativeBuilder(Toolchain toolchain, Path kernel, Path cache, Variant variant) {
        this.toolchain = toolchain;
        this.kernel = kernel.toAbsolutePath();
        this.cache = cache.toAbsolutePath();
        this.variant = variant;
    }

    public Variant variant() {
        return variant;
    }

    public Toolchain toolchain() {
        return toolchain;
    }

    /**
     * Writes an executable in place, so a caller that must not lose the old one gives a temporary path.
     *
     * @param bundles made by {@link #buildBundle}
     */
    public void build(List<Unit> units, List<Path> bundles, Companions companions, Path product, Progress progress)
            throws IOException {
        linkExecutable(compile(units, companions, progress), bundles, companions, product);
    }

    /** The objects, in the cache, of the units, the kernel and the companions, and then the companions' archives. */
    public List<Path> compile(List<Unit> units, Companions companions, Progress progress) throws IOException {
        List<Unit> all = new ArrayList<>(units);
        all.addAll(new KernelSources(kernel, variant).units());
        List<Compilation> compilations = new ArrayList<>(Compilation.ofOurs(all, CFlags.SEPARABLE));
        compilations.addAll(companions.units());
        List<Path> inputs = new ArrayList<>(compileAll(compilations, progress));
        inputs.addAll(companions.archives());
        return inputs;
    }

    public void linkExecutable(List<Path> objects, List<Path> bundles, Companions companions, Path product)
            throws IOException {
        List<String> flags = new ArrayList<>(companions.linkFlags());
        flags.addAll(CFlags.linkExecutable(variant));
        check(toolchain.linkExecutable(objects, bundles, flags, product), "the objects");
        if (variant.target() == Target.WASM32_WASI)
            Files.write(product, EngineFrames.mirror(Files.readAllBytes(product)));
    }

    /** Runs the C compiler as a linker, with these flags alone. To zig, a file's extension tells its kind. */
    public void link(List<Path> inputs, List<String> flags, Path output) throws IOException {
        List<String> arguments = new ArrayList<>();
        inputs.forEach(input -> arguments.add(input.toAbsolutePath().toString()));
        arguments.addAll(flags);
        arguments.addAll(List.of("-o", output.toAbsolutePath().toString()));
        check(toolchain.run(kernel, arguments, ""), "the objects");
    }

    /** Makes one file of the units, without the kernel. See {@link Toolchain#bundle}. */
    public void buildBundle(List<Unit> units, Path bundle, Progress progress) throws IOException {
        check(
                toolchain.bundle(compileAll(Compilation.ofOurs(units, CFlags.SEPARABLE), progress), bundle),
                "the objects");
    }

    /** The text of all the kernel's headers. */
    public String kernelHeaders() throws IOException {
        return new KernelSources(kernel, variant).headers();
    }

    /** The LLVM IR that clang makes of a unit of C, with no line tables. */
    public String translate(Unit unit) throws IOException {
        List<String> flags = new ArrayList<>(CFlags.meaning(unit.effort(), variant));
        flags.addAll(List.of("-S", "-emit-llvm", "-fdiscard-value-names"));
        return new String(
                ObjectSeal.contents(cached(new Compilation(unit, flags, true), commonKey())), StandardCharsets.UTF_8);
    }

    private String commonKey() throws IOException {
        return digest(toolchain.fingerprint(), kernelHeaders());
    }

    private List<Path> compileAll(List<Compilation> units, Progress progress) throws IOException {
        String commonKey = commonKey();
        AtomicInteger done = new AtomicInteger();
        try (ExecutorService pool =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
            List<CompletableFuture<Path>> objects = new ArrayList<>();
            // The largest start first, so that no core is left waiting for one at the end.
            for (Compilation unit : units.stream()
                    .sorted(Comparator.comparingInt(
                            each -> -each.unit().source().length()))
                    .toList()) {
                objects.add(CompletableFuture.supplyAsync(() -> objectOf(unit, commonKey), pool)
                        .whenComplete((_, _) -> progress.update(done.incrementAndGet(), units.size())));
            }
            return objects.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof UncheckedIOException unchecked) throw unchecked.getCause();
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    private Path objectOf(Compilation wanted, String commonKey) {
        List<String> flags = new ArrayList<>(CFlags.compile(wanted.unit().effort(), variant));
        flags.addAll(wanted.flags());
        flags.add("-c");
        try {
            return cached(new Compilation(wanted.unit(), flags, wanted.seesKernel()), commonKey);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** @param whole with all its flags */
    private Path cached(Compilation whole, String commonKey) throws IOException {
        Path object =
                cache.resolve(digest(commonKey + whole.flags(), whole.unit().source()) + ".o");
        // The cache's folder holds no header.
        if (!ObjectSeal.reuse(object))
            compile(whole.unit(), whole.seesKernel() ? kernel : cache, whole.flags(), object);
        return object;
    }

    private void compile(Unit unit, Path headers, List<String> flags, Path object) throws IOException {
        Files.createDirectories(cache);
        Path partial = Files.createTempFile(cache, "object", ".partial");
        partial.toFile().deleteOnExit();
        try {
            check(toolchain.compile(unit, headers, flags, partial), unit.name());
            ObjectSeal.add(partial);
            Files.move(partial, object, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Tells a fault of ours from a compiler that does not work at all. */
    public void check(Toolchain.Outcome outcome, String subject) throws IOException {
        if (outcome.succeeded()) return;
        Optional<String> problem = toolchain.problem();
        if (problem.isPresent()) {
            String cause = "the C compiler " + toolchain.compiler() + " does not work: " + problem.get();
            throw new DiagnosticException(Diagnostic.error(cause, toolchain.installHelp()));
        }
        String firstLines = outcome.output().lines().limit(REPORTED_LINES).collect(Collectors.joining("\n"));
        throw new Rejected("the C compiler rejected " + subject + "\n" + firstLines);
    }

    private static String digest(String first, String second) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(first.getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest.digest(second.getBytes(StandardCharsets.UTF_8)), 0, 16);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every JDK has SHA-256", impossible);
        }
    }
}
