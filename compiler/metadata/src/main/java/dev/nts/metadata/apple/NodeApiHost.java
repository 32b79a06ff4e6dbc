package dev.nts.metadata.apple;

import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.io.Malformed;
import dev.nts.metadata.io.Outputs;
import dev.nts.metadata.model.Catalog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** NativeScript's Node-API runtime, whose framework embeds a {@code .nsmd} file. */
public final class NodeApiHost extends AppleHost {
    private static final Pattern FILE_NAME = Pattern.compile("metadata\\.([a-z-]+)\\.(\\w+)\\.nsmd");

    private record Source(Path file, Nsmd nsmd, String platform, String architecture) {}

    private final Source source;
    private final @Nullable Framework framework;

    /**
     * @param metadata a {@code .nsmd} file, a binary, or a folder with either; null for the framework's own
     * @param frameworkFolder the framework to write a copy of
     */
    public NodeApiHost(String platform, @Nullable Path metadata, @Nullable Path frameworkFolder, List<Path> typings) {
        super(() -> Typings.read(typings.stream()
                .flatMap(folder -> Typings.filesIn(folder).stream())
                .toList()));
        framework = frameworkFolder == null ? null : Framework.find(frameworkFolder, platform);
        if (framework == null) {
            source = read(Objects.requireNonNull(metadata), platform);
            return;
        }
        Source embedded = embedded(framework.binary(), framework.machO(), platform);
        source = metadata == null ? embedded : read(metadata, platform);
        if (!source.nsmd().layout.equals(embedded.nsmd().layout)) {
            int version = source.nsmd().layout.version();
            throw Inputs.error(
                    "'" + Inputs.shown(source.file()) + "' has "
                            + (version == embedded.nsmd().layout.version()
                                    ? "a layout"
                                    : "format " + version + ", a format")
                            + " that the framework cannot read",
                    "use metadata from the same release as the framework");
        }
    }

    private static Source read(Path path, String platform) {
        if (Files.isDirectory(path)) {
            List<Path> loose = Inputs.below(path, "metadata\\." + platform + "\\.\\w+\\.nsmd", "node_modules");
            if (!loose.isEmpty()) return read(loose.getFirst(), platform);
            return read(Framework.find(path, platform).binary(), platform);
        }
        byte[] bytes = Inputs.bytes(path);
        if (!NsmdReader.isNsmd(bytes)) return embedded(path, Malformed.reading(path, () -> new MachO(bytes)), platform);
        Nsmd nsmd = Malformed.reading(path, () -> NsmdReader.read(bytes));
        Matcher name = FILE_NAME.matcher(Inputs.name(path));
        return name.matches()
                ? checked(new Source(path, nsmd, name.group(1), name.group(2)), platform)
                : new Source(path, nsmd, platform, "arm64");
    }

    private static Source embedded(Path binary, MachO machO, String platform) {
        return checked(
                Malformed.reading(
                        binary,
                        () -> new Source(
                                binary,
                                NsmdReader.read(machO.metadata()),
                                machO.platform().isEmpty() ? platform : machO.platform(),
                                machO.architecture())),
                platform);
    }

    private static Source checked(Source source, String platform) {
        if (source.platform().startsWith(platform)) return source;
        throw Inputs.error(
                "'" + Inputs.shown(source.file()) + "' is for " + source.platform() + ", not " + platform, "");
    }

    @Override
    public Catalog catalog() {
        return source.nsmd().catalog;
    }

    @Override
    public List<Path> inputs() {
        return framework == null ? List.of(source.file()) : List.of(source.file(), framework.folder());
    }

    @Override
    public List<Size> write(Result result, Outputs outputs) {
        byte[] trimmed = source.nsmd().write(result.kept());
        String architecture =
                framework == null ? source.architecture() : framework.machO().architecture();
        outputs.add("metadata." + source.platform() + "." + architecture + ".nsmd", trimmed);
        outputs.addLines("whitelist.mdg", whitelist(result));
        var metadata = new Size("metadata", source.nsmd().size(), trimmed.length);
        if (framework == null) return List.of(metadata);
        MachO machO = framework.machO();
        byte[] binary = Malformed.reading(framework.binary(), () -> machO.with(trimmed));
        outputs.addCopy(framework.folder(), framework.binary(), binary);
        return List.of(metadata, new Size("framework", machO.size(), binary.length));
    }
}
