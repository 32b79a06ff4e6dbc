package dev.nts.kernel.tls;

import java.util.Locale;
import javax.net.ssl.SSLException;

/** A failure in OpenSSL's words, from which Node's codes come. */
final class Failure extends SSLException {
    private static final long serialVersionUID = 1;

    private static final String RECEIVED = "Received fatal alert: ";

    /** Each row has a piece of the JDK's message, and then the number and the reason of the same failure in OpenSSL. */
    private static final String[][] KNOWN = {
        {RECEIVED + "unexpected_message", "3F2", "sslv3 alert unexpected message"},
        {RECEIVED + "bad_record_mac", "3FC", "sslv3 alert bad record mac"},
        {RECEIVED + "handshake_failure", "410", "sslv3 alert handshake failure"},
        {RECEIVED + "bad_certificate", "412", "sslv3 alert bad certificate"},
        {RECEIVED + "certificate_expired", "415", "sslv3 alert certificate expired"},
        {RECEIVED + "certificate_unknown", "416", "sslv3 alert certificate unknown"},
        {RECEIVED + "illegal_parameter", "417", "sslv3 alert illegal parameter"},
        {RECEIVED + "unknown_ca", "418", "tlsv1 alert unknown ca"},
        {RECEIVED + "protocol_version", "42E", "tlsv1 alert protocol version"},
        {RECEIVED + "internal_error", "438", "tlsv1 alert internal error"},
        {RECEIVED + "unrecognized_name", "458", "tlsv1 unrecognized name"},
        {RECEIVED + "certificate_required", "45C", "tlsv13 alert certificate required"},
        {RECEIVED + "no_application_protocol", "460", "tlsv1 alert no application protocol"},
        {"No matching application layer protocol", "0EB", "no application protocol"},
        {"Empty client certificate chain", "0C7", "peer did not return a certificate"},
        {"No available authentication scheme", "076", "no suitable signature algorithm"},
        {"no cipher suites in common", "0C1", "no shared cipher"},
        {"No appropriate protocol", "0BF", "no protocols available"},
        {"supported protocol versions", "102", "unsupported protocol"},
        {"is not enabled or supported", "102", "unsupported protocol"},
        {"is not accepted by client preferences", "102", "unsupported protocol"},
        {"Tag mismatch", "119", "decryption failed or bad record mac"},
    };

    private Failure(String text) {
        super(text);
    }

    static Failure of(String number, String library, String reason) {
        return new Failure("error:" + number + ":" + library + "::" + reason);
    }

    static Failure ofProtocol(String number, String reason) {
        return of("0A000" + number, "SSL routines", reason);
    }

    static Failure lacking(String what) {
        return new Failure(what + " is not implemented on the JVM");
    }

    static String describe(Exception cause) {
        String message = String.valueOf(cause.getMessage());
        if (cause instanceof Failure) return message;
        String text = message.toLowerCase(Locale.ROOT);
        for (String[] row : KNOWN) {
            if (text.contains(row[0].toLowerCase(Locale.ROOT))) return describe(ofProtocol(row[1], row[2]));
        }
        return describe(ofProtocol("0E5", "ssl handshake failure")) + ":" + message;
    }
}
