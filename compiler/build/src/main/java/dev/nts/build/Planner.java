package dev.nts.build;

import dev.nts.backend.shared.ProductKind;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns the chosen products and the command line's flags into jobs, and finds the mistakes of all of them before
 * the first is started. A flag overrides its option in each product that has that option.
 */
public final class Planner {
    private final List<Product> products;
    private final BuildRequest flags;

    Planner(List<Product> products, BuildRequest flags) {
        this.products = products;
        this.flags = flags;
        refuseStrayFlags();
    }

    /** @param output null to write each where the configuration says */
    public List<Job> toBuild(Packaging packaging, @Nullable Path output) {
        if (!packaging.equals(Packaging.DEFAULTS) && !any(product -> product.type == ProductType.ANDROID_APP))
            throw refusal("--release, --aab and the key's options are for an Android app", "leave them out");
        packaging.check();
        List<Job> jobs = jobs(packaging, output);
        if (output != null && jobs.size() > 1) {
            throw refusal(
                    "-o names one file, and there are " + jobs.size() + " to build: " + describe(jobs),
                    "name one product, and if it has several builds, choose with --target or --product");
        }
        Mistakes.forEach(jobs, Job::checkOutputs);
        refuseSharedOutputs(jobs);
        return jobs;
    }

    public List<Job> toCheck() {
        return jobs(Packaging.DEFAULTS, null);
    }

    /** The first build of the only product. */
    public Job toExplain() {
        if (products.size() > 1) throw refusal("there are several products", "name one of " + Product.labels(products));
        return toCheck().getFirst();
    }

    /** The only program among the products, built for this machine whatever its targets are. */
    public Job toRun() {
        List<Product> programs = products.stream()
                .filter(product -> product.type.host.ownsProcess())
                .toList();
        if (programs.isEmpty()) {
            throw refusal(
                    Product.labels(products) + " cannot be run: only app.native and app.jvm can", "use `nts build`");
        }
        if (programs.size() > 1) throw refusal("there are several programs", "name one of " + Product.labels(programs));
        Product program = programs.getFirst();
        BuildOptions options =
                program.requests().getFirst().target(null).overriddenBy(flags).resolveToRun();
        return new Job(program, options, Packaging.DEFAULTS, program.output(options, Packaging.DEFAULTS));
    }

    private void refuseStrayFlags() {
        if (flags.hasClassPath())
            throw refusal("--class-path goes with a file, and not with a product", "set `classPath` in nts.config.ts");
        ProductKind kind = flags.chosenProduct();
        if (kind != null && !any(product -> product.canBe(kind))) {
            throw refusal(
                    "--product " + Words.of(kind) + " does not fit " + Product.labels(products),
                    "executable is for app.native, and shared-library and static-library are for library.native");
        }
    }

    private List<Job> jobs(Packaging packaging, @Nullable Path output) {
        List<Job> jobs = new ArrayList<>();
        Mistakes.forEach(products, product -> {
            product.checkSettings();
            BuildRequest own = flagsFor(product);
            // A flag can make several of a product's builds the same one.
            List<BuildOptions> builds = product.requests().stream()
                    .map(request -> request.overriddenBy(own).resolve())
                    .distinct()
                    .toList();
            for (BuildOptions options : builds) {
                Path file = output != null ? output : product.output(options, packaging);
                jobs.add(new Job(product, options, packaging, file));
            }
        });
        return jobs;
    }

    /** Where no product is native, the flags for native code stay in, and so are refused. */
    private BuildRequest flagsFor(Product product) {
        boolean isForOthers = !product.type.isNative() && any(other -> other.type.isNative());
        BuildRequest own = isForOthers ? flags.withoutNativeChoices() : flags.copy();
        ProductKind kind = flags.chosenProduct();
        return kind == null || product.canBe(kind) ? own : own.product(null);
    }

    /** The shared and the static build of one library have their header in common. */
    private static void refuseSharedOutputs(List<Job> jobs) {
        Map<Path, Job> writers = new HashMap<>();
        Set<Path> mainFiles = new HashSet<>();
        Mistakes.forEach(jobs, job -> {
            for (Path file : job.outputs()) {
                Job other = writers.putIfAbsent(identityOf(file), job);
                boolean isMainTwice = file.equals(job.output()) && !mainFiles.add(identityOf(file));
                if (other != null && (isMainTwice || !other.product.equals(job.product))) throw clash(other, job, file);
            }
        });
    }

    private static DiagnosticException clash(Job first, Job second, Path file) {
        boolean isOneProduct = first.product.equals(second.product);
        Diagnostic clash = Diagnostic.error(
                second.product.outputSetting().place(),
                first.description() + " and " + second.description() + " would both write '" + file + "'",
                isOneProduct
                        ? "`output` names one file; use `outDir` for a product with several builds"
                        : "give one of them another `output` or `outDir`");
        return new DiagnosticException(
                isOneProduct
                        ? clash
                        : clash.withNote("the other is at "
                                + first.product.outputSetting().place()));
    }

    /** The real path that a file has, or will have. */
    private static Path identityOf(Path file) {
        Path absolute = file.toAbsolutePath();
        Path existing = absolute;
        while (!Files.exists(existing)) existing = Objects.requireNonNull(existing.getParent());
        return Project.realPath(existing).resolve(existing.relativize(absolute)).normalize();
    }

    private boolean any(Predicate<Product> test) {
        return products.stream().anyMatch(test);
    }

    private static String describe(List<Job> jobs) {
        return String.join(", ", jobs.stream().map(Job::description).toList());
    }

    private static DiagnosticException refusal(String cause, String help) {
        return new DiagnosticException(Diagnostic.error(cause, help));
    }
}
