#include "control.h"

#include <string.h>

#include "buffers.h"
#include "platform.h"

NTS_STATE struct nts_exception nts_exception;
NTS_STATE struct nts_stack nts_stack;

NTS_STATE static struct {
    const char *file;
    uint64_t place;
} last_throw;

void nts_rethrow(nts_value value) {
    NTS_OWN(nts_exception) = (struct nts_exception){.pending = true, .value = value};
}

void nts_throw(nts_value value) {
    nts_rethrow(value);
    NTS_OWN(last_throw).file = NULL;
    NTS_OWN(nts_stack).limit = NTS_OWN(nts_stack).usual_limit;
}

void nts_note_place(const char *file, uint64_t place) {
    if (NTS_OWN(last_throw).file) return;
    NTS_OWN(last_throw).file = file;
    NTS_OWN(last_throw).place = place;
}

// The code that makes the RangeError may test the stack too. The next throw closes the margin.
void nts_open_stack_margin(void) { NTS_OWN(nts_stack).limit = 0; }

// Writes backwards from `end`. Every caught error comes here, and snprintf would triple the cost.
static char *prepend_field(char *end, uint64_t number) {
    end = nts_prepend_digits(end, number);
    *--end = ':';
    return end;
}

nts_value kernel_lastThrowPlace(void) {
    if (!NTS_OWN(last_throw).file) return kernel_newBytes(0);
    uint64_t place = NTS_OWN(last_throw).place;
    uint64_t line = (place & 0xfffff) | (place >> 32 & 0xfff) << 20;
    uint64_t column = (place >> 20 & 0xfff) | place >> 44 << 12;
    char digits[32];
    char *end = digits + sizeof digits;
    char *start = prepend_field(prepend_field(end, column), line);
    size_t file_length = strlen(NTS_OWN(last_throw).file);
    nts_value text = kernel_newBytes((int32_t)(file_length + (size_t)(end - start)));
    memcpy(nts_elements(text), NTS_OWN(last_throw).file, file_length);
    memcpy(nts_byte_at(text, (int64_t)file_length), start, (size_t)(end - start));
    return text;
}
