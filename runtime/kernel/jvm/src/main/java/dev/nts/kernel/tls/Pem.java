package dev.nts.kernel.tls;

import java.io.ByteArrayInputStream;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One block of PEM text. */
final class Pem {
    private static final Pattern BLOCK = Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----([^-]*)-----END ");

    final String label;
    private final String base64;

    private Pem(String label, String base64) {
        this.label = label;
        this.base64 = base64;
    }

    /** Those whose labels end so. */
    static List<Pem> blocksIn(String text, String kind) {
        List<Pem> blocks = new ArrayList<>();
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            if (block.group(1).endsWith(kind)) blocks.add(new Pem(block.group(1), block.group(2)));
        }
        return blocks;
    }

    byte[] bytes() throws Failure {
        try {
            return Base64.getMimeDecoder().decode(base64);
        } catch (IllegalArgumentException malformed) {
            throw Failure.of("04800064", "PEM routines", "bad base64 decode");
        }
    }

    X509Certificate certificate() throws Failure {
        try {
            ByteArrayInputStream der = new ByteArrayInputStream(bytes());
            return (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(der);
        } catch (CertificateException malformed) {
            throw Failure.of("068000A8", "asn1 encoding routines", "wrong tag");
        }
    }
}
