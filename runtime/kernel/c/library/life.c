// Creating and destroying an instance.
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "collector.h"
#include "library/calls.h"
#include "library/ending.h"
#include "library/handles.h"
#include "library/instances.h"
#include "library/loans.h"
#include "owned.h"
#include "platform.h"

// The message of a failed start outlives its instance, and the thread may end without a word. So
// each is kept once, until the library is unloaded.
enum { MOST_KEPT_MESSAGES = 64 };
static char *_Atomic kept_messages[MOST_KEPT_MESSAGES];

static const char *keep_message(struct instance *instance) {
    for (size_t i = 0; instance->message && i < MOST_KEPT_MESSAGES; i++) {
        char *kept = NULL;
        if (atomic_compare_exchange_strong(kept_messages + i, &kept, instance->message)) {
            instance->message = NULL;
            return kept_messages[i];
        }
        if (strcmp(kept, instance->message) == 0) return kept;
    }
    return "the library's modules failed while they were evaluated";
}

__attribute__((destructor)) static void free_kept_messages(void) {
    for (size_t i = 0; i < MOST_KEPT_MESSAGES; i++) free(atomic_exchange(kept_messages + i, NULL));
}

NTS_STATE void (*nts_on_destroy)(void);

static void dispose(struct instance *instance) {
    struct nts_running outer = nts_running;
    nts_running = instance->running;
    if (NTS_OWN(nts_on_destroy)) NTS_OWN(nts_on_destroy)();
    if (NTS_OWN(nts_end_io)) NTS_OWN(nts_end_io)();
    nts_release_all_owned();
    nts_free_heap();
    nts_handles_free_all();
    nts_loans_free_all();
    if (nts_thread.message == instance->message) nts_thread.message = NULL;
    nts_thread.quick_size = 0;
    nts_running = outer;
    nts_instances_remove(instance);
}

static enum nts_call_status run(uint64_t instance, void code(void)) {
    struct nts_call call;
    if (nts_enter(&call, instance)) {
        if (!NTS_LANDED(call)) code();
    }
    return nts_leave(&call, NULL, 0);
}

enum nts_call_status nts_create(uint64_t *handle) {
    if (!handle) return nts_refuse(NTS_BAD_ARGUMENT, "the pointer for the instance is null");
    *handle = 0;
    struct instance *instance = nts_instances_add();
    if (!instance) return nts_refuse(NTS_OUT_OF_MEMORY, "there is no room for another instance");
    enum nts_call_status status = run(instance->handle, nts_main);
    if (status == NTS_OK) {
        *handle = instance->handle;
        return NTS_OK;
    }
    const char *message = keep_message(instance);
    dispose(instance);
    return nts_refuse(status, message);
}

enum nts_call_status nts_destroy(uint64_t handle) {
    enum nts_call_status status;
    struct instance *instance = nts_instances_find(handle, &status);
    if (!instance) return status;
    if (nts_is_inside(handle, nts_thread.call))
        return nts_refuse(NTS_BUSY, "an instance cannot be destroyed during one of its own calls");
    // Whatever comes of it, the instance goes.
    run(handle, nts_announce_end);
    dispose(instance);
    return NTS_OK;
}
