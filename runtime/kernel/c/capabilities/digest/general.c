// The rarer hashes, HMAC and PBKDF2, through OpenSSL's general layer.
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <stdlib.h>

#include "capabilities/digest/digest.h"
#include "pages.h"

static const char *const NAMES[] = {
    "MD5",         "SHA1",       "SHA224",   "SHA256",   "SHA384",   "SHA512",   "RIPEMD160",
    "SHA512-224",  "SHA512-256", "SHA3-224", "SHA3-256", "SHA3-384", "SHA3-512", "BLAKE2B-512",
    "BLAKE2S-256", "SM3",        "MD5-SHA1", "SHAKE128", "SHAKE256",
};

// One of the two is null.
struct computation {
    const struct digest_methods *methods;
    EVP_MD_CTX *hash;
    EVP_MAC_CTX *mac;
};

// The machine's configuration is for its own OpenSSL, and may load modules that do not fit ours.
static void start_openssl(void) {
    OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG | OPENSSL_INIT_NO_ATEXIT, NULL);
}

// A failure that stayed in the thread's queue would be taken for the next call's.
static bool settle(bool has_succeeded) {
    if (!has_succeeded) ERR_clear_error();
    return has_succeeded;
}

// Once a computation has started, only memory can fail it.
static void expect_success(int outcome) {
    if (!outcome) nts_out_of_memory();
}

static void release(void *self) {
    struct computation *computation = self;
    EVP_MD_CTX_free(computation->hash);
    EVP_MAC_CTX_free(computation->mac);
    free(computation);
}

static struct computation *new_computation(int32_t id, const struct digest_methods *methods) {
    struct computation *computation = calloc(1, sizeof *computation);
    nts_own(id, computation, release);
    computation->methods = methods;
    return computation;
}

static void update_hash(void *self, const uint8_t *bytes, size_t count) {
    expect_success(EVP_DigestUpdate(((struct computation *)self)->hash, bytes, count));
}

static void finish_hash(void *self, uint8_t *result, size_t size) {
    EVP_MD_CTX *hash = ((struct computation *)self)->hash;
    bool has_any_size = EVP_MD_get_flags(EVP_MD_CTX_get0_md(hash)) & EVP_MD_FLAG_XOF;
    if (!has_any_size) expect_success(EVP_DigestFinal_ex(hash, result, NULL));
    else if (size > 0) expect_success(EVP_DigestFinalXOF(hash, result, size));
}

static void copy_hash(const void *self, int32_t id) {
    const struct computation *original = self;
    struct computation *copy = new_computation(id, original->methods);
    copy->hash = EVP_MD_CTX_new();
    expect_success(copy->hash && EVP_MD_CTX_copy_ex(copy->hash, original->hash));
}

bool kernel_digestStartRare(int32_t id, int32_t algorithm) {
    static const struct digest_methods methods = {update_hash, finish_hash, copy_hash};
    start_openssl();
    EVP_MD_CTX *hash = new_computation(id, &methods)->hash = EVP_MD_CTX_new();
    EVP_MD *kind = EVP_MD_fetch(NULL, NAMES[algorithm], NULL);
    bool has_started = hash && kind && EVP_DigestInit_ex(hash, kind, NULL);
    EVP_MD_free(kind);
    return settle(has_started);
}

static void update_mac(void *self, const uint8_t *bytes, size_t count) {
    expect_success(EVP_MAC_update(((struct computation *)self)->mac, bytes, count));
}

static void finish_mac(void *self, uint8_t *result, size_t size) {
    expect_success(EVP_MAC_final(((struct computation *)self)->mac, result, &size, size));
}

bool kernel_digestStartKeyed(int32_t id, int32_t algorithm, nts_value key, int32_t start,
                             int32_t count) {
    static const struct digest_methods methods = {update_mac, finish_mac, NULL};
    start_openssl();
    EVP_MAC *kind = EVP_MAC_fetch(NULL, "HMAC", NULL);
    EVP_MAC_CTX *mac = new_computation(id, &methods)->mac = kind ? EVP_MAC_CTX_new(kind) : NULL;
    EVP_MAC_free(kind);
    OSSL_PARAM settings[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, (char *)NAMES[algorithm], 0),
        OSSL_PARAM_END,
    };
    return settle(mac && EVP_MAC_init(mac, nts_byte_at(key, start), (size_t)count, settings));
}

bool kernel_digestStretch(int32_t algorithm, nts_value password, nts_value salt, int32_t rounds,
                          nts_value result) {
    start_openssl();
    EVP_MD *kind = EVP_MD_fetch(NULL, NAMES[algorithm], NULL);
    bool has_succeeded = kind && PKCS5_PBKDF2_HMAC(nts_elements(password), nts_length(password),
                                                   nts_elements(salt), nts_length(salt), rounds,
                                                   kind, nts_length(result), nts_elements(result));
    EVP_MD_free(kind);
    return settle(has_succeeded);
}
