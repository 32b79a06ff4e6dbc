// The slots through which C calls the program. The build puts calls.h before this file.
#include <stdatomic.h>

#include "kernel.h"

_Static_assert(NTS_BOXED_INT32(-1) == NTS_INT32(-1) && NTS_BOXED_NULL == NTS_NULL &&
                   NTS_BOXED_UNDEFINED == NTS_UNDEFINED,
               "calls.h repeats these");

_Thread_local struct nts_foreign_thread nts_foreign_thread;
struct nts_callback_slot *_Atomic nts_refused_callback;

#if NTS_LIBRARY
uint64_t nts_running_instance(void) { return nts_running.instance; }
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

// Taking the slots in turn keeps one that was released free for as long as can be. The entry is a
// function of a module's top level, which lives as long as its instance.
int32_t kernel_foreign_claimSlot(double address, nts_code code, nts_value entry) {
    struct nts_callback_site *site = nts_pointer_at(address);
    for (int tries = 0; tries < NTS_CALLBACK_SLOTS; tries++) {
        unsigned number = site->nts_next++ % NTS_CALLBACK_SLOTS;
        struct nts_callback_slot *slot = &site->nts_slots[number];
        if (atomic_exchange(&slot->nts_is_taken, 1)) continue;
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
    site->nts_slots[number].nts_is_taken = 0;
}

double kernel_foreign_slotFunction(double address, int32_t number) {
    struct nts_callback_site *site = nts_pointer_at(address);
    return (double)(intptr_t)site->nts_functions[number];
}
