package dev.nts.kernel.tls;

import java.net.Socket;
import java.security.cert.X509Certificate;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedTrustManager;

/**
 * Lets a handshake finish with any chain. Node's API reports a bad chain on a connection that is complete, so {@link
 * Session#verify} checks it then, before any data goes either way.
 */
final class DeferredCheck extends X509ExtendedTrustManager {
    @Override
    public void checkClientTrusted(X509Certificate[] chain, String exchange, SSLEngine engine) {}

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String exchange, SSLEngine engine) {}

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String exchange, Socket socket) {}

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String exchange, Socket socket) {}

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String exchange) {}

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String exchange) {}

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }
}
