package dev.nts.android;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;

/** Turns a jar into DEX files: by D8 as it is, or by R8 shrunk. */
final class Dexer {
    private final AndroidTools tools;
    private final AndroidModule module;
    private final Scratch scratch;

    Dexer(AndroidTools tools, AndroidModule module, Scratch scratch) {
        this.tools = tools;
        this.module = module;
        this.scratch = scratch;
    }

    /** Each gives a zip of the DEX files, and for R8 of the jar's other files. */
    Path debug(Path jar) throws IOException {
        return run("D8", jar, List.of("--debug"));
    }

    Path release(Path jar, String rules, Path mapping) throws IOException {
        Path file = Files.writeString(scratch.resolve("rules.pro"), rules);
        return run(
                "R8",
                jar,
                List.of(
                        "--release",
                        "--no-data-resources",
                        "--pg-conf",
                        file.toString(),
                        "--pg-map-output",
                        mapping.toString()));
    }

    private Path run(String name, Path jar, List<String> options) throws IOException {
        Path output = scratch.resolve("dex.zip");
        List<String> command = Tool.java(tools.r8(), "com.android.tools.r8." + name);
        command.addAll(List.of(
                "--min-api",
                Integer.toString(module.minSdk()),
                "--output",
                output.toString(),
                "--lib",
                module.platform().toString()));
        // The SDK's platform has java.* too, and Robolectric's does not.
        try (var platform = new ZipFile(module.platform().toFile())) {
            if (platform.getEntry("java/lang/Object.class") == null)
                command.addAll(List.of("--lib", System.getProperty("java.home")));
        }
        command.addAll(options);
        command.add(jar.toString());
        Tool.run(name, command, "check that the class path has what its jars need, and that they suit Android");
        return output;
    }
}
