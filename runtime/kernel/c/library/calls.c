#include "library/calls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "buffers.h"
#include "library/ending.h"
#include "library/instances.h"
#include "pages.h"
#include "system.h"

enum {
    // Below the limit: for making the RangeError, and for frames that have no test of their own.
    LARGEST_MARGIN = 1 * MEGABYTE,
    // Nothing tells the size of a stack that the host has made itself, as for a coroutine.
    UNKNOWN_STACK_USE = 32 * KILOBYTE,
};

_Thread_local struct nts_running nts_running;
_Thread_local struct nts_thread nts_thread;
_Thread_local int nts_is_ending;
NTS_STATE int32_t nts_callback_status;

enum nts_call_status nts_refuse(enum nts_call_status status, const char *message) {
    nts_thread.message = message;
    return status;
}

static void make_unusual(struct nts_call *call) {
    if (call->is_unusual) return;
    call->is_unusual = true;
    call->status = NTS_OK;
    call->outer = NULL;
}

static struct nts_call *outer_of(const struct nts_call *call) {
    return call->is_unusual ? call->outer : NULL;
}

bool nts_is_inside(uint64_t instance, const struct nts_call *innermost) {
    for (const struct nts_call *call = innermost; call; call = outer_of(call)) {
        if (call->instance == instance) return true;
    }
    return false;
}

bool kernel_apiIsOutermost(void) {
    return nts_thread.call && !nts_is_inside(nts_running.instance, outer_of(nts_thread.call));
}

// Tells whether the stack is the thread's own.
static bool set_stack(uintptr_t frame, bool is_outermost) {
    if (nts_thread.stack_size == 0) {
        uintptr_t top;
        nts_thread_stack(&nts_thread.stack_bottom, &top);
        nts_thread.stack_size = top - nts_thread.stack_bottom;
    }
    bool is_known = frame - nts_thread.stack_bottom < nts_thread.stack_size;
    size_t margin = smaller(nts_thread.stack_size / 4, LARGEST_MARGIN);
    struct nts_stack *stack = &NTS_OWN(nts_stack);
    stack->usual_limit = is_known ? nts_thread.stack_bottom + margin : frame - UNKNOWN_STACK_USE;
    stack->limit = stack->usual_limit;
    if (is_outermost) stack->top = frame;
    return is_known;
}

static void fail_for_want_of_stack(void) {
    static const char message[] = "RangeError: Maximum call stack size exceeded";
    nts_fail(NTS_THROWN, message, strlen(message));
}

bool nts_enter_slowly(struct nts_call *call, uintptr_t frame) {
    call->is_unusual = true;
    call->outer = nts_thread.call;
    struct instance *instance = nts_instances_find(call->instance, &call->status);
    if (!instance) return false;
    call->status = instance->end;
    nts_thread.message = instance->end != NTS_OK ? instance->message : nts_thread.message;
    if (instance->end != NTS_OK) return false;
    if (((struct nts_exception *)((uintptr_t)&nts_exception + instance->running.to_state))
            ->pending) {
        call->status = nts_refuse(NTS_BUSY, "a callback has thrown, and C has yet to return");
        return false;
    }
    nts_running = instance->running;
    nts_thread.call = call;
    call->outer_stack = NTS_OWN(nts_stack);
    bool is_own_stack = set_stack(frame, !nts_is_inside(call->instance, call->outer));
    nts_thread.quick_size = is_own_stack && !call->outer ? nts_thread.stack_size : 0;
    call->is_unusual = call->outer != NULL;
    if (frame >= NTS_OWN(nts_stack).limit) return true;
    fail_for_want_of_stack();
    return false;
}

void nts_fail(enum nts_call_status status, const char *message, size_t length) {
    struct instance *instance = nts_instances_at(nts_running.instance);
    char *copy = calloc(length + 1, 1);
    if (copy) memcpy(copy, message, length);
    free(instance->message);
    nts_thread.message = instance->message = copy;
    instance->has_thrown_value = false;
    make_unusual(nts_thread.call);
    nts_thread.call->status = status;
}

void kernel_apiFail(int32_t status, nts_value message) {
    nts_fail((enum nts_call_status)status, nts_elements(message), (size_t)nts_length(message));
    nts_instances_at(nts_running.instance)->has_thrown_value = status == NTS_THROWN;
}

// An export catches everything, unless the stack has no room even for that.
static void fail_with_pending(void) {
    nts_catch();
    nts_release(nts_caught());
    fail_for_want_of_stack();
}

static void return_to_outer(struct nts_call *call) {
    nts_thread.call = call->outer;
    if (!call->outer) {
        nts_is_ending = false;
        return;
    }
    NTS_OWN(nts_stack) = call->outer_stack;
    nts_running = nts_instances_at(call->outer->instance)->running;
}

enum nts_call_status nts_leave_slowly(struct nts_call *call, void *result, size_t size) {
    make_unusual(call);
    if (nts_thread.call == call) {
        if (nts_is_throwing()) fail_with_pending();
        return_to_outer(call);
    }
    if (call->status != NTS_OK && result) memset(result, 0, size);
    return call->status;
}

void nts_end_instance(enum nts_call_status status, const char *message) {
    nts_catch();
    nts_fail(status, message, strlen(message));
    nts_instances_at(nts_running.instance)->end = status;
    nts_thread.quick_size = 0;
    nts_is_ending = true;
    // The calls that are waiting for C look when it returns.
    for (struct nts_call *call = nts_thread.call; call; call = call->outer) make_unusual(call);
    NTS_LAND(*nts_thread.call);
}

void nts_exit_instance(int32_t code) {
    char message[64];
    snprintf(message, sizeof message, "the program has exited with code %d", (int)code);
    nts_end_instance(NTS_EXITED, message);
}

void nts_end_if_ended(void) {
    struct instance *instance = nts_instances_at(nts_running.instance);
    if (instance->end != NTS_OK)
        nts_end_instance(instance->end, instance->message ? instance->message : "");
}

void nts_note_callback(enum nts_call_status status) {
    nts_end_if_ended();
    NTS_OWN(nts_callback_status) = status;
}

bool kernel_apiCallbackPassesOn(void) {
    struct instance *instance = nts_instances_at(nts_running.instance);
    return instance->has_thrown_value && nts_thread.message == instance->message;
}

nts_value kernel_apiTakeCallbackFailure(void) {
    char message[64];
    snprintf(message, sizeof message, "a C callback failed with status %d",
             (int)NTS_OWN(nts_callback_status));
    NTS_OWN(nts_callback_status) = NTS_OK;
    // The callback's own message need not last any longer.
    const char *given = nts_thread.message;
    nts_thread.message = NULL;
    return nts_bytes_from(given ? given : message);
}
