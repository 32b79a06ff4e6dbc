package dev.nts.kernel.tls;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;

/** Reads the key of a certificate. The JDK takes only PKCS #8, so the older forms are wrapped in that. */
final class PrivateKeys {
    private static final byte SEQUENCE = 0x30;
    private static final byte OCTET_STRING = 0x04;
    private static final byte[] VERSION_0 = {0x02, 0x01, 0x00};

    private PrivateKeys() {}

    static PrivateKey read(Pem block, PublicKey partner) throws GeneralSecurityException, Failure {
        byte[] pkcs8 = block.label.equals("PRIVATE KEY")
                ? block.bytes()
                : element(SEQUENCE, VERSION_0, algorithmOf(partner), element(OCTET_STRING, block.bytes()));
        try {
            KeyFactory factory = KeyFactory.getInstance(partner.getAlgorithm());
            PrivateKey key = factory.generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
            if (arePair(key, partner)) return key;
        } catch (InvalidKeySpecException | SignatureException ofAnotherKind) {
            throw Failure.of("05800073", "x509 certificate routines", "key type mismatch");
        }
        throw Failure.of("05800074", "x509 certificate routines", "key values mismatch");
    }

    private static boolean arePair(PrivateKey key, PublicKey partner) throws GeneralSecurityException {
        String algorithm = key.getAlgorithm();
        Signature signature = Signature.getInstance(
                algorithm.startsWith("RSA") ? "SHA256withRSA" : algorithm.equals("EC") ? "SHA256withECDSA" : algorithm);
        signature.initSign(key);
        byte[] signed = signature.sign();
        signature.initVerify(partner);
        return signature.verify(signed);
    }

    /** The first member of its SubjectPublicKeyInfo, which is short enough for a length of one byte. */
    private static byte[] algorithmOf(PublicKey key) {
        byte[] info = key.getEncoded();
        int start = 2 + (info[1] < 0 ? info[1] & 0x7f : 0);
        return Arrays.copyOfRange(info, start, start + 2 + (info[start + 1] & 0x7f));
    }

    private static byte[] element(byte tag, byte[]... members) {
        int size = Arrays.stream(members).mapToInt(member -> member.length).sum();
        int digits = size < 0x80 ? 0 : Integer.BYTES - Integer.numberOfLeadingZeros(size) / Byte.SIZE;
        ByteBuffer der = ByteBuffer.allocate(2 + digits + size);
        der.put(tag).put((byte) (digits == 0 ? size : 0x80 | digits));
        for (int i = digits - 1; i >= 0; i--) der.put((byte) (size >> i * Byte.SIZE));
        for (byte[] member : members) der.put(member);
        return der.array();
    }
}
