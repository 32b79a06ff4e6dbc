// The tls capability, over OpenSSL. The library's capabilities/tls/intrinsics.d.ts describes it.
// A trust is an X509_STORE, and a context is an SSL_CTX.
#pragma once

#include <openssl/err.h>
#include <openssl/ssl.h>

#include "buffers.h"
#include "owned.h"
#include "pages.h"

// Node's: 112 bits, so no RSA key below 2,048 bits and no signature over SHA-1.
enum { TLS_SECURITY_LEVEL = 2 };

struct tls_session {
    SSL *ssl;
    bool has_reported_handshake;
    // Null until the peer has been verified.
    STACK_OF(X509) * peer_chain;
    size_t protocols_size;
    uint8_t protocols[];
};

#pragma GCC visibility push(hidden)

void tls_start_openssl(void);
// Takes the cause from OpenSSL's queue, which it empties. Gives false.
bool tls_fail(void);
// The caller frees it.
BIO *tls_reader_of(nts_value bytes);

#pragma GCC visibility pop

// For what fails only for want of memory.
#define TLS_EXPECT(outcome)                                                                        \
    ({                                                                                             \
        __auto_type expected = (outcome);                                                          \
        if (!expected) nts_out_of_memory();                                                        \
        expected;                                                                                  \
    })
