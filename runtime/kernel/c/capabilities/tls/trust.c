// Authorities, and checking a peer against them.
#include <dirent.h>
#include <string.h>

#include "capabilities/tls/tls.h"

// The executable may run on any distribution, so the place that OpenSSL was built with says
// nothing.
static const char *const FOLDERS[] = {"/etc/ssl/certs", "/etc/pki/tls/certs"};
static const char *const BUNDLES[] = {
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
};

#define COUNT(array) (sizeof(array) / sizeof *(array))

// Whether its files are named by the hashes of their subjects, as in "b1159c4c.0".
static bool is_indexed(const char *path) {
    enum { HASH_DIGITS = 8 };
    DIR *folder = opendir(path);
    if (!folder) return false;
    bool is_found = false;
    for (struct dirent *entry; !is_found && (entry = readdir(folder));) {
        const char *name = entry->d_name;
        is_found =
            strspn(name, "0123456789abcdef") == HASH_DIGITS && !strcmp(name + HASH_DIGITS, ".0");
    }
    closedir(folder);
    return is_found;
}

// From an indexed folder OpenSSL reads only the authority that it needs, which is far quicker.
static void add_platform(X509_STORE *store) {
    for (size_t i = 0; i < COUNT(FOLDERS); i++) {
        if (is_indexed(FOLDERS[i]) && X509_STORE_load_path(store, FOLDERS[i])) return;
    }
    for (size_t i = 0; i < COUNT(BUNDLES); i++) {
        if (X509_STORE_load_file(store, BUNDLES[i])) return;
    }
}

static void release(void *store) { X509_STORE_free(store); }

void kernel_tlsNewTrust(int32_t id, bool of_platform) {
    tls_start_openssl();
    X509_STORE *store = X509_STORE_new();
    nts_own(id, store, release);
    if (of_platform) add_platform(store);
    ERR_clear_error();
}

void kernel_tlsAddAuthorities(int32_t trust, nts_value pem) {
    BIO *reader = tls_reader_of(pem);
    for (X509 *each; (each = PEM_read_bio_X509_AUX(reader, NULL, NULL, "")); X509_free(each))
        TLS_EXPECT(X509_STORE_add_cert(nts_owned(trust), each));
    BIO_free(reader);
    ERR_clear_error();
}

// Node reports the last of a chain's faults, so the check goes on past each.
static int note_fault(int is_sound, X509_STORE_CTX *check) {
    int *fault = X509_STORE_CTX_get_app_data(check);
    if (!is_sound) *fault = X509_STORE_CTX_get_error(check) ?: X509_V_ERR_UNSPECIFIED;
    return true;
}

int32_t kernel_tlsVerify(int32_t id, int32_t trust) {
    struct tls_session *session = nts_owned(id);
    X509 *peer = SSL_get0_peer_certificate(session->ssl);
    if (!peer) return X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT;
    int fault = X509_V_OK;
    X509_STORE_CTX *check = TLS_EXPECT(X509_STORE_CTX_new());
    TLS_EXPECT(
        X509_STORE_CTX_init(check, nts_owned(trust), peer, SSL_get_peer_cert_chain(session->ssl)));
    TLS_EXPECT(X509_STORE_CTX_set_default(check, SSL_is_server(session->ssl) ? "ssl_client"
                                                                             : "ssl_server"));
    TLS_EXPECT(X509_STORE_CTX_set_app_data(check, &fault));
    X509_VERIFY_PARAM_set_auth_level(X509_STORE_CTX_get0_param(check), TLS_SECURITY_LEVEL);
    X509_STORE_CTX_set_verify_cb(check, note_fault);
    if (X509_verify_cert(check) <= 0 && fault == X509_V_OK) fault = X509_V_ERR_UNSPECIFIED;
    sk_X509_pop_free(session->peer_chain, X509_free);
    session->peer_chain = X509_STORE_CTX_get1_chain(check);
    X509_STORE_CTX_free(check);
    ERR_clear_error();
    return fault;
}
