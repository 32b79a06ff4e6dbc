package dev.nts.kernel.tls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Platform;
import java.nio.ByteBuffer;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;
import javax.net.ssl.SSLEngineResult.Status;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;

/** One connection, between two buffers in memory. */
final class Session {
    // What reading gives, besides a count.
    private static final int NEEDS_MORE = 0;
    private static final int HANDSHAKE_DONE = -1;
    private static final int PEER_ENDED = -2;

    // The header of a record: its type, a version, and a length.
    private static final int HEADER_SIZE = 5;
    private static final int ALERT = 21;
    private static final int HANDSHAKE = 22;
    private static final int MAJOR_VERSION = 3;

    private final SSLEngine engine;
    private final ByteQueue input = new ByteQueue();
    private final ByteQueue output = new ByteQueue();
    private boolean hasBegun;
    private boolean isEstablished;
    private boolean isOlderThan13;
    private List<X509Certificate> peerPath = List.of();

    Session(SSLEngine engine) {
        this.engine = engine;
    }

    void receive(byte[] bytes, int start, int count) {
        input.room(count).put(bytes, start, count);
        input.added(count);
    }

    int takeOutput(byte[] result) {
        ByteBuffer waiting = output.contents();
        int size = waiting.remaining();
        if (size > Bytes.length(result)) return size;
        waiting.get(result, 0, size);
        output.removed(size);
        return size;
    }

    int read(ByteBuffer into) throws SSLException {
        if (!hasBegun) engine.beginHandshake();
        hasBegun = true;
        while (true) {
            answer();
            if (engine.isInboundDone()) return PEER_ENDED;
            if (!isEstablished && engine.getHandshakeStatus() == HandshakeStatus.NOT_HANDSHAKING) return establish();
            ByteBuffer records = input.contents();
            if (records.remaining() < HEADER_SIZE) return NEEDS_MORE;
            refuseOtherProtocols(records);
            if (endsOlderSession(records)) return PEER_ENDED;
            SSLEngineResult result = engine.unwrap(records, into);
            input.removed(result.bytesConsumed());
            if (result.getStatus() == Status.BUFFER_UNDERFLOW) return NEEDS_MORE;
            if (result.getStatus() == Status.BUFFER_OVERFLOW) throw Failure.ofProtocol("092", "data length too long");
            if (result.bytesProduced() > 0) return result.bytesProduced();
        }
    }

    private int establish() {
        isEstablished = true;
        isOlderThan13 = !engine.getSession().getProtocol().equals("TLSv1.3");
        return HANDSHAKE_DONE;
    }

    /**
     * Before TLS 1.3 the engine answers the peer's close_notify by closing our side too, which would lose what we have
     * yet to write. So an alert is kept from it, and counts as the end, as the end of the connection itself does.
     */
    private boolean endsOlderSession(ByteBuffer records) throws Failure {
        int type = records.get(records.position());
        // The peer could bring another certificate, which nobody would verify.
        if (isOlderThan13 && type == HANDSHAKE) throw Failure.ofProtocol("153", "no renegotiation");
        return isOlderThan13 && type == ALERT;
    }

    private void refuseOtherProtocols(ByteBuffer records) throws Failure {
        if (records.get(records.position() + 1) == MAJOR_VERSION) return;
        byte[] header = new byte[HEADER_SIZE];
        records.get(header);
        String start = new String(header, ISO_8859_1);
        if (!engine.getUseClientMode() && start.matches("GET .|POST |HEAD |PUT ."))
            throw Failure.ofProtocol("09C", "http request");
        throw Failure.ofProtocol("10B", "wrong version number");
    }

    /** Does what the engine must before it can take more input. */
    private void answer() throws SSLException {
        while (true) {
            HandshakeStatus status = engine.getHandshakeStatus();
            if (status == HandshakeStatus.NEED_TASK) engine.getDelegatedTask().run();
            else if (status != HandshakeStatus.NEED_WRAP || !wrap(ByteBuffer.allocate(0))) return;
        }
    }

    /** False if the engine will give no more. */
    private boolean wrap(ByteBuffer data) throws SSLException {
        SSLEngineResult result =
                engine.wrap(data, output.room(engine.getSession().getPacketBufferSize()));
        output.added(result.bytesProduced());
        return result.getStatus() == Status.OK || result.bytesProduced() > 0;
    }

    void write(ByteBuffer data) throws SSLException {
        while (data.hasRemaining()) {
            if (!wrap(data)) throw Failure.ofProtocol("0CF", "protocol is shutdown");
        }
    }

    void end() {
        engine.closeOutbound();
        writeAlert();
    }

    /** The engine has one ready when it has failed, or has been closed. */
    void writeAlert() {
        try {
            answer();
        } catch (SSLException failedAgain) {
            // The peer then learns of the end only from the connection's.
        }
    }

    private static List<X509Certificate> listOf(Certificate[] certificates) {
        List<X509Certificate> list = new ArrayList<>();
        for (Certificate each : certificates) list.add((X509Certificate) each);
        return list;
    }

    int verify(Trust trust) {
        try {
            peerPath = trust.pathOf(listOf(engine.getSession().getPeerCertificates()));
        } catch (SSLPeerUnverifiedException sentNone) {
            return Faults.NO_ISSUER;
        }
        boolean isOfServer = engine.getUseClientMode();
        return trust.accepts(peerPath, isOfServer) ? Faults.NONE : Faults.ofRefused(peerPath, trust, isOfServer);
    }

    List<X509Certificate> certificates(boolean ofPeer) {
        if (ofPeer) return peerPath;
        Certificate[] own = engine.getSession().getLocalCertificates();
        return own == null ? List.of() : listOf(own).subList(0, 1);
    }

    String describe() {
        String version = engine.getSession().getProtocol();
        String cipher = engine.getSession().getCipherSuite();
        String protocol = Platform.IS_ANDROID ? null : engine.getApplicationProtocol();
        return String.join(
                "\n", version, cipher, CipherLists.opensslName(cipher), version, protocol == null ? "" : protocol);
    }
}
