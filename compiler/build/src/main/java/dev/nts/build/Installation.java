package dev.nts.build;

import dev.nts.frontend.TypeScriptInstallation;
import java.nio.file.Path;
import java.util.Objects;

/** Where nts keeps what is not Java: a checkout, or the npm package. */
public record Installation(Path home) {
    /** The launcher and the tests set the property. */
    public static Installation current() {
        return new Installation(Path.of(Objects.requireNonNull(System.getProperty("nts.home"), "nts.home is not set")));
    }

    public Path library() {
        return home.resolve("runtime/library");
    }

    public Path host() {
        return home.resolve("runtime/host");
    }

    public Path kernel() {
        return home.resolve("runtime/kernel/c");
    }

    /** The C libraries that the npm package carries. */
    Path libraries() {
        return home.resolve("dist/libraries");
    }

    public Path jvmKernel() {
        return home.resolve("runtime/kernel/jvm/src/main/java");
    }

    public Path configTypes() {
        return home.resolve("runtime/config/index.d.ts");
    }

    /** The sources that a new project starts with. */
    Path templates() {
        return home.resolve("runtime/config/templates");
    }

    public TypeScriptInstallation typescript() {
        return TypeScriptInstallation.find(home);
    }
}
