// C's memory, by address, and its standard library's state. The build puts calls.h before this
// file.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

// What keeps the memory alive. It is an operand only so that it is not freed before the access.
#define HOLDER nts_value holder __attribute__((unused))

// A packed struct's fields may have any alignment.
#define AT(type, address)                                                                          \
    (*({                                                                                           \
        typedef type __attribute__((may_alias, aligned(1))) unaligned;                             \
        (unaligned *)nts_pointer_at(address);                                                      \
    }))

int64_t kernel_foreign_loadInteger(HOLDER, double address, int32_t size, bool is_signed) {
    switch (size) {
    case 1:
        return is_signed ? AT(int8_t, address) : AT(uint8_t, address);
    case 2:
        return is_signed ? AT(int16_t, address) : AT(uint16_t, address);
    default:
        return is_signed ? (int64_t)AT(int32_t, address) : (int64_t)AT(uint32_t, address);
    }
}

void kernel_foreign_storeInteger(HOLDER, double address, int32_t size, int64_t value) {
    if (size == 1) AT(uint8_t, address) = (uint8_t)value;
    else if (size == 2) AT(uint16_t, address) = (uint16_t)value;
    else AT(uint32_t, address) = (uint32_t)value;
}

int64_t kernel_foreign_loadWord(HOLDER, double address) { return AT(int64_t, address); }
void kernel_foreign_storeWord(HOLDER, double address, int64_t value) {
    AT(int64_t, address) = value;
}

double kernel_foreign_loadReal(HOLDER, double address, int32_t size) {
    return size == sizeof(float) ? AT(float, address) : AT(double, address);
}

void kernel_foreign_storeReal(HOLDER, double address, int32_t size, double value) {
    if (size == sizeof(float)) AT(float, address) = (float)value;
    else AT(double, address) = value;
}

double kernel_foreign_loadAddress(HOLDER, double address) { return (double)AT(intptr_t, address); }
void kernel_foreign_storeAddress(HOLDER, double address, double value) {
    AT(intptr_t, address) = (intptr_t)value;
}

double kernel_foreign_addressIn(nts_value bytes, int32_t offset) {
    return nts_address_of(nts_byte_at(bytes, offset));
}

void kernel_foreign_copy(HOLDER, double to, nts_value source, double from, double count) {
    (void)source;
    memmove(nts_pointer_at(to), nts_pointer_at(from), (size_t)count);
}

void kernel_foreign_copyInto(nts_value bytes, HOLDER, double from) {
    memcpy(nts_elements(bytes), nts_pointer_at(from), (size_t)nts_length(bytes));
}

int32_t kernel_foreign_textLength(HOLDER, double address, int32_t limit) {
    return (int32_t)strnlen(nts_pointer_at(address), (size_t)limit);
}

int *nts_find_errno(void) { return nts_foreign_thread.nts_errno = &errno; }
int32_t kernel_foreign_lastError(void) { return nts_foreign_thread.nts_error; }

void kernel_foreign_flushOutput(void) { fflush(stdout); }

// C's exit empties its files' buffers and runs its handlers. The kernel's does neither, but it is
// the one that makes the reports of a probe, and that knows what to do in a library.
void kernel_foreign_exit(int32_t code) {
    if (NTS_SANITIZE || NTS_PAUSES || NTS_LIBRARY) fflush(NULL);
    else exit(code);
}
