package dev.nts.cli;

import dev.nts.build.Packaging;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How an Android app is packed and signed. */
final class AndroidFlags {
    @Option(names = "--release", description = "Shrink an Android app with R8, and keep the mapping beside it.")
    boolean release;

    @Option(names = "--aab", description = "Make an Android App Bundle, not an APK.")
    boolean bundle;

    @Option(
            names = "--key-store-path",
            paramLabel = "FILE",
            description = "Sign with a key from here. Its password is NTS_KEY_STORE_PASSWORD, or is asked for.")
    @Nullable
    Path keyStore;

    @Option(
            names = "--key-store-alias",
            paramLabel = "NAME",
            description = "Which key, if there are several. NTS_KEY_PASSWORD is its password, if it has its own.")
    @Nullable
    String keyAlias;

    @Option(names = "--work-folder", hidden = true, description = "Leave the intermediate files here.")
    @Nullable
    Path workFolder;

    Packaging packaging() {
        return new Packaging(release, bundle, keyStore, keyAlias, workFolder);
    }
}
