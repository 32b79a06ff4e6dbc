package dev.nts.metadata;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.metadata.android.AndroidHost;
import dev.nts.metadata.apple.NodeApiHost;
import dev.nts.metadata.apple.XcodeHost;
import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.model.Host;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the host for a request, and finds what the request left out. */
final class Hosts {
    private static final String NATIVE_CODE = ".*\\.(h|m|mm|swift|modulemap|swiftinterface)|Podfile";

    private Hosts() {}

    static Host open(TrimRequest request, @Nullable AppProject project, List<AppProject.Plugin> plugins) {
        Path metadata = request.metadata();
        if (metadata == null && request.framework() == null && project != null) metadata = project.metadata();
        if (request.platform() == Platform.ANDROID) {
            if (request.framework() != null || !request.typings().isEmpty())
                throw Inputs.error("--framework and --typings are for ios and macos", "");
            if (metadata == null)
                throw Inputs.error("there is no metadata to trim", "build the app once, or give --metadata DIR");
            return new AndroidHost(metadata);
        }
        for (Path folder : request.typings()) {
            if (!Files.isDirectory(folder))
                throw Inputs.error("there is no folder '" + folder + "'", "check --typings");
        }
        List<Path> typings = request.typings().isEmpty() && project != null ? project.typings() : request.typings();
        if (metadata != null || request.framework() != null) {
            if (typings.isEmpty() && request.platform() == Platform.MACOS)
                typings = typingsAround(metadata == null ? request.framework() : metadata);
            return new NodeApiHost(request.platform().toString(), metadata, request.framework(), typings);
        }
        if (request.platform() == Platform.IOS && !typings.isEmpty()) {
            Stream<Path> own = project == null ? Stream.of() : Stream.of(project.root.resolve("typings"));
            return XcodeHost.of(
                    typings,
                    Stream.concat(own, plugins.stream().map(AppProject.Plugin::folder))
                            .toList());
        }
        throw Inputs.error(
                "there is no metadata to trim",
                "give --framework DIR or --metadata PATH"
                        + (request.platform() == Platform.IOS
                                ? "; for a standard project, install @nativescript/types-ios or give --typings DIR"
                                : ""));
    }

    /** The runtime's package has typings for macOS beside its frameworks. */
    private static List<Path> typingsAround(@Nullable Path framework) {
        for (Path folder = framework == null ? null : Inputs.real(framework);
                folder != null;
                folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve("types/Foundation.d.ts"))) return List.of(folder.resolve("types"));
        }
        return List.of();
    }

    /** Without typings or a list, the types that the app's or a plugin's native code needs would be filtered out unseen. */
    static void requireDescribed(AppProject project, List<AppProject.Plugin> plugins, Rules rules) {
        List<Diagnostic> errors = new ArrayList<>();
        for (AppProject.Plugin plugin : plugins) {
            if (rules.accountedFor.contains(plugin.name())
                    || Inputs.below(project.nativeFolder(plugin), NATIVE_CODE).isEmpty()) continue;
            if (!XcodeHost.typingsIn(plugin.folder()).isEmpty()) continue;
            errors.add(Diagnostic.error(
                    "nothing was trimmed: the plugin " + plugin.name()
                            + " has native code, but neither typings for it nor `uses` that count",
                    "run `ns typings ios` or whitelist its modules, then give --ignore-plugin " + plugin.name()));
        }
        if (!rules.hasOwnWhitelist()
                && !Inputs.below(project.resources(), NATIVE_CODE).isEmpty()
                && XcodeHost.typingsIn(project.root.resolve("typings")).isEmpty()) {
            errors.add(Diagnostic.error(
                    "nothing was trimmed: '" + Inputs.shown(project.resources())
                            + "' has native code, but the app has neither typings for it nor a whitelist",
                    "run `ns typings ios`, or whitelist that code's modules in " + AppProject.RULE_FILE));
        }
        DiagnosticException.throwIfAny(errors);
    }
}
