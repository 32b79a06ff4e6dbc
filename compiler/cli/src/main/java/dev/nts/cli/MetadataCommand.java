package dev.nts.cli;

import dev.nts.build.Installation;
import dev.nts.metadata.Platform;
import dev.nts.metadata.Summary;
import dev.nts.metadata.TrimRequest;
import dev.nts.metadata.Trimmer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "metadata",
        description = "Work on a NativeScript app's native API metadata.",
        subcommands = MetadataCommand.Trim.class)
final class MetadataCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help and exit.")
    boolean help;

    @Command(name = "trim", sortOptions = false, description = "Keep only the metadata that a bundle can use.")
    static final class Trim implements Runnable {
        @Parameters(index = "0", paramLabel = "PLATFORM", description = "ios, macos or android.")
        Platform platform = Platform.IOS;

        @Parameters(
                index = "1",
                arity = "0..1",
                paramLabel = "BUNDLE",
                description = "Emitted JavaScript, a file or a folder (default: the project's).")
        @Nullable
        Path bundle;

        @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: build/trim).")
        Path out = Path.of("build/trim");

        @Option(
                names = "--framework",
                paramLabel = "DIR",
                description = "A NativeScript.framework, to write a shrunk copy of.")
        @Nullable
        Path framework;

        @Option(
                names = "--metadata",
                paramLabel = "PATH",
                description = "A .nsmd file, a framework or its binary, or the folder of Android's .dat files.")
        @Nullable
        Path metadata;

        @Option(
                names = "--typings",
                paramLabel = "DIR",
                description = "The .d.ts files that tell each Apple name's module.")
        List<Path> typings = new ArrayList<>();

        @Option(
                names = "--native-api-usage",
                paramLabel = "FILE",
                description = "One more rule file, an app's or a plugin's.")
        List<Path> usageFiles = new ArrayList<>();

        @Option(
                names = "--keep",
                paramLabel = "RULE",
                description = "Keep what matches Module:Symbol, or package:Class.")
        List<String> keep = new ArrayList<>();

        @Option(
                names = "--allow",
                paramLabel = "FILE[:LINE]",
                description = "Accept a place that cannot be bounded, or a whole file, whose needs the rules cover.")
        List<String> allowed = new ArrayList<>();

        @Option(names = "--ignore-plugin", paramLabel = "NAME", description = "Set aside a plugin's rules.")
        List<String> ignoredPlugins = new ArrayList<>();

        @Option(names = "--why", paramLabel = "NAME", description = "Show the chain that kept a name.")
        List<String> why = new ArrayList<>();

        @Option(names = "--json", description = "Print the summary as JSON.")
        boolean json;

        @Option(
                names = {"-h", "--help"},
                usageHelp = true,
                description = "Show this help and exit.")
        boolean help;

        @Override
        public void run() {
            var request = new TrimRequest(
                    platform,
                    bundle,
                    out,
                    framework,
                    metadata,
                    typings,
                    usageFiles,
                    keep,
                    allowed,
                    ignoredPlugins,
                    why);
            Summary summary = Trimmer.trim(request, Installation.current().typescript());
            if (!json) summary.warnings().forEach(System.err::println);
            System.out.print(json ? summary.json() : summary.text());
        }
    }
}
