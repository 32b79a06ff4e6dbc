// The intrinsics of runtime/library/c-api/intrinsics.d.ts, and what the inline ones read.
#pragma once

#include "control.h"
#include "header.h"

// The generated header has these under the library's own prefix, and checks that they agree.
enum nts_call_status {
    NTS_OK,
    NTS_THROWN,
    NTS_BAD_ARGUMENT,
    NTS_BAD_HANDLE,
    NTS_WRONG_THREAD,
    NTS_BUSY,
    NTS_PENDING,
    NTS_EXITED,
    NTS_OUT_OF_MEMORY,
};

// Why the last callback failed, until the program has asked.
extern int32_t nts_callback_status;

#define NTS_AT(type, address)                                                                      \
    (*({                                                                                           \
        typedef type __attribute__((may_alias)) aliasing;                                          \
        (aliasing *)(address);                                                                     \
    }))

NTS_INLINE double kernel_apiLoadNumber(int64_t address) { return NTS_AT(double, address); }
NTS_INLINE int64_t kernel_apiLoadWord(int64_t address) { return NTS_AT(int64_t, address); }
NTS_INLINE bool kernel_apiLoadFlag(int64_t address) { return NTS_AT(uint8_t, address) != 0; }

NTS_INLINE void kernel_apiStoreNumber(int64_t address, double value) {
    NTS_AT(double, address) = value;
}

NTS_INLINE void kernel_apiStoreWord(int64_t address, int64_t value) {
    NTS_AT(int64_t, address) = value;
}

NTS_INLINE void kernel_apiStoreFlag(int64_t address, bool value) {
    NTS_AT(uint8_t, address) = value;
}

NTS_INLINE void kernel_apiCopyIn(nts_value bytes, int64_t address) {
    __builtin_memcpy(nts_elements(bytes), (const void *)address, (size_t)nts_length(bytes));
}

NTS_INLINE void kernel_apiCopyOut(int64_t address, nts_value bytes, int32_t start, int32_t count) {
    __builtin_memcpy((void *)address, (const char *)nts_elements(bytes) + start, (size_t)count);
}

NTS_INLINE bool kernel_apiCallbackFailed(void) { return NTS_OWN(nts_callback_status) != NTS_OK; }

// calls.c
bool kernel_apiIsOutermost(void);
void kernel_apiFail(int32_t status, nts_value message);
bool kernel_apiCallbackPassesOn(void);
nts_value kernel_apiTakeCallbackFailure(void);

// loans.c
void kernel_apiOpenLoan(void);
int64_t kernel_apiLend(int64_t size);
void kernel_apiCloseLoan(bool is_result);

// handles.c
int32_t kernel_apiNewHandle(int64_t address, int32_t kind);
int32_t kernel_apiHandleKind(int64_t address);
int32_t kernel_apiHandleSlot(int64_t address);
