package dev.nts.android;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an app and a library both have.
 *
 * @param id an app's application id, or a library's package
 * @param platform the jar of Android's classes and resources
 */
public record AndroidModule(
        String id,
        int minSdk,
        int targetSdk,
        Path platform,
        @Nullable Path resources,
        @Nullable Path assets,
        List<String> permissions) {}
