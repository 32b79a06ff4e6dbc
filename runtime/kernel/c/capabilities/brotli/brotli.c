// Encoding and decoding, over Brotli's own library.
#include <brotli/decode.h>
#include <brotli/encode.h>

#include "buffers.h"
#include "owned.h"

struct step {
    const uint8_t *input;
    uint8_t *output;
    size_t unread, unwritten;
};

static struct step begin_step(const uint8_t *input, uint8_t *output, nts_value counts) {
    size_t unread = (size_t)kernel_loadInt32(counts, 0);
    return (struct step){input, output, unread, (size_t)kernel_loadInt32(counts, 4)};
}

static void end_step(const struct step *step, nts_value counts) {
    kernel_storeInt32(counts, 0, (int32_t)step->unread);
    kernel_storeInt32(counts, 4, (int32_t)step->unwritten);
}

static void release_encoder(void *encoder) { BrotliEncoderDestroyInstance(encoder); }

static void release_decoder(void *decoder) { BrotliDecoderDestroyInstance(decoder); }

bool kernel_brotliIsLinked(void) { return true; }

void kernel_brotliStartEncoding(int32_t id) {
    nts_own(id, BrotliEncoderCreateInstance(NULL, NULL, NULL), release_encoder);
}

bool kernel_brotliTuneEncoder(int32_t id, int32_t parameter, int32_t value) {
    return BrotliEncoderSetParameter(nts_owned(id), (BrotliEncoderParameter)parameter,
                                     (uint32_t)value);
}

bool kernel_brotliEncode(int32_t id, int32_t operation, nts_value input, int32_t input_start,
                         nts_value output, int32_t output_start, nts_value counts) {
    struct step step =
        begin_step(nts_byte_at(input, input_start), nts_byte_at(output, output_start), counts);
    bool succeeded =
        BrotliEncoderCompressStream(nts_owned(id), (BrotliEncoderOperation)operation, &step.unread,
                                    &step.input, &step.unwritten, &step.output, NULL);
    end_step(&step, counts);
    return succeeded;
}

void kernel_brotliStartDecoding(int32_t id) {
    nts_own(id, BrotliDecoderCreateInstance(NULL, NULL, NULL), release_decoder);
}

bool kernel_brotliTuneDecoder(int32_t id, int32_t parameter, int32_t value) {
    return BrotliDecoderSetParameter(nts_owned(id), (BrotliDecoderParameter)parameter,
                                     (uint32_t)value);
}

int32_t kernel_brotliDecode(int32_t id, nts_value input, int32_t input_start, nts_value output,
                            int32_t output_start, nts_value counts) {
    BrotliDecoderState *decoder = nts_owned(id);
    struct step step =
        begin_step(nts_byte_at(input, input_start), nts_byte_at(output, output_start), counts);
    BrotliDecoderResult result = BrotliDecoderDecompressStream(decoder, &step.unread, &step.input,
                                                               &step.unwritten, &step.output, NULL);
    end_step(&step, counts);
    if (result == BROTLI_DECODER_RESULT_ERROR) return BrotliDecoderGetErrorCode(decoder);
    return (int32_t)result;
}
