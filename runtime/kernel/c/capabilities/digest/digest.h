// The digest capability, over OpenSSL. The library's capabilities/digest/intrinsics.d.ts describes
// it.
#pragma once

#include "buffers.h"
#include "owned.h"

enum digest_algorithm {
    DIGEST_MD5,
    DIGEST_SHA1,
    DIGEST_SHA224,
    DIGEST_SHA256,
    DIGEST_SHA384,
    DIGEST_SHA512,
    DIGEST_RIPEMD160,
};

// Each kind of computation starts with a pointer to these. So the linker keeps only the kinds that
// the program can start.
struct digest_methods {
    void (*update)(void *self, const uint8_t *bytes, size_t count);
    void (*finish)(void *self, uint8_t *result, size_t size);
    void (*copy)(const void *self, int32_t id);
};
