// Starting OpenSSL, and its failures.
#include "capabilities/tls/tls.h"

#include <string.h>

static _Thread_local unsigned long last_failure;

bool kernel_tlsIsLinked(void) { return true; }

// The machine's configuration is for its own OpenSSL, and may load modules that do not fit ours.
void tls_start_openssl(void) {
    OPENSSL_init_ssl(OPENSSL_INIT_NO_LOAD_CONFIG | OPENSSL_INIT_NO_ATEXIT, NULL);
}

bool tls_fail(void) {
    last_failure = ERR_peek_error();
    ERR_clear_error();
    return false;
}

int32_t kernel_tlsFailure(nts_value result) {
    char text[256];
    ERR_error_string_n(last_failure, text, sizeof text);
    int32_t size = (int32_t)strlen(text);
    if (size <= nts_length(result)) memcpy(nts_elements(result), text, (size_t)size);
    return size;
}

BIO *tls_reader_of(nts_value bytes) {
    return TLS_EXPECT(BIO_new_mem_buf(nts_elements(bytes), nts_length(bytes)));
}
