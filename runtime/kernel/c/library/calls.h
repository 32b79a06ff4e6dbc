// A call from C into an instance. The generated API goes:
//
//     struct nts_call call;
//     if (nts_enter(&call, instance)) {
//         if (!NTS_LANDED(call)) the_export(...);
//     }
//     return nts_leave(&call, result, sizeof *result);
//
// The quick way is for a thread that calls the same instance as last time, from outside all others.
#pragma once

#include "contents.h"
#include "library/boundary.h"

// When a program exits or runs out of memory, the call returns from wherever it has got to. Its
// heap is freed whole, so nothing need be unwound.
#if defined(__x86_64__) && !defined(_WIN32)
// A third of the cost of the C library's.
typedef void *nts_landing[5];
#define NTS_LANDED(call) __builtin_setjmp((call).landing)
#define NTS_LAND(call) __builtin_longjmp((call).landing, 1)
#else
#include <setjmp.h>
typedef jmp_buf nts_landing;
#ifdef _WIN32
#define NTS_LANDED(call) _setjmp((call).landing, NULL)
#define NTS_LAND(call) longjmp((call).landing, 1)
#else
#define NTS_LANDED(call) _setjmp((call).landing)
#define NTS_LAND(call) _longjmp((call).landing, 1)
#endif
#endif

struct nts_call {
    // Whether leaving takes the slow way. The next three fields are set only if so.
    bool is_unusual;
    enum nts_call_status status;
    // The call that this thread was in, into any instance of this library.
    struct nts_call *outer;
    // Of an instance that was entered from inside another of its calls, on whatever stack.
    struct nts_stack outer_stack;
    uint64_t instance;
    nts_landing landing;
};

struct nts_thread {
    struct nts_call *call;
    const char *message;
    // A call takes the quick way if its frame is in this range, which is empty while a call must
    // not.
    uintptr_t stack_bottom;
    uintptr_t quick_size;
    uintptr_t stack_size;
};

#pragma GCC visibility push(hidden)

extern _Thread_local struct nts_thread nts_thread __attribute__((tls_model("initial-exec")));

bool nts_enter_slowly(struct nts_call *call, uintptr_t frame);
enum nts_call_status nts_leave_slowly(struct nts_call *call, void *result, size_t size);

// Fails with a message that lasts.
enum nts_call_status nts_refuse(enum nts_call_status status, const char *message);
// Fails the current call.
void nts_fail(enum nts_call_status status, const char *message, size_t length);

// Whether any call from this one outwards is into the instance.
bool nts_is_inside(uint64_t instance, const struct nts_call *innermost);

// For a callback that did not give NTS_OK, or during which the program ended.
void nts_note_callback(enum nts_call_status status);

// The generated API defines this: it tells the program's listeners for `exit`.
void nts_announce_end(void);

enum nts_call_status nts_create(uint64_t *instance);
enum nts_call_status nts_destroy(uint64_t instance);

#pragma GCC visibility pop

// Whether an export that only computes can be called with nothing else done.
NTS_ALWAYS_INLINE bool nts_is_ready(uint64_t instance) {
    return instance == nts_running.instance && !nts_thread.call && nts_thread.quick_size != 0;
}

NTS_ALWAYS_INLINE bool nts_enter(struct nts_call *call, uint64_t instance) {
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    call->instance = instance;
    if (NTS_UNLIKELY(instance != nts_running.instance || nts_thread.call ||
                     frame - nts_thread.stack_bottom >= nts_thread.quick_size))
        return nts_enter_slowly(call, frame);
    call->is_unusual = false;
    nts_thread.call = call;
    if (!NTS_COUNTING) NTS_OWN(nts_stack).top = frame;
    return true;
}

// A call that fails leaves zeros as its result.
NTS_ALWAYS_INLINE enum nts_call_status nts_leave(struct nts_call *call, void *result, size_t size) {
    if (NTS_UNLIKELY(call->is_unusual || nts_is_throwing()))
        return nts_leave_slowly(call, result, size);
    nts_thread.call = NULL;
    return NTS_OK;
}

NTS_ALWAYS_INLINE void nts_before_callback(void) { nts_thread.message = NULL; }

NTS_ALWAYS_INLINE void nts_after_callback(int status) {
    if (NTS_UNLIKELY(status != NTS_OK || nts_thread.call->is_unusual))
        nts_note_callback((enum nts_call_status)status);
}
