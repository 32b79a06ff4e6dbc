#include "library/instances.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "library/calls.h"
#include "library/image.h"
#include "system.h"

// The system supplies only the pages that are used.
enum { MOST_INSTANCES = 1 << 16 };

static struct instance instances[MOST_INSTANCES];

// The system's own ids are given again when a thread has ended.
static _Thread_local uint64_t this_thread;

static uint64_t thread_id(void) {
    static _Atomic uint64_t last;
    if (this_thread == 0) this_thread = ++last;
    return this_thread;
}

uint32_t nts_instances_next_generation(void) {
    static _Atomic uint32_t last;
    uint32_t unseeded = 0;
    if (last == 0) atomic_compare_exchange_strong(&last, &unseeded, (uint32_t)kernel_randomSeed());
    uint32_t generation = ++last;
    return generation != 0 ? generation : ++last;
}

static struct instance *claim_entry(void) {
    for (size_t i = 0; i < MOST_INSTANCES; i++) {
        uint64_t nobody = 0;
        if (instances[i].thread != 0) continue;
        if (atomic_compare_exchange_strong(&instances[i].thread, &nobody, thread_id()))
            return instances + i;
    }
    return NULL;
}

struct instance *nts_instances_add(void) {
    struct instance *instance = claim_entry();
    if (!instance) return NULL;
    instance->memory = nts_image_copy(&instance->running);
    if (!instance->memory) {
        instance->thread = 0;
        return NULL;
    }
    instance->end = NTS_OK;
    instance->message = NULL;
    instance->has_thrown_value = false;
    instance->running.instance =
        (uint64_t)nts_instances_next_generation() << 32 | (uint64_t)(instance - instances);
    instance->handle = instance->running.instance;
    return instance;
}

void nts_instances_remove(struct instance *instance) {
    free(instance->memory);
    free(instance->message);
    instance->memory = instance->message = NULL;
    instance->handle = 0;
    instance->thread = 0;
}

struct instance *nts_instances_at(uint64_t handle) { return instances + handle % MOST_INSTANCES; }

struct instance *nts_instances_find(uint64_t handle, enum nts_call_status *status) {
    struct instance *instance = nts_instances_at(handle);
    if (handle == 0 || instance->handle != handle)
        *status = nts_refuse(NTS_BAD_HANDLE,
                             "the instance has been destroyed, or is not one of this library's");
    else if (instance->thread != thread_id())
        *status =
            nts_refuse(NTS_WRONG_THREAD, "the instance belongs to the thread that created it");
    else return instance;
    return NULL;
}
