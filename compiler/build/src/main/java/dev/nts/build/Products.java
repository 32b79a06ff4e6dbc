package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.ConfigReader;
import dev.nts.frontend.ConfigValue;
import dev.nts.frontend.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The products of an nts.config.ts and of its workspace's packages, and the names that choose among them. */
public final class Products {
    public static final String CONFIG_NAME = ConfigReader.FILE_NAME;

    private static final Path HERE = Path.of("").toAbsolutePath();

    private final Compiler compiler;
    private final ConfigValue config;
    private final List<Product> own;
    private final List<Workspace.Member> members;

    public Products(Compiler compiler, Path file) {
        this.compiler = compiler;
        config = read(file);
        own = productsOf(config, file, "");
        ConfigValue workspace = config.get(Workspace.KEY);
        members = workspace.isPresent()
                ? compiler.stages().run("finding the packages", () -> new Workspace(file, workspace).members())
                : List.of();
    }

    /** The configuration in the working directory or above it, named as from there. */
    public static Optional<Path> findConfig() {
        return Stream.iterate(HERE, Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve(CONFIG_NAME))
                .filter(Files::isRegularFile)
                .map(HERE::relativize)
                .findFirst();
    }

    /** @param name a product, a package, or PACKAGE:PRODUCT; null for all the products */
    public Planner choose(@Nullable String name, BuildRequest flags) {
        List<Product> chosen = name == null ? all() : named(name);
        if (chosen.isEmpty()) {
            String help = "add one, such as `products: { app: app.native({ entry: \"main.ts\" }) }`";
            throw name == null
                    ? config.get("products").error("there are no products", help)
                    : refusal("the package " + name + " has no products", help);
        }
        return new Planner(chosen, flags);
    }

    private List<Product> all() {
        List<Product> all = new ArrayList<>(own);
        Mistakes.forEach(members, member -> all.addAll(productsOf(member)));
        return all;
    }

    /** The other packages' configurations are read only if the name could be in any of them. */
    private List<Product> named(String name) {
        List<Product> found = withName(own, name);
        if (!found.isEmpty()) return found;
        Workspace.Member whole = memberNamed(name);
        if (whole != null) return productsOf(whole);
        int colon = name.lastIndexOf(':');
        Workspace.Member owner = colon < 0 ? null : memberNamed(name.substring(0, colon));
        List<Product> candidates = owner == null ? all() : productsOf(owner);
        found = withName(candidates, owner == null ? name : name.substring(colon + 1));
        if (found.size() > 1)
            throw refusal("several packages have a product '" + name + "'", "name one of " + Product.labels(found));
        if (!found.isEmpty()) return found;
        throw refusal(
                "'" + name + "' is neither a file" + (members.isEmpty() ? "" : ", a package") + " nor a product",
                candidates.isEmpty() ? "there are no products" : "the products are " + Product.labels(candidates));
    }

    private static List<Product> withName(List<Product> products, String name) {
        return products.stream().filter(product -> product.name.equals(name)).toList();
    }

    /** By the name in its package.json or its path, or else by the last part of that. */
    private Workspace.@Nullable Member memberNamed(String name) {
        List<Workspace.Member> found = members.stream()
                .filter(member -> member.name().equals(name)
                        || member.folder().equals(HERE.resolve(name).normalize()))
                .toList();
        if (found.isEmpty())
            found = members.stream()
                    .filter(member -> member.folder().endsWith(name))
                    .toList();
        if (found.size() > 1) {
            List<String> paths = found.stream().map(Products::pathOf).toList();
            throw refusal("several packages are called '" + name + "'", "name one of " + String.join(", ", paths));
        }
        return found.isEmpty() ? null : found.getFirst();
    }

    private static String pathOf(Workspace.Member member) {
        return HERE.relativize(member.folder()).toString();
    }

    private List<Product> productsOf(Workspace.Member member) {
        Path file = HERE.relativize(member.config());
        ConfigValue settings = read(file);
        if (settings.get(Workspace.KEY).isPresent()) {
            throw settings.get(Workspace.KEY)
                    .error("a package of a workspace cannot have one of its own", "list its packages at the root");
        }
        return productsOf(settings, file, (member.name().isEmpty() ? pathOf(member) : member.name()) + ":");
    }

    private static List<Product> productsOf(ConfigValue config, Path file, String prefix) {
        config.allowOnly(List.of("products", Workspace.KEY));
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        List<Product> products = new ArrayList<>();
        Mistakes.forEach(
                config.get("products").members().entrySet(),
                entry -> products.add(new Product(prefix, entry.getKey(), entry.getValue(), folder)));
        return products;
    }

    private ConfigValue read(Path file) {
        Installation installation = compiler.installation();
        return compiler.stages()
                .run(
                        "reading the configuration",
                        () -> ConfigReader.read(
                                installation.typescript(), installation.configTypes(), file, System.getenv()));
    }

    private static DiagnosticException refusal(String cause, String help) {
        return new DiagnosticException(Diagnostic.error(cause, help));
    }
}
