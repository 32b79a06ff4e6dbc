package dev.nts.metadata.apple;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.io.Malformed;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A NativeScript.framework, with real paths. */
record Framework(Path folder, Path binary, MachO machO) {
    /** The folder may be the framework, or hold one for each platform. A device's goes before a simulator's. */
    static Framework find(Path given, String platform) {
        if (!Files.isDirectory(given))
            throw Inputs.error("there is no folder '" + given + "'", "give a NativeScript.framework");
        Path root = Inputs.real(given);
        List<Framework> found = new ArrayList<>();
        DiagnosticException unusable = null;
        for (Path binary : binariesIn(root)) {
            try {
                found.add(new Framework(
                        frameworkOf(binary), binary, Malformed.reading(binary, () -> new MachO(Inputs.bytes(binary)))));
            } catch (DiagnosticException problem) {
                // Another platform's framework does no harm by being fat.
                unusable = problem;
            }
        }
        for (String wanted : List.of(platform, platform + "-sim", "")) {
            for (Framework framework : found) {
                if (framework.machO().platform().equals(wanted)) return framework;
            }
        }
        if (unusable != null) throw unusable;
        String others = found.stream()
                .map(framework -> framework.machO().platform())
                .distinct()
                .collect(Collectors.joining(", "));
        throw Inputs.error(
                "'" + Inputs.shown(given) + "' holds no framework for " + platform
                        + (others.isEmpty() ? "" : ", only for " + others),
                "give a NativeScript.framework, or a folder with one");
    }

    private static List<Path> binariesIn(Path root) {
        return Inputs.below(root, "[^.]+", "dSYMs").stream()
                .map(Inputs::real)
                .distinct()
                .filter(file -> Inputs.name(frameworkOf(file)).endsWith(".framework"))
                .filter(file -> Inputs.name(file).equals("NativeScript")
                        || Inputs.name(frameworkOf(file)).equals(Inputs.name(file) + ".framework"))
                .toList();
    }

    /** On macOS the binary lies in Versions/NAME. */
    private static Path frameworkOf(Path binary) {
        Path folder = Inputs.folderOf(binary);
        return folder.getParent() instanceof Path above && above.endsWith("Versions") ? Inputs.folderOf(above) : folder;
    }
}
