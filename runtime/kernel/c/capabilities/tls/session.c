// One connection, between two buffers in memory.
#include <stdlib.h>
#include <string.h>

#include "capabilities/tls/tls.h"

enum role { CLIENT, SERVER, ASKING_SERVER, DEMANDING_SERVER };
enum reading { NEEDS_MORE = 0, HANDSHAKE_DONE = -1, PEER_ENDED = -2, FAILED = -3 };

static SSL *ssl_of(int32_t id) { return ((struct tls_session *)nts_owned(id))->ssl; }

static void release(void *owned) {
    struct tls_session *session = owned;
    SSL_free(session->ssl);
    sk_X509_pop_free(session->peer_chain, X509_free);
    free(session);
}

static bool start_client(struct tls_session *session, const char *name) {
    SSL_set_connect_state(session->ssl);
    if (*name && !SSL_set_tlsext_host_name(session->ssl, name)) return tls_fail();
    unsigned size = (unsigned)session->protocols_size;
    return SSL_set_alpn_protos(session->ssl, session->protocols, size) == 0 || tls_fail();
}

bool kernel_tlsNewSession(int32_t id, int32_t context, int32_t role, nts_value name,
                          nts_value protocols) {
    size_t protocols_size = (size_t)nts_length(protocols);
    struct tls_session *session = calloc(1, sizeof *session + protocols_size);
    nts_own(id, session, release);
    session->protocols_size = protocols_size;
    memcpy(session->protocols, nts_elements(protocols), protocols_size);
    SSL *ssl = session->ssl = TLS_EXPECT(SSL_new(nts_owned(context)));
    TLS_EXPECT(SSL_set_app_data(ssl, session));
    SSL_set_bio(ssl, TLS_EXPECT(BIO_new(BIO_s_mem())), TLS_EXPECT(BIO_new(BIO_s_mem())));
    if (role == CLIENT) return start_client(session, nts_elements(name));
    SSL_set_accept_state(ssl);
    int demand = role == DEMANDING_SERVER ? SSL_VERIFY_FAIL_IF_NO_PEER_CERT : 0;
    if (role != SERVER) SSL_set_verify(ssl, SSL_VERIFY_PEER | demand, NULL);
    return true;
}

void kernel_tlsReceive(int32_t id, nts_value bytes, int32_t start, int32_t count) {
    BIO *input = SSL_get_rbio(ssl_of(id));
    TLS_EXPECT(count == 0 || BIO_write(input, nts_byte_at(bytes, start), count) == count);
}

static enum reading why_stopped(SSL *ssl, int outcome) {
    int cause = SSL_get_error(ssl, outcome);
    if (cause == SSL_ERROR_WANT_READ) return NEEDS_MORE;
    if (cause == SSL_ERROR_ZERO_RETURN) return PEER_ENDED;
    tls_fail();
    return FAILED;
}

int32_t kernel_tlsRead(int32_t id, nts_value into) {
    struct tls_session *session = nts_owned(id);
    SSL *ssl = session->ssl;
    ERR_clear_error();
    if (session->has_reported_handshake) {
        int count = SSL_read(ssl, nts_elements(into), nts_length(into));
        return count > 0 ? count : why_stopped(ssl, count);
    }
    int outcome = SSL_do_handshake(ssl);
    if (outcome <= 0) return why_stopped(ssl, outcome);
    session->has_reported_handshake = true;
    return HANDSHAKE_DONE;
}

bool kernel_tlsWrite(int32_t id, nts_value bytes, int32_t start, int32_t count) {
    ERR_clear_error();
    return count == 0 || SSL_write(ssl_of(id), nts_byte_at(bytes, start), count) > 0 || tls_fail();
}

// Called twice, SSL_shutdown would also wait for the peer's end.
void kernel_tlsEnd(int32_t id) {
    SSL_shutdown(ssl_of(id));
    ERR_clear_error();
}

static int32_t drain(BIO *buffer, nts_value result) {
    int32_t size = (int32_t)BIO_ctrl_pending(buffer);
    if (size > 0 && size <= nts_length(result)) BIO_read(buffer, nts_elements(result), size);
    return size;
}

int32_t kernel_tlsTakeOutput(int32_t id, nts_value result) {
    return drain(SSL_get_wbio(ssl_of(id)), result);
}

static int32_t answer_with(BIO *buffer, nts_value result) {
    int32_t size = drain(buffer, result);
    BIO_free(buffer);
    return size;
}

int32_t kernel_tlsCertificates(int32_t id, bool of_peer, nts_value result) {
    struct tls_session *session = nts_owned(id);
    BIO *all = TLS_EXPECT(BIO_new(BIO_s_mem()));
    X509 *own = SSL_get_certificate(session->ssl);
    if (!of_peer && own) TLS_EXPECT(i2d_X509_bio(all, own));
    for (int i = 0; of_peer && i < sk_X509_num(session->peer_chain); i++)
        TLS_EXPECT(i2d_X509_bio(all, sk_X509_value(session->peer_chain, i)));
    return answer_with(all, result);
}

int32_t kernel_tlsDescribe(int32_t id, nts_value result) {
    SSL *ssl = ssl_of(id);
    const SSL_CIPHER *cipher = SSL_get_current_cipher(ssl);
    const uint8_t *protocol;
    unsigned protocol_size;
    SSL_get0_alpn_selected(ssl, &protocol, &protocol_size);
    BIO *lines = TLS_EXPECT(BIO_new(BIO_s_mem()));
    BIO_printf(lines, "%s\n%s\n%s\n%s\n", SSL_get_version(ssl), SSL_CIPHER_standard_name(cipher),
               SSL_CIPHER_get_name(cipher), SSL_CIPHER_get_version(cipher));
    BIO_write(lines, protocol, (int)protocol_size);
    return answer_with(lines, result);
}
