package dev.nts.kernel.tls;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Platform;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.StandardConstants;
import javax.net.ssl.TrustManager;
import org.jspecify.annotations.Nullable;

/** What many connections share: versions, ciphers, and a certificate with its key. */
final class Context {
    // The roles.
    private static final int CLIENT = 0;
    private static final int ASKING_SERVER = 2;
    private static final int DEMANDING_SERVER = 3;

    private static final int FIRST_VERSION = 0x301;
    private static final List<String> VERSIONS = List.of("TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3");

    private final List<String> versions = new ArrayList<>();
    private final boolean choosesCipher;
    private final List<String> ciphers = new ArrayList<>();
    private KeyManager[] identities = {};
    private @Nullable SSLContext factory;

    Context(int oldest, int newest, boolean choosesCipher) {
        for (int version = oldest; version <= newest; version++) versions.add(VERSIONS.get(version - FIRST_VERSION));
        this.choosesCipher = choosesCipher;
    }

    void setIdentity(@Nullable Identity identity) {
        if (identity != null) identities = new KeyManager[] {identity};
        factory = null;
    }

    void setCiphers(String older, String newer) throws GeneralSecurityException, Failure {
        String[] enabled = factory().getDefaultSSLParameters().getCipherSuites();
        ciphers.addAll(CipherLists.select(newer, enabled, true));
        if (!older.isEmpty()) ciphers.addAll(CipherLists.select(older, enabled, false));
    }

    private SSLContext factory() throws GeneralSecurityException {
        if (factory != null) return factory;
        SSLContext made = SSLContext.getInstance("TLS");
        made.init(identities, new TrustManager[] {new DeferredCheck()}, null);
        // Sessions are kept for resuming, which is never asked for. Zero would mean no limit.
        made.getServerSessionContext().setSessionCacheSize(1);
        made.getClientSessionContext().setSessionCacheSize(1);
        factory = made;
        return made;
    }

    SSLEngine newEngine(int role, String name, List<String> protocols) throws GeneralSecurityException {
        SSLEngine engine = factory().createSSLEngine();
        engine.setUseClientMode(role == CLIENT);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setProtocols(Arrays.stream(engine.getSupportedProtocols())
                .filter(versions::contains)
                .toArray(String[]::new));
        if (!ciphers.isEmpty()) parameters.setCipherSuites(ciphers.toArray(new String[0]));
        parameters.setUseCipherSuitesOrder(choosesCipher);
        if (role == ASKING_SERVER) parameters.setWantClientAuth(true);
        if (role == DEMANDING_SERVER) parameters.setNeedClientAuth(true);
        if (!name.isEmpty()) parameters.setServerNames(List.of(new SentName(name)));
        // Android has ALPN only from API 29.
        if (!Platform.IS_ANDROID) parameters.setApplicationProtocols(protocols.toArray(new String[0]));
        engine.setSSLParameters(parameters);
        return engine;
    }

    /** The JDK's own class refuses names that hosts really have, such as one with an underscore. */
    private static final class SentName extends SNIServerName {
        SentName(String name) {
            super(StandardConstants.SNI_HOST_NAME, name.getBytes(UTF_8));
        }
    }
}
