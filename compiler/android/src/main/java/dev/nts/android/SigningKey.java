package dev.nts.android;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The key that an app is signed with. Passwords come from the environment or a prompt, and go nowhere else. */
public record SigningKey(PrivateKey key, List<X509Certificate> chain) {
    public static final String STORE_PASSWORD = "NTS_KEY_STORE_PASSWORD";
    public static final String KEY_PASSWORD = "NTS_KEY_PASSWORD";

    // What all of Android's tools use for the debug key.
    private static final String DEBUG_PASSWORD = "android";
    private static final String DEBUG_ALIAS = "androiddebugkey";

    /** @param alias null if the store has only one key */
    public static SigningKey open(Path store, @Nullable String alias, Map<String, String> environment) {
        if (!Files.isRegularFile(store))
            throw refusal(
                    "--key-store-path: there is no file '" + store + "'",
                    "check the path, or make a key with `keytool -genkeypair`");
        char[] password = Optional.ofNullable(environment.get(STORE_PASSWORD))
                .map(String::toCharArray)
                .or(() -> prompt("Password of " + store))
                .orElseThrow(() -> refusal(
                        "--key-store-path: no password was given for '" + store + "'",
                        "set " + STORE_PASSWORD + ", or build from a terminal"));
        String ofKey = environment.get(KEY_PASSWORD);
        return read(store, alias, password, ofKey == null ? password : ofKey.toCharArray());
    }

    /** The one that Android Studio uses, so that either's build can replace the other's on a device. */
    public static SigningKey debug(Map<String, String> environment) throws IOException {
        Path folder = Path.of(environment.getOrDefault(
                "ANDROID_USER_HOME", environment.getOrDefault("HOME", System.getProperty("user.home")) + "/.android"));
        Path store = Files.createDirectories(folder).resolve("debug.keystore");
        if (!Files.exists(store)) {
            Tool.run(
                    "keytool",
                    List.of(
                            Tool.ofJdk("keytool"),
                            "-genkeypair",
                            "-keystore",
                            store.toString(),
                            "-storepass",
                            DEBUG_PASSWORD,
                            "-alias",
                            DEBUG_ALIAS,
                            "-keyalg",
                            "RSA",
                            "-keysize",
                            "2048",
                            "-validity",
                            "10950",
                            "-dname",
                            "CN=Android Debug,O=Android,C=US"),
                    "give a key of your own with --key-store-path");
        }
        return read(store, DEBUG_ALIAS, DEBUG_PASSWORD.toCharArray(), DEBUG_PASSWORD.toCharArray());
    }

    private static Optional<char[]> prompt(String question) {
        return Optional.ofNullable(System.console())
                .filter(Console::isTerminal)
                .map(console -> console.readPassword("%s: ", question));
    }

    private static SigningKey read(Path file, @Nullable String alias, char[] storePassword, char[] keyPassword) {
        try {
            KeyStore store = KeyStore.getInstance(file.toFile(), storePassword);
            String chosen = chooseKey(store, alias, file);
            return new SigningKey(
                    unlock(store, chosen, keyPassword),
                    Stream.of(store.getCertificateChain(chosen))
                            .map(X509Certificate.class::cast)
                            .toList());
        } catch (IOException | GeneralSecurityException failure) {
            if (failure.getCause() instanceof UnrecoverableKeyException)
                throw refusal("--key-store-path: the password of '" + file + "' is wrong", "correct " + STORE_PASSWORD);
            throw refusal(
                    "--key-store-path: '" + file + "' is not a key store that can be read",
                    "give a PKCS12 or JKS file");
        }
    }

    private static String chooseKey(KeyStore store, @Nullable String alias, Path file) throws GeneralSecurityException {
        List<String> keys = new ArrayList<>();
        for (String each : Collections.list(store.aliases())) {
            if (store.entryInstanceOf(each, KeyStore.PrivateKeyEntry.class)) keys.add(each);
        }
        if (alias != null && keys.stream().anyMatch(alias::equalsIgnoreCase)) return alias;
        if (alias == null && keys.size() == 1) return keys.getFirst();
        throw refusal(
                "--key-store-alias: '" + file + "' has "
                        + (alias == null ? keys.size() + " keys" : "no key '" + alias + "'"),
                "name one of " + keys);
    }

    private static PrivateKey unlock(KeyStore store, String alias, char[] password) throws GeneralSecurityException {
        try {
            return (PrivateKey) store.getKey(alias, password);
        } catch (UnrecoverableKeyException wrong) {
            throw refusal("--key-store-alias: the password of the key '" + alias + "' is wrong", "set " + KEY_PASSWORD);
        }
    }

    private static DiagnosticException refusal(String cause, String help) {
        return new DiagnosticException(Diagnostic.error(cause, help));
    }

    /** A record's own would show the key. */
    @Override
    public String toString() {
        return chain.getFirst().getSubjectX500Principal().getName();
    }
}
