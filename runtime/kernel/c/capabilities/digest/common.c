// The common hashes, through OpenSSL's low-level functions. Those are deprecated, but the layer
// that replaces them links megabytes, and takes milliseconds to start.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/md5.h>
#include <openssl/ripemd.h>
#include <openssl/sha.h>
#include <stdlib.h>

#include "capabilities/digest/digest.h"

struct common_hash {
    const struct digest_methods *methods;
    enum digest_algorithm algorithm;
    union {
        MD5_CTX md5;
        SHA_CTX sha1;
        SHA256_CTX sha256;
        SHA512_CTX sha512;
        RIPEMD160_CTX ripemd160;
    };
};

// Expands `call` with the prefix of the functions of the hash's algorithm, and with its state.
#define FOR_ALGORITHM(hash, call)                                                                  \
    switch ((hash)->algorithm) {                                                                   \
    case DIGEST_MD5:                                                                               \
        call(MD5, &(hash)->md5);                                                                   \
        break;                                                                                     \
    case DIGEST_SHA1:                                                                              \
        call(SHA1, &(hash)->sha1);                                                                 \
        break;                                                                                     \
    case DIGEST_SHA224:                                                                            \
        call(SHA224, &(hash)->sha256);                                                             \
        break;                                                                                     \
    case DIGEST_SHA256:                                                                            \
        call(SHA256, &(hash)->sha256);                                                             \
        break;                                                                                     \
    case DIGEST_SHA384:                                                                            \
        call(SHA384, &(hash)->sha512);                                                             \
        break;                                                                                     \
    case DIGEST_SHA512:                                                                            \
        call(SHA512, &(hash)->sha512);                                                             \
        break;                                                                                     \
    case DIGEST_RIPEMD160:                                                                         \
        call(RIPEMD160, &(hash)->ripemd160);                                                       \
        break;                                                                                     \
    }

static void update(void *self, const uint8_t *bytes, size_t count) {
#define UPDATE(name, state) name##_Update(state, bytes, count)
    FOR_ALGORITHM((struct common_hash *)self, UPDATE)
}

static void finish(void *self, uint8_t *result, size_t size) {
    (void)size;
#define FINISH(name, state) name##_Final(result, state)
    FOR_ALGORITHM((struct common_hash *)self, FINISH)
}

static struct common_hash *new_hash(int32_t id) {
    struct common_hash *hash = malloc(sizeof *hash);
    nts_own(id, hash, free);
    return hash;
}

static void copy(const void *self, int32_t id) {
    *new_hash(id) = *(const struct common_hash *)self;
}

void kernel_digestStartCommon(int32_t id, int32_t algorithm) {
    static const struct digest_methods methods = {update, finish, copy};
    struct common_hash *hash = new_hash(id);
    hash->methods = &methods;
    hash->algorithm = (enum digest_algorithm)algorithm;
#define START(name, state) name##_Init(state)
    FOR_ALGORITHM(hash, START)
}
