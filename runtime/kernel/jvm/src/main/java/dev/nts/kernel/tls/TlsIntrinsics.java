package dev.nts.kernel.tls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Instance;
import dev.nts.kernel.Intrinsics;
import dev.nts.kernel.Owned;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;

/** The intrinsics of {@code runtime/library/capabilities/tls/intrinsics.d.ts}. */
@Intrinsics
public final class TlsIntrinsics {
    private static final int FAILED = -3;

    private static final ThreadLocal<String> LAST_FAILURE = ThreadLocal.withInitial(() -> "");

    private TlsIntrinsics() {}

    private static Trust trust(Instance instance, int id) {
        return (Trust) Owned.kept(instance, id);
    }

    private static Context context(Instance instance, int id) {
        return (Context) Owned.kept(instance, id);
    }

    private static Session session(Instance instance, int id) {
        return (Session) Owned.kept(instance, id);
    }

    private static String pemOf(byte[] bytes) {
        return new String(bytes, 0, Bytes.length(bytes), ISO_8859_1);
    }

    private static boolean fail(Exception cause) {
        LAST_FAILURE.set(Failure.describe(cause));
        return false;
    }

    public static boolean tlsIsLinked() {
        return true;
    }

    public static int tlsFailure(byte[] result) {
        return Bytes.fillWith(result, LAST_FAILURE.get().getBytes(ISO_8859_1));
    }

    public static void tlsNewTrust(Instance instance, int id, boolean ofPlatform) throws GeneralSecurityException {
        Owned.keep(instance, id, new Trust(ofPlatform));
    }

    public static void tlsAddAuthorities(Instance instance, int trust, byte[] pem) {
        trust(instance, trust).add(pemOf(pem));
    }

    public static void tlsNewContext(Instance instance, int id, int oldest, int newest, boolean choosesCipher) {
        Owned.keep(instance, id, new Context(oldest, newest, choosesCipher));
    }

    public static boolean tlsSetCiphers(Instance instance, int context, byte[] older, byte[] newer) {
        try {
            context(instance, context).setCiphers(Bytes.text(older), Bytes.text(newer));
            return true;
        } catch (GeneralSecurityException | Failure refused) {
            return fail(refused);
        }
    }

    public static boolean tlsSetIdentity(Instance instance, int context, byte[] chain, byte[] key, int trust) {
        try {
            Trust issuers = trust < 0 ? new Trust(false) : trust(instance, trust);
            context(instance, context).setIdentity(Identity.read(pemOf(chain), pemOf(key), issuers));
            return true;
        } catch (GeneralSecurityException | Failure refused) {
            return fail(refused);
        }
    }

    private static List<String> protocolsIn(byte[] list) {
        List<String> protocols = new ArrayList<>();
        for (int at = 0; at < Bytes.length(list); at += 1 + (list[at] & 0xff)) {
            protocols.add(new String(list, at + 1, list[at] & 0xff, ISO_8859_1));
        }
        return protocols;
    }

    public static boolean tlsNewSession(
            Instance instance, int id, int context, int role, byte[] name, byte[] protocols) {
        try {
            SSLEngine engine = context(instance, context).newEngine(role, Bytes.text(name), protocolsIn(protocols));
            Owned.keep(instance, id, new Session(engine));
            return true;
        } catch (GeneralSecurityException | IllegalArgumentException refused) {
            return fail(refused);
        }
    }

    public static void tlsReceive(Instance instance, int session, byte[] bytes, int start, int count) {
        session(instance, session).receive(bytes, start, count);
    }

    public static int tlsRead(Instance instance, int session, byte[] into) {
        try {
            return session(instance, session).read(ByteBuffer.wrap(into, 0, Bytes.length(into)));
        } catch (SSLException | RuntimeException failure) {
            // The engine throws unchecked exceptions too, for some of what a peer may send.
            session(instance, session).writeAlert();
            fail(failure);
            return FAILED;
        }
    }

    public static boolean tlsWrite(Instance instance, int session, byte[] bytes, int start, int count) {
        try {
            session(instance, session).write(ByteBuffer.wrap(bytes, start, count));
            return true;
        } catch (SSLException failure) {
            return fail(failure);
        }
    }

    public static void tlsEnd(Instance instance, int session) {
        session(instance, session).end();
    }

    public static int tlsTakeOutput(Instance instance, int session, byte[] result) {
        return session(instance, session).takeOutput(result);
    }

    public static int tlsVerify(Instance instance, int session, int trust) {
        return session(instance, session).verify(trust(instance, trust));
    }

    public static int tlsCertificates(Instance instance, int session, boolean ofPeer, byte[] result)
            throws GeneralSecurityException, IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (X509Certificate each : session(instance, session).certificates(ofPeer)) all.write(each.getEncoded());
        return Bytes.fillWith(result, all.toByteArray());
    }

    public static int tlsDescribe(Instance instance, int session, byte[] result) {
        return Bytes.fillWith(result, session(instance, session).describe().getBytes(ISO_8859_1));
    }
}
