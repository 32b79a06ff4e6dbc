package dev.nts.metadata;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked for. Whatever is null or empty is looked for in the project.
 *
 * @param allowed places, as FILE:LINE[:COLUMN], whose needs the rules cover
 * @param ignoredPlugins the plugins whose rules are set aside
 * @param why names to explain
 */
public record TrimRequest(
        Platform platform,
        @Nullable Path bundle,
        Path out,
        @Nullable Path framework,
        @Nullable Path metadata,
        List<Path> typings,
        List<Path> usageFiles,
        List<String> keep,
        List<String> allowed,
        List<String> ignoredPlugins,
        List<String> why) {}
