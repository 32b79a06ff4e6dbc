package dev.nts.android;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A module's resources and manifest, through aapt2. */
public final class Resources {
    private static final String HELP = "correct the resources or the manifest";

    private final AndroidModule module;
    private final Scratch scratch;
    private final Path aapt2;
    private final List<String> compiled = new ArrayList<>();

    public Resources(AndroidTools tools, AndroidModule module, Scratch scratch) throws IOException {
        this.module = module;
        this.scratch = scratch;
        aapt2 = tools.aapt2();
        if (module.resources() == null) return;
        compiled.add(scratch.resolve("compiled.zip").toString());
        Tool.run(
                "aapt2",
                List.of(aapt2.toString(), "compile", "--dir", module.resources().toString(), "-o", compiled.getFirst()),
                HELP);
    }

    /** The source of the class R, by its path. A library's ids are the app's to choose, so they are not constants. */
    public Map<String, String> identifiers(boolean isLibrary) throws IOException {
        Path sources = scratch.resolve("generated");
        List<String> options = new ArrayList<>(List.of(
                "--java", sources.toString(), "--output-text-symbols", symbols().toString()));
        if (isLibrary) options.add("--non-final-ids");
        link(AppManifest.empty(module), "identifiers.apk", options);
        String path = module.id().replace('.', '/') + "/R.java";
        return Map.of(path, Files.readString(sources.resolve(path)));
    }

    Path symbols() {
        return scratch.resolve("R.txt");
    }

    Path link(AppManifest manifest, String name, List<String> options) {
        Path output = scratch.resolve(name);
        List<String> command = new ArrayList<>(
                List.of(aapt2.toString(), "link", "-I", module.platform().toString(), "-o", output.toString()));
        command.addAll(List.of(
                "--manifest",
                manifest.write(scratch.resolve("AndroidManifest.xml")).toString()));
        if (module.assets() != null)
            command.addAll(List.of("-A", module.assets().toString()));
        command.addAll(options);
        command.addAll(compiled);
        Tool.run("aapt2", command, HELP);
        return output;
    }
}
