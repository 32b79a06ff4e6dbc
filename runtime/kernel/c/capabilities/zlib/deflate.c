// Deflating and inflating, over zlib.
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "buffers.h"
#include "owned.h"
#include "pages.h"

enum { RAW_FRAMING = 0, GZIP_FRAMING = 2, GZIP_WINDOW_FLAG = 16 };

// Through these, a program that only inflates does not link deflating, nor the reverse.
struct direction {
    int (*convert)(z_streamp, int);
    int (*set_dictionary)(z_streamp, const Bytef *, uInt);
    int (*reset)(z_streamp);
    int (*end)(z_streamp);
};

static const struct direction DEFLATING = {deflate, deflateSetDictionary, deflateReset, deflateEnd};
static const struct direction INFLATING = {inflate, inflateSetDictionary, inflateReset, inflateEnd};

struct stream {
    z_stream z;
    const struct direction *direction;
};

static void release(void *thing) {
    struct stream *stream = thing;
    stream->direction->end(&stream->z);
    free(stream);
}

static z_streamp new_stream(int32_t id, const struct direction *direction) {
    struct stream *stream = calloc(1, sizeof *stream);
    nts_own(id, stream, release);
    stream->direction = direction;
    return &stream->z;
}

// zlib takes the framing as part of this number.
static int window_code(int32_t framing, int32_t bits) {
    if (framing == RAW_FRAMING) return -bits;
    return framing == GZIP_FRAMING ? bits + GZIP_WINDOW_FLAG : bits;
}

bool kernel_zlibIsLinked(void) { return true; }

void kernel_zlibStartDeflating(int32_t id, int32_t framing, int32_t window_bits, int32_t level,
                               int32_t memory_level, int32_t strategy) {
    z_streamp z = new_stream(id, &DEFLATING);
    int window = window_code(framing, window_bits);
    if (deflateInit2(z, level, Z_DEFLATED, window, memory_level, strategy) != Z_OK)
        nts_out_of_memory();
}

void kernel_zlibStartInflating(int32_t id, int32_t framing, int32_t window_bits) {
    z_streamp z = new_stream(id, &INFLATING);
    if (inflateInit2(z, window_code(framing, window_bits)) != Z_OK) nts_out_of_memory();
}

bool kernel_zlibSetDictionary(int32_t id, nts_value bytes, int32_t start, int32_t count) {
    struct stream *stream = nts_owned(id);
    const Bytef *dictionary = nts_byte_at(bytes, start);
    return stream->direction->set_dictionary(&stream->z, dictionary, (uInt)count) == Z_OK;
}

void kernel_zlibSetLevel(int32_t id, int32_t level, int32_t strategy) {
    struct stream *stream = nts_owned(id);
    // zlib wants somewhere to write, although the flush has left it nothing to write.
    Bytef nowhere;
    stream->z.next_out = &nowhere;
    stream->z.avail_in = stream->z.avail_out = 0;
    deflateParams(&stream->z, level, strategy);
    stream->z.next_out = NULL;
}

int32_t kernel_zlibConvert(int32_t id, int32_t flush, nts_value input, int32_t input_start,
                           nts_value output, int32_t output_start, nts_value counts) {
    struct stream *stream = nts_owned(id);
    z_streamp z = &stream->z;
    z->next_in = nts_byte_at(input, input_start);
    z->next_out = nts_byte_at(output, output_start);
    z->avail_in = (uInt)kernel_loadInt32(counts, 0);
    z->avail_out = (uInt)kernel_loadInt32(counts, 4);
    int status = stream->direction->convert(z, flush);
    kernel_storeInt32(counts, 0, (int32_t)z->avail_in);
    kernel_storeInt32(counts, 4, (int32_t)z->avail_out);
    return status;
}

int32_t kernel_zlibDescribeFailure(int32_t id, nts_value message) {
    const struct stream *stream = nts_owned(id);
    if (!stream->z.msg) return 0;
    size_t size = strnlen(stream->z.msg, (size_t)nts_length(message));
    memcpy(nts_elements(message), stream->z.msg, size);
    return (int32_t)size;
}

void kernel_zlibReset(int32_t id) {
    struct stream *stream = nts_owned(id);
    stream->direction->reset(&stream->z);
}

void kernel_zlibEnd(int32_t id) { kernel_releaseOwned(id); }

int32_t kernel_zlibChecksum(int32_t before, nts_value bytes, int32_t start, int32_t count) {
    return (int32_t)crc32((uint32_t)before, nts_byte_at(bytes, start), (uInt)count);
}
