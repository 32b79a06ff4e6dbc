// The way from C back into the program. The build puts calls.h before this file.
//
// An exception that a callback throws stays pending while C goes on, and so comes out of the call
// that led to it. No callback runs meanwhile, so nothing is allocated and it need not be a root.
#include <stdatomic.h>

#include "kernel.h"

// In place of a slot's number. runtime/host/c/callbacks.ts throws for these.
enum { CALLED_AFTER_RELEASE = -1, CALLED_FROM_OUTSIDE = -2 };

_Thread_local struct nts_foreign_thread nts_foreign_thread;
struct nts_callback_slot *_Atomic nts_refused_callback;

static uint64_t running_instance(void) {
#if NTS_LIBRARY
    return nts_running.instance;
#else
    return 1;
#endif
}

static inline nts_value enter(struct nts_callback_slot *slot, int number, double first,
                              double second, double third) {
    return kernel_invoke(slot->code, slot->entry, NTS_UNDEFINED, 4, nts_box_i32(number),
                         nts_box_f64(first), nts_box_f64(second), nts_box_f64(third), NTS_NULL);
}

double nts_call_back(struct nts_callback_site *site, int number, double first, double second,
                     double third) {
    struct nts_callback_slot *slot = &site->slots[number];
    if (NTS_UNLIKELY(!nts_foreign_thread.is_waiting || slot->owner != running_instance())) {
        nts_refused_callback = slot;
        return 0;
    }
    if (NTS_THROWING) return 0;
    nts_foreign_thread.is_waiting = 0;
    nts_value result =
        enter(slot, slot->is_taken ? number : CALLED_AFTER_RELEASE, first, second, third);
    nts_foreign_thread.is_waiting = 1;
    return NTS_THROWING ? 0 : nts_unbox_f64(result);
}

void nts_report_refused_callback(void) {
    struct nts_callback_slot *slot = nts_refused_callback;
    if (!slot || slot->owner != running_instance()) return;
    nts_refused_callback = NULL;
    if (!nts_is_throwing()) enter(slot, CALLED_FROM_OUTSIDE, 0, 0, 0);
}

int nts_callback_has_thrown(void) { return nts_is_throwing(); }

// Taking the slots in turn keeps one that was released free for as long as can be.
int32_t kernel_foreign_claimSlot(double address, nts_code code, nts_value entry) {
    struct nts_callback_site *site = nts_pointer_at(address);
    for (int tries = 0; tries < NTS_CALLBACK_SLOTS; tries++) {
        unsigned number = site->next++ % NTS_CALLBACK_SLOTS;
        struct nts_callback_slot *slot = &site->slots[number];
        if (atomic_exchange(&slot->is_taken, 1)) continue;
        slot->owner = running_instance();
        slot->code = code;
        slot->entry = entry;
        return (int32_t)number;
    }
    return -1;
}

void kernel_foreign_releaseSlot(double address, int32_t number) {
    struct nts_callback_site *site = nts_pointer_at(address);
    site->slots[number].is_taken = 0;
}

double kernel_foreign_slotFunction(double address, int32_t number) {
    struct nts_callback_site *site = nts_pointer_at(address);
    return (double)(intptr_t)site->functions[number];
}
