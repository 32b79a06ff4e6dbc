// The slots through which C calls the program. The build puts calls.h before this file.
#include <stdatomic.h>

#include "kernel.h"
#include "pages.h"

#if NTS_LIBRARY
#include "library/calls.h"
#include "library/ending.h"
#endif

_Static_assert(NTS_BOXED_INT32(-1) == NTS_INT32(-1) && NTS_BOXED_NULL == NTS_NULL &&
                   NTS_BOXED_UNDEFINED == NTS_UNDEFINED,
               "calls.h repeats these");

_Thread_local struct nts_foreign_thread nts_foreign_thread;
struct nts_callback_slot *_Atomic nts_refused_callback;

#if NTS_LIBRARY
uint64_t nts_running_instance(void) { return nts_running.instance; }

uint64_t nts_invoke_with_landing(struct nts_callback_slot *slot, uint64_t number, uint64_t first,
                                 uint64_t second, uint64_t third) {
    struct nts_call call;
    call.is_unusual = true;
    call.status = NTS_OK;
    call.outer = nts_thread.call;
    call.instance = nts_running.instance;
    nts_thread.call = &call;
    if (NTS_LANDED(call)) {
        nts_thread.call = call.outer;
        // While an exception is pending, no more callbacks run.
        nts_rethrow(NTS_UNDEFINED);
        return NTS_UNDEFINED;
    }
    uint64_t result =
        slot->nts_invoke(slot->nts_entry, NTS_UNDEFINED, 4, number, first, second, third, NTS_NULL);
    nts_thread.call = call.outer;
    return result;
}
#endif

uint64_t nts_box_for_callback(double number) { return nts_box_f64(number); }
double nts_unbox_from_callback(uint64_t value) { return nts_unbox_f64(value); }
int nts_callback_has_thrown(void) { return nts_is_throwing(); }

void nts_report_refused_callback(void) {
    struct nts_callback_slot *slot = nts_refused_callback;
    if (!slot || slot->nts_owner != nts_running_instance()) return;
    nts_refused_callback = NULL;
    if (nts_is_throwing()) return;
    kernel_invoke((nts_code)slot->nts_invoke, slot->nts_entry, NTS_UNDEFINED, 4,
                  NTS_INT32(NTS_CALLED_FROM_OUTSIDE), NTS_INT32(0), NTS_INT32(0), NTS_INT32(0),
                  NTS_NULL);
}

#if NTS_LIBRARY
NTS_STATE static LIST(struct nts_callback_site *) used_sites;
#define USED_SITES NTS_OWN(used_sites)

// A callback that C still calls then belongs to no instance, and so does not run.
static void release_all_slots(void) {
    for (size_t i = 0; i < USED_SITES.count; i++) {
        for (int number = 0; number < NTS_CALLBACK_SLOTS; number++) {
            struct nts_callback_slot *slot = &USED_SITES.items[i]->nts_slots[number];
            uint64_t owner = nts_running.instance;
            uint64_t holder = owner;
            atomic_compare_exchange_strong(&slot->nts_owner, &owner, 0);
            atomic_compare_exchange_strong(&slot->nts_holder, &holder, 0);
        }
    }
    FREE_LIST(USED_SITES);
}

static void note_use(struct nts_callback_site *site) {
    NTS_OWN(nts_on_destroy) = release_all_slots;
    for (size_t i = 0; i < USED_SITES.count; i++) {
        if (USED_SITES.items[i] == site) return;
    }
    PUSH(USED_SITES, site);
}
#else
static void note_use(struct nts_callback_site *site) { (void)site; }
#endif

// Taking the slots in turn keeps one that was released free for as long as can be. The entry is a
// function of a module's top level, which lives as long as its instance.
int32_t kernel_foreign_claimSlot(double address, nts_code code, nts_value entry) {
    struct nts_callback_site *site = nts_pointer_at(address);
    note_use(site);
    for (int tries = 0; tries < NTS_CALLBACK_SLOTS; tries++) {
        unsigned number = site->nts_next++ % NTS_CALLBACK_SLOTS;
        struct nts_callback_slot *slot = &site->nts_slots[number];
        uint64_t vacant = 0;
        if (!atomic_compare_exchange_strong(&slot->nts_holder, &vacant, nts_running_instance()))
            continue;
        slot->nts_owner = nts_running_instance();
        slot->nts_entry = entry;
        slot->nts_invoke = (void *)code;
        slot->nts_throwing = &NTS_OWN(nts_exception).pending;
        return (int32_t)number;
    }
    return -1;
}

void kernel_foreign_releaseSlot(double address, int32_t number) {
    struct nts_callback_site *site = nts_pointer_at(address);
    site->nts_slots[number].nts_holder = 0;
}

double kernel_foreign_slotFunction(double address, int32_t number) {
    struct nts_callback_site *site = nts_pointer_at(address);
    return (double)(intptr_t)site->nts_functions[number];
}
