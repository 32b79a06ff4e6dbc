// What is the same for every kind of computation.
#include "capabilities/digest/digest.h"

#include <openssl/crypto.h>

static const struct digest_methods *methods_of(const void *computation) {
    return *(const struct digest_methods *const *)computation;
}

bool kernel_digestIsLinked(void) { return true; }

bool kernel_digestSupports(int32_t algorithm) {
    (void)algorithm;
    return true;
}

void kernel_digestCopy(int32_t id, int32_t original) {
    const void *computation = nts_owned(original);
    methods_of(computation)->copy(computation, id);
}

void kernel_digestUpdate(int32_t id, nts_value bytes, int32_t start, int32_t count) {
    void *computation = nts_owned(id);
    methods_of(computation)->update(computation, nts_byte_at(bytes, start), (size_t)count);
}

void kernel_digestFinish(int32_t id, nts_value result) {
    void *computation = nts_owned(id);
    methods_of(computation)->finish(computation, nts_elements(result), (size_t)nts_length(result));
}

bool kernel_digestAreEqual(nts_value a, nts_value b) {
    return CRYPTO_memcmp(nts_elements(a), nts_elements(b), (size_t)nts_length(a)) == 0;
}
