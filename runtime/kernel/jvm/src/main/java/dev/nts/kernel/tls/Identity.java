package dev.nts.kernel.tls;

import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedKeyManager;
import org.jspecify.annotations.Nullable;

/** A chain and its key. The JDK's own manager would need a key store, which is slow to encrypt and decrypt. */
final class Identity extends X509ExtendedKeyManager {
    private static final String ALIAS = "only";

    private final List<X509Certificate> chain;
    private final PrivateKey key;

    private Identity(List<X509Certificate> chain, PrivateKey key) {
        this.chain = chain;
        this.key = key;
    }

    /** Null unless there are both. */
    static @Nullable Identity read(String chainText, String keyText, Trust issuers)
            throws GeneralSecurityException, Failure {
        List<X509Certificate> chain = new ArrayList<>();
        for (Pem block : Pem.blocksIn(chainText, "CERTIFICATE")) chain.add(block.certificate());
        if (chain.isEmpty() && !chainText.isEmpty()) throw Failure.of("0480006C", "PEM routines", "no start line");
        List<Pem> keys = Pem.blocksIn(keyText, "PRIVATE KEY");
        if (keys.isEmpty() && !keyText.isEmpty()) throw Failure.of("1E08010C", "DECODER routines", "unsupported");
        if (chain.isEmpty() || keys.isEmpty()) return null;
        PrivateKey key = PrivateKeys.read(keys.get(0), chain.get(0).getPublicKey());
        return new Identity(chain.size() == 1 ? issuers.pathOf(chain) : chain, key);
    }

    /** As OpenSSL does, this offers the certificate whichever issuers the peer has named. */
    private @Nullable String aliasFor(String... keyTypes) {
        return Arrays.asList(keyTypes).contains(key.getAlgorithm()) ? ALIAS : null;
    }

    @Override
    public @Nullable String chooseEngineClientAlias(String[] keyTypes, Principal[] issuers, SSLEngine engine) {
        return aliasFor(keyTypes);
    }

    @Override
    public @Nullable String chooseEngineServerAlias(String keyType, Principal[] issuers, SSLEngine engine) {
        return aliasFor(keyType);
    }

    @Override
    public @Nullable String chooseClientAlias(String[] keyTypes, Principal[] issuers, Socket socket) {
        return aliasFor(keyTypes);
    }

    @Override
    public @Nullable String chooseServerAlias(String keyType, Principal[] issuers, Socket socket) {
        return aliasFor(keyType);
    }

    @Override
    public String[] getClientAliases(String keyType, Principal[] issuers) {
        return new String[] {ALIAS};
    }

    @Override
    public String[] getServerAliases(String keyType, Principal[] issuers) {
        return new String[] {ALIAS};
    }

    @Override
    public X509Certificate[] getCertificateChain(String alias) {
        return chain.toArray(new X509Certificate[0]);
    }

    @Override
    public PrivateKey getPrivateKey(String alias) {
        return key;
    }
}
