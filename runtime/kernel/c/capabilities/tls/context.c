// What many connections share: versions, ciphers, and a certificate with its key.
#include "capabilities/tls/tls.h"

static void release(void *context) { SSL_CTX_free(context); }

// kernel_tlsVerify checks the chain, once the handshake is done.
static int put_off_verifying(X509_STORE_CTX *check, void *unused) {
    (void)check;
    (void)unused;
    return true;
}

static int choose_protocol(SSL *ssl, const uint8_t **chosen, uint8_t *chosen_size,
                           const uint8_t *offered, unsigned offered_size, void *unused) {
    (void)unused;
    struct tls_session *session = SSL_get_app_data(ssl);
    if (session->protocols_size == 0) return SSL_TLSEXT_ERR_NOACK;
    int outcome = SSL_select_next_proto((uint8_t **)chosen, chosen_size, session->protocols,
                                        (unsigned)session->protocols_size, offered, offered_size);
    return outcome == OPENSSL_NPN_NEGOTIATED ? SSL_TLSEXT_ERR_OK : SSL_TLSEXT_ERR_ALERT_FATAL;
}

void kernel_tlsNewContext(int32_t id, int32_t oldest, int32_t newest, bool chooses_cipher) {
    tls_start_openssl();
    SSL_CTX *context = SSL_CTX_new(TLS_method());
    nts_own(id, context, release);
    SSL_CTX_set_security_level(context, TLS_SECURITY_LEVEL);
    SSL_CTX_set_min_proto_version(context, oldest);
    SSL_CTX_set_max_proto_version(context, newest);
    // Both renegotiating and resuming would give a peer that has not just been verified.
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(context, 0);
    if (chooses_cipher) SSL_CTX_set_options(context, SSL_OP_CIPHER_SERVER_PREFERENCE);
    SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_cert_verify_callback(context, put_off_verifying, NULL);
    SSL_CTX_set_alpn_select_cb(context, choose_protocol, NULL);
}

bool kernel_tlsSetCiphers(int32_t id, nts_value older, nts_value newer) {
    SSL_CTX *context = nts_owned(id);
    const char *list = nts_elements(older);
    if (!SSL_CTX_set_ciphersuites(context, nts_elements(newer))) return tls_fail();
    if (*list) return SSL_CTX_set_cipher_list(context, list) || tls_fail();
    return SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION) || tls_fail();
}

static bool is_at_end_of_pem(void) {
    return ERR_GET_REASON(ERR_peek_last_error()) == PEM_R_NO_START_LINE;
}

// The empty passphrase, here and below, keeps OpenSSL from asking for one on the terminal.
static bool use_chain(SSL_CTX *context, BIO *reader) {
    X509 *each = PEM_read_bio_X509_AUX(reader, NULL, NULL, "");
    bool is_taken = each && SSL_CTX_use_certificate(context, each);
    X509_free(each);
    while (is_taken && (each = PEM_read_bio_X509(reader, NULL, NULL, ""))) {
        is_taken = SSL_CTX_add1_chain_cert(context, each);
        X509_free(each);
    }
    if (!is_taken || !is_at_end_of_pem()) return false;
    ERR_clear_error();
    return true;
}

static bool use_key(SSL_CTX *context, BIO *reader) {
    X509 *certificate = SSL_CTX_get0_certificate(context);
    EVP_PKEY *key = PEM_read_bio_PrivateKey(reader, NULL, NULL, "");
    bool is_taken = key && (!certificate || X509_check_private_key(certificate, key)) &&
                    SSL_CTX_use_PrivateKey(context, key);
    EVP_PKEY_free(key);
    return is_taken;
}

static bool use_pem(SSL_CTX *context, nts_value pem, bool use(SSL_CTX *, BIO *)) {
    if (nts_length(pem) == 0) return true;
    BIO *reader = tls_reader_of(pem);
    bool is_taken = use(context, reader);
    BIO_free(reader);
    return is_taken || tls_fail();
}

bool kernel_tlsSetIdentity(int32_t id, nts_value chain, nts_value key, int32_t trust) {
    SSL_CTX *context = nts_owned(id);
    if (trust >= 0) SSL_CTX_set1_cert_store(context, nts_owned(trust));
    return use_pem(context, chain, use_chain) && use_pem(context, key, use_key);
}
