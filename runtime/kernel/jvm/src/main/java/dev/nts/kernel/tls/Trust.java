package dev.nts.kernel.tls;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** A set of authorities. The JDK decides whether a chain leads to one; {@link Faults} only says why not. */
final class Trust {
    /** The key exchange that the JDK assumes for TLS 1.3, for which the key must be allowed to sign. */
    private static final String ANY_EXCHANGE = "UNKNOWN";

    private static final int LONGEST_PATH = 16;

    private final List<X509Certificate> authorities = new ArrayList<>();
    private @Nullable X509TrustManager judge;

    Trust(boolean ofPlatform) throws GeneralSecurityException {
        if (ofPlatform) Collections.addAll(authorities, managerOf(null).getAcceptedIssuers());
    }

    private static X509TrustManager managerOf(@Nullable KeyStore anchors) throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(anchors);
        return (X509TrustManager) factory.getTrustManagers()[0];
    }

    void add(String pem) {
        judge = null;
        try {
            for (Pem block : Pem.blocksIn(pem, "CERTIFICATE")) authorities.add(block.certificate());
        } catch (Failure malformed) {
            // Node, too, keeps those before it and says nothing.
        }
    }

    boolean has(X509Certificate certificate) {
        return authorities.contains(certificate);
    }

    static boolean isRoot(X509Certificate certificate) {
        return namesAsIssuer(certificate, certificate);
    }

    private static boolean namesAsIssuer(X509Certificate certificate, X509Certificate issuer) {
        return certificate.getIssuerX500Principal().equals(issuer.getSubjectX500Principal());
    }

    /** The JDK would end a chain at any anchor, even an expired one. OpenSSL ends it only at a root that is valid. */
    private X509TrustManager judge() throws GeneralSecurityException, IOException {
        if (judge != null) return judge;
        KeyStore anchors = KeyStore.getInstance(KeyStore.getDefaultType());
        anchors.load(null, null);
        for (X509Certificate each : authorities) {
            if (isRoot(each) && Faults.ofDates(each) == Faults.NONE)
                anchors.setCertificateEntry(Integer.toString(anchors.size()), each);
        }
        if (anchors.size() == 0) throw new GeneralSecurityException("no authority is a valid root");
        judge = managerOf(anchors);
        return judge;
    }

    /** The path is what {@link #pathOf} gives. */
    boolean accepts(List<X509Certificate> path, boolean isOfServer) {
        X509Certificate[] chain = path.toArray(new X509Certificate[0]);
        try {
            if (isOfServer) judge().checkServerTrusted(chain, ANY_EXCHANGE);
            else judge().checkClientTrusted(chain, ANY_EXCHANGE);
            // The JDK checks nothing of a certificate that is itself an anchor.
            return Faults.ofEach(path, isOfServer) == Faults.NONE;
        } catch (GeneralSecurityException | IOException refused) {
            return false;
        }
    }

    /** The first certificate and its issuers, as far as they are known. Ours go before those that were sent. */
    List<X509Certificate> pathOf(List<X509Certificate> sent) {
        List<X509Certificate> candidates = new ArrayList<>(authorities);
        candidates.addAll(sent);
        List<X509Certificate> path = new ArrayList<>();
        X509Certificate last = sent.get(0);
        while (last != null && !path.contains(last) && path.size() < LONGEST_PATH) {
            path.add(last);
            last = issuerAmong(candidates, last);
        }
        return path;
    }

    /** An authority that has been renewed has two certificates, of which the valid one is wanted. */
    private static @Nullable X509Certificate issuerAmong(List<X509Certificate> candidates, X509Certificate subject) {
        if (isRoot(subject) && isSignedBy(subject, subject)) return null;
        X509Certificate outOfDate = null;
        for (X509Certificate each : candidates) {
            if (!namesAsIssuer(subject, each) || !isSignedBy(subject, each)) continue;
            if (Faults.ofDates(each) == Faults.NONE) return each;
            outOfDate = each;
        }
        return outOfDate;
    }

    private static boolean isSignedBy(X509Certificate subject, X509Certificate issuer) {
        try {
            subject.verify(issuer.getPublicKey());
            return true;
        } catch (GeneralSecurityException signedByAnother) {
            return false;
        }
    }
}
