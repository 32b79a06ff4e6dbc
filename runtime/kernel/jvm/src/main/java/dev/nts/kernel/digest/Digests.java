package dev.nts.kernel.digest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.Owned;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** The intrinsics of {@code runtime/library/capabilities/digest/intrinsics.d.ts}. */
@Intrinsics
public final class Digests {
    /** By number. No JDK has the later ones, nor RIPEMD-160 unless a provider is added. */
    private static final String[] NAMES = {
        "MD5",
        "SHA-1",
        "SHA-224",
        "SHA-256",
        "SHA-384",
        "SHA-512",
        "RIPEMD160",
        "SHA-512/224",
        "SHA-512/256",
        "SHA3-224",
        "SHA3-256",
        "SHA3-384",
        "SHA3-512"
    };

    private Digests() {}

    public static boolean digestIsLinked() {
        return true;
    }

    public static boolean digestSupports(int algorithm) {
        if (algorithm >= NAMES.length) return false;
        try {
            MessageDigest.getInstance(NAMES[algorithm]);
            return true;
        } catch (NoSuchAlgorithmException lacking) {
            return false;
        }
    }

    public static void digestStartCommon(Instance instance, int id, int algorithm) throws NoSuchAlgorithmException {
        Owned.keep(instance, id, MessageDigest.getInstance(NAMES[algorithm]));
    }

    public static boolean digestStartRare(Instance instance, int id, int algorithm) throws NoSuchAlgorithmException {
        digestStartCommon(instance, id, algorithm);
        return true;
    }

    private static String hmacName(int algorithm) {
        return "Hmac" + NAMES[algorithm].replace("SHA-", "SHA");
    }

    public static boolean digestStartKeyed(Instance instance, int id, int algorithm, byte[] key, int start, int count) {
        // The JDK refuses an empty key. HMAC pads keys with zeros, so one zero is the same.
        byte[] secret = count == 0 ? new byte[1] : Arrays.copyOfRange(key, start, start + count);
        try {
            Mac mac = Mac.getInstance(hmacName(algorithm));
            mac.init(new SecretKeySpec(secret, mac.getAlgorithm()));
            Owned.keep(instance, id, mac);
            return true;
        } catch (GeneralSecurityException refused) {
            return false;
        }
    }

    public static void digestCopy(Instance instance, int id, int original) throws CloneNotSupportedException {
        Owned.keep(instance, id, ((MessageDigest) Owned.kept(instance, original)).clone());
    }

    public static void digestUpdate(Instance instance, int id, byte[] bytes, int start, int count) {
        Object computation = Owned.kept(instance, id);
        if (computation instanceof Mac mac) mac.update(bytes, start, count);
        else ((MessageDigest) computation).update(bytes, start, count);
    }

    public static void digestFinish(Instance instance, int id, byte[] result) {
        Object computation = Owned.kept(instance, id);
        Bytes.fillWith(result, computation instanceof Mac mac ? mac.doFinal() : ((MessageDigest) computation).digest());
    }

    public static boolean digestAreEqual(byte[] a, byte[] b) {
        return MessageDigest.isEqual(Bytes.plain(a), Bytes.plain(b));
    }

    /** The JDK takes the password as text, so it must be UTF-8, and refuses an empty salt. */
    public static boolean digestStretch(int algorithm, byte[] password, byte[] salt, int rounds, byte[] result) {
        int size = Bytes.length(result);
        if (Bytes.length(salt) == 0 || size > Integer.MAX_VALUE / Byte.SIZE) return false;
        try {
            CharBuffer text = UTF_8.newDecoder().decode(ByteBuffer.wrap(Bytes.plain(password)));
            PBEKeySpec job = new PBEKeySpec(text.toString().toCharArray(), Bytes.plain(salt), rounds, size * Byte.SIZE);
            SecretKeyFactory factory = SecretKeyFactory.getInstance("PBKDF2With" + hmacName(algorithm));
            Bytes.fillWith(result, factory.generateSecret(job).getEncoded());
            return true;
        } catch (GeneralSecurityException | CharacterCodingException refused) {
            return false;
        }
    }
}
