package dev.nts.cli;

import dev.nts.build.BuildRequest;
import dev.nts.build.Planner;
import dev.nts.build.Products;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a command is to work on: a program's entry file, or products of nts.config.ts. */
sealed interface Subject {
    String LABEL = "FILE | PRODUCT";

    record File(Path entry) implements Subject {}

    /** @param name null for all of them */
    record Configured(Path config, @Nullable String name) implements Subject {
        Planner plan(CommonFlags common, BuildRequest flags) {
            return common.withCompiler(compiler -> new Products(compiler, config).choose(name, flags));
        }
    }

    /** Only a file that looks like code hides a product, since a build may have left an executable of that name. */
    static Subject of(@Nullable String word, String command) {
        Optional<Path> config = word != null && namesCode(word) ? Optional.empty() : Products.findConfig();
        if (config.isPresent()) return new Configured(config.get(), word);
        if (word != null) return new File(Path.of(word));
        throw new DiagnosticException(Diagnostic.error(
                "no file was named, and there is no " + Products.CONFIG_NAME + " here",
                "try `nts " + command + " main.ts`, or start a project with `nts init`"));
    }

    /** A package's folder may be called chart.js, and a link to a program anything. */
    private static boolean namesCode(String word) {
        Path path = Path.of(word);
        if (Files.isDirectory(path)) return false;
        return word.matches("(?s).*\\.[cm]?[jt]sx?") || (Files.exists(path) && word.contains("/"));
    }
}
