// What the process is given, and how it ends.
#include <string.h>

#include "buffers.h"
#include "collector.h"
#include "instance.h"
#include "library/ending.h"
#include "numbers.h"
#include "platform.h"

enum { EXIT_INTERNAL_FAULT = 70 };

char **nts_arguments;
NTS_STATE void (*nts_end_io)(void);
NTS_STATE int nts_io_descriptor = -1;

// The C library buffers nothing for us, so there is nothing for exit() to do.
void kernel_exitProcess(int32_t code) {
    kernel_flushOutput();
    if (NTS_LIBRARY) nts_exit_instance(code);
    if (NTS_OWN(nts_end_io)) NTS_OWN(nts_end_io)();
    if (NTS_SANITIZE || NTS_PAUSES) nts_report_heap();
    nts_exit(code);
}

static void write_error(const char *text, size_t length) {
    kernel_flushOutput();
    nts_write_all(STANDARD_ERROR, text, length);
}

// printf would be a third of a small static executable.
void nts_die(int code, const char *const *parts) {
    for (; *parts; parts++) write_error(*parts, strlen(*parts));
    write_error("\n", 1);
    nts_exit(code);
}

__attribute__((noreturn)) static void report_fault(const char *message, size_t length) {
    static const char heading[] = "internal error in the nts runtime: ";
    write_error(heading, strlen(heading));
    write_error(message, length);
    nts_die(EXIT_INTERNAL_FAULT, (const char *[]){NULL});
}

void nts_fault(const char *message) { report_fault(message, strlen(message)); }

void kernel_internalFault(nts_value message, int32_t start, int32_t count) {
    report_fault((const char *)nts_byte_at(message, start), (size_t)count);
}

int32_t kernel_writeFile(int32_t descriptor, nts_value bytes, int32_t start, int32_t count) {
    return nts_write_all(descriptor, nts_byte_at(bytes, start), (size_t)count);
}

nts_value nts_join_strings(char *const *strings) {
    size_t size = 0;
    for (char *const *string = strings; *string; string++) size += strlen(*string) + 1;
    nts_value bytes = kernel_newBytes((int32_t)size);
    char *end = nts_elements(bytes);
    for (char *const *string = strings; *string; string++) {
        memcpy(end, *string, strlen(*string));
        end += strlen(*string) + 1;
    }
    return bytes;
}

size_t nts_add_entry(nts_value entries, size_t size, int mode, const char *name) {
    size_t length = strlen(name) + 1;
    if (size + 1 + length <= (size_t)nts_length(entries)) {
        *nts_byte_at(entries, (int64_t)size) = (uint8_t)(mode >> 12);
        memcpy(nts_byte_at(entries, (int64_t)size + 1), name, length);
    }
    return size + 1 + length;
}

// A library is not told the arguments of its process.
nts_value kernel_commandLine(void) {
    return nts_join_strings(nts_arguments ? nts_arguments : (char *[]){"", NULL});
}

#if defined(__x86_64__)
nts_value kernel_architectureName(void) { return nts_bytes_from("x64"); }
#elif defined(__aarch64__)
nts_value kernel_architectureName(void) { return nts_bytes_from("arm64"); }
#elif defined(__wasm32__)
nts_value kernel_architectureName(void) { return nts_bytes_from("wasm32"); }
#endif

static void fill_random(uint8_t *bytes, size_t count) {
    enum { MOST_PER_CALL = 256 };
    for (size_t done = 0; done < count; done += MOST_PER_CALL) {
        if (!nts_fill_entropy(bytes + done, smaller(count - done, MOST_PER_CALL)))
            nts_fault("the system has no source of randomness");
    }
}

void kernel_fillRandom(nts_value bytes, int32_t start, int32_t count) {
    fill_random(nts_byte_at(bytes, start), (size_t)count);
}

int64_t kernel_randomSeed(void) {
    int64_t seed;
    fill_random((uint8_t *)&seed, sizeof seed);
    return seed;
}

#define NAMED(signal, number) {#signal, number},

static const struct {
    char name[10];
    uint8_t number;
} signals[] = {
#if defined(__linux__)
    {"SIGSTKFLT", 16},
    {"SIGPOLL", 29},
    {"SIGPWR", 30},
#elif defined(_WIN32)
    {"SIGBREAK", 21},
#endif
    EACH_SIGNAL(NAMED)};

int32_t kernel_signalNumber(nts_value name) {
    size_t length = (size_t)nts_length(name);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        const char *known = signals[i].name;
        if (strlen(known) == length && memcmp(known, nts_elements(name), length) == 0) {
            return signals[i].number;
        }
    }
    return 0;
}
