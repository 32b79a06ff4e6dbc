package dev.nts.cli;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.build.BackendChoice;
import dev.nts.build.BuildRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a program is for, and so what it may import and export. */
final class TargetFlags {
    @Option(
            names = "--product",
            paramLabel = "KIND",
            description = "executable (the default), or shared-library or static-library for a C API.")
    @Nullable
    ProductKind product;

    @Option(
            names = "--target",
            paramLabel = "TRIPLE",
            description = "The machine to build for: host (the default), x86_64-linux-gnu, x86_64-linux-musl,"
                    + " aarch64-linux-gnu, aarch64-linux-musl, x86_64-windows-gnu, x86_64-macos, aarch64-macos"
                    + " or wasm32-wasi.")
    @Nullable
    Target machine;

    @Option(names = "--backend", paramLabel = "NAME", description = "llvm, which needs clang, c, or jvm for a jar.")
    @Nullable
    BackendChoice backend;

    @Option(
            names = {"--class-path", "-cp"},
            paramLabel = "JARS",
            split = ":",
            description = "Jars that a program for the JVM may import from. They are packed into its own.")
    List<Path> classPath = new ArrayList<>();

    BuildRequest request() {
        return new BuildRequest()
                .product(product)
                .target(machine)
                .backend(backend)
                .classPath(classPath);
    }
}
