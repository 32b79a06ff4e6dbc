package dev.nts.kernel.tls;

import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.security.interfaces.RSAPublicKey;
import java.util.List;

/** What is wrong with a chain, by the numbers of OpenSSL's X509_V_ERR. Of several faults, it is the one that Node names. */
final class Faults {
    static final int NONE = 0;
    static final int NO_ISSUER = 2;
    private static final int NOT_YET_VALID = 9;
    private static final int EXPIRED = 10;
    private static final int SELF_SIGNED = 18;
    private static final int SELF_SIGNED_IN_CHAIN = 19;
    private static final int NO_LOCAL_ISSUER = 20;
    private static final int LEAF_NOT_VERIFIED = 21;
    private static final int WRONG_PURPOSE = 26;
    private static final int REJECTED = 28;
    private static final int WEAK_KEY = 66;
    private static final int WEAK_ISSUER_KEY = 67;
    private static final int WEAK_SIGNATURE = 68;

    private static final int FEWEST_RSA_BITS = 2048;

    private static final String FOR_SERVERS = "1.3.6.1.5.5.7.3.1";
    private static final String FOR_CLIENTS = "1.3.6.1.5.5.7.3.2";

    private Faults() {}

    /** Never {@link #NONE}. */
    static int ofRefused(List<X509Certificate> path, Trust trust, boolean isOfServer) {
        int fault = ofEach(path, isOfServer);
        if (fault != NONE) return fault;
        X509Certificate top = path.get(path.size() - 1);
        boolean isAlone = path.size() == 1;
        if (!Trust.isRoot(top)) return isAlone ? LEAF_NOT_VERIFIED : trust.has(top) ? NO_ISSUER : NO_LOCAL_ISSUER;
        if (trust.has(top)) return REJECTED;
        return isAlone ? SELF_SIGNED : SELF_SIGNED_IN_CHAIN;
    }

    /** The faults that a certificate has by itself. */
    static int ofEach(List<X509Certificate> path, boolean isOfServer) {
        for (X509Certificate each : path) {
            int fault = ofDates(each);
            if (fault != NONE) return fault;
        }
        String purpose = isOfServer ? FOR_SERVERS : FOR_CLIENTS;
        return path.stream().allMatch(each -> serves(each, purpose)) ? ofStrength(path) : WRONG_PURPOSE;
    }

    /** Node asks for more than the JDK does. */
    private static int ofStrength(List<X509Certificate> path) {
        for (X509Certificate each : path) {
            if (each.getPublicKey() instanceof RSAPublicKey key
                    && key.getModulus().bitLength() < FEWEST_RSA_BITS)
                return each.equals(path.get(0)) ? WEAK_KEY : WEAK_ISSUER_KEY;
            if (!Trust.isRoot(each) && each.getSigAlgName().startsWith("SHA1with")) return WEAK_SIGNATURE;
        }
        return NONE;
    }

    static int ofDates(X509Certificate certificate) {
        try {
            certificate.checkValidity();
            return NONE;
        } catch (CertificateExpiredException late) {
            return EXPIRED;
        } catch (CertificateNotYetValidException early) {
            return NOT_YET_VALID;
        }
    }

    private static boolean serves(X509Certificate certificate, String purpose) {
        try {
            List<String> purposes = certificate.getExtendedKeyUsage();
            return purposes == null || purposes.contains(purpose);
        } catch (CertificateParsingException malformed) {
            return false;
        }
    }
}
