package dev.nts.build;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How an Android app is packed and signed.
 *
 * @param keyStore null for the debug key
 * @param workFolder where to leave the intermediate files, for tests
 */
public record Packaging(
        boolean release,
        boolean bundle,
        @Nullable Path keyStore,
        @Nullable String keyAlias,
        @Nullable Path workFolder) {
    public static final Packaging DEFAULTS = new Packaging(false, false, null, null, null);

    void check() {
        if (keyStore != null || (!release && keyAlias == null)) return;
        throw new DiagnosticException(Diagnostic.error(
                "a release, and --key-store-alias, need --key-store-path",
                "make a key with `keytool -genkeypair -keyalg RSA -validity 10000 -keystore release.p12`"));
    }
}
