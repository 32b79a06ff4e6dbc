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

    /** Writes the product in place, so a caller that must not lose the old one gives a temporary path. */
    public void build(List<Unit> units, List<Path> objects, Companions companions, Path product, Progress progress)
            throws IOException {
        List<Unit> all = new ArrayList<>(units);
        all.addAll(new KernelSources(kernel, variant).units());
        List<String> arguments = new ArrayList<>(compileAll(all, CFlags.SEPARABLE, progress));
        arguments.addAll(compileAll(companions.units(), companions.compileFlags(), (_, _) -> {}));
        objects.forEach(object -> arguments.add(object.toAbsolutePath().toString()));
        arguments.addAll(objects.isEmpty() ? CFlags.DROP_UNUSED : toolchain.quickLinker());
        arguments.addAll(companions.linkFlags());
        link(arguments, CFlags.link(variant), product);
    }

    /** Makes one object of the units, without the kernel, for {@link #build} to link whole. */
    public void buildObject(List<Unit> units, Path object, Progress progress) throws IOException {
        link(compileAll(units, List.of(), progress), CFlags.PARTIAL_LINK, object);
    }

    /** The text of all the kernel's headers. */
    public String kernelHeaders() throws IOException {
        return new KernelSources(kernel, variant).headers();
    }

    /** The LLVM IR that clang makes of a unit of C, with no line tables. */
    public String translate(Unit unit) throws IOException {
        List<String> flags = new ArrayList<>(CFlags.meaning(unit.effort(), variant));
        flags.addAll(List.of("-S", "-emit-llvm", "-fdiscard-value-names"));
        return new String(ObjectSeal.contents(cached(unit, flags, commonKey())), StandardCharsets.UTF_8);
    }

    private void link(List<String> inputs, List<String> flags, Path output) throws IOException {
        List<String> arguments = new ArrayList<>(inputs);
        arguments.addAll(flags);
        arguments.addAll(List.of("-o", output.toAbsolutePath().toString()));
        check(toolchain.run(kernel, arguments, ""), "the objects");
    }

    private String commonKey() throws IOException {
        return digest(toolchain.fingerprint(), kernelHeaders());
    }

    private List<String> compileAll(List<Unit> units, List<String> moreFlags, Progress progress) throws IOException {
        String commonKey = commonKey();
        AtomicInteger done = new AtomicInteger();
        try (ExecutorService pool =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
            List<CompletableFuture<Path>> objects = new ArrayList<>();
            // The largest start first, so that no core is left waiting for one at the end.
            for (Unit unit : units.stream()
                    .sorted(Comparator.comparingInt(each -> -each.source().length()))
                    .toList()) {
                objects.add(CompletableFuture.supplyAsync(() -> objectOf(unit, moreFlags, commonKey), pool)
                        .whenComplete((_, _) -> progress.update(done.incrementAndGet(), units.size())));
            }
            return objects.stream().map(object -> object.join().toString()).toList();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof UncheckedIOException unchecked) throw unchecked.getCause();
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    private Path objectOf(Unit unit, List<String> moreFlags, String commonKey) {
        List<String> flags = new ArrayList<>(CFlags.compile(unit.effort(), variant));
        flags.addAll(moreFlags);
        try {
            return cached(unit, flags, commonKey);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Path cached(Unit unit, List<String> flags, String commonKey) throws IOException {
        Path object = cache.resolve(digest(commonKey + flags, unit.source()) + ".o");
        if (!ObjectSeal.reuse(object)) compile(unit, flags, object);
        return object;
    }

    /** The source goes in by a pipe, so that no temporary name ends up in the object. */
    private void compile(Unit unit, List<String> flags, Path object) throws IOException {
        Files.createDirectories(cache);
        Path partial = Files.createTempFile(cache, "object", ".partial");
        partial.toFile().deleteOnExit();
        try {
            List<String> arguments = new ArrayList<>(flags);
            arguments.addAll(List.of("-c", "-x", unit.language().flag(), "-", "-o", partial.toString()));
            check(toolchain.run(kernel, arguments, unit.source()), unit.name());
            ObjectSeal.add(partial);
            Files.move(partial, object, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private void check(Toolchain.Outcome outcome, String subject) throws IOException {
        if (outcome.succeeded()) return;
        Optional<String> problem = toolchain.problem();
        if (problem.isPresent()) {
            String cause = "the C compiler " + toolchain.compiler() + " does not work: " + problem.get();
            throw new DiagnosticException(Diagnostic.error(cause, Toolchain.INSTALL_HELP));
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
